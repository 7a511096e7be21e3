#pragma once

#include <functional>

#include <CLI/CLI.hpp>

namespace nonet::sudoku::cli {

// What every command exits with.
inline constexpr int exit_done = 0;
inline constexpr int exit_rejected = 1;
inline constexpr int exit_bad_input = 2;
inline constexpr int exit_our_fault = 3;

// A subcommand, and what to do once its arguments are parsed. `run` returns the exit status.
struct Subcommand {
  CLI::App* parser;
  std::function<int()> run;
};

}  // namespace nonet::sudoku::cli
