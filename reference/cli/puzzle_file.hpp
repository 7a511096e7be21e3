#pragma once

#include <functional>
#include <memory>

#include <CLI/CLI.hpp>

#include "reference/sudoku/grid.hpp"

namespace nonet::sudoku::cli {

// Adds the optional argument FILE. It is "-", for standard input, unless given.
std::shared_ptr<const std::string> add_file_argument(CLI::App& parser);

using Answer = std::function<std::string(std::int64_t line, const Grid& puzzle)>;

// Prints the answer to each puzzle of a file as it is read, and reports each malformed one on
// standard error. Returns the exit status. Throws InputError if the file can't be read.
int answer_puzzles(const std::string& file, const Answer& answer);

}  // namespace nonet::sudoku::cli
