#include "reference/cli/puzzle_file.hpp"

#include <unistd.h>

#include <cerrno>
#include <cstdio>
#include <system_error>

#include <fmt/format.h>

#include "reference/cli/commands.hpp"
#include "reference/cli/streams.hpp"
#include "reference/sudoku/input_error.hpp"
#include "reference/sudoku/puzzle_reader.hpp"

namespace nonet::sudoku::cli {
namespace {

constexpr std::size_t piece_size = 64 << 10;

// Passes input to `use` as soon as it arrives, so that a person or a pipe gets each answer at once.
void read_pieces(const std::string& file, const std::function<void(std::string_view)>& use) {
  const auto failure = [&] {
    const std::string why = std::generic_category().message(errno);
    if (parse_line(file)) return InputError("give a puzzle in a file, or on standard input");
    const std::string name = file == "-" ? "standard input" : quote(decode_text(file), 200);
    return InputError(fmt::format("cannot read {}: {}", name, why));
  };
  const std::unique_ptr<std::FILE, int (*)(std::FILE*)> opened(
      file == "-" ? nullptr : std::fopen(file.c_str(), "rb"), std::fclose);
  if (file != "-" && !opened) throw failure();
  std::string buffer(piece_size, '\0');
  while (const ssize_t count =
             read(fileno(opened ? opened.get() : stdin), buffer.data(), piece_size)) {
    if (count < 0) throw failure();
    use(std::string_view(buffer).substr(0, count));
  }
}

}  // namespace

std::shared_ptr<const std::string> add_file_argument(CLI::App& parser) {
  auto file = std::make_shared<std::string>("-");
  parser.add_option("FILE", *file,
                    "Puzzles: a line of 81 cells or nine lines of 9 each, with . or 0 "
                    "for an empty cell (default: standard input)");
  return file;
}

int answer_puzzles(const std::string& file, const Answer& answer) {
  std::string output;
  int status = exit_done;
  bool has_puzzles = false;
  const auto flush = [&] {
    write_output(output);
    output.clear();
  };
  PuzzleReader reader(
      [&](std::int64_t line, const Grid& puzzle) {
        has_puzzles = true;
        output += answer(line, puzzle);
        if (output.size() >= piece_size) flush();
      },
      [&](std::int64_t line, const std::string& what) {
        flush();
        report_error(fmt::format("line {}: {}", line, what));
        status = exit_bad_input;
      });
  try {
    read_pieces(file, [&](std::string_view piece) {
      reader.feed(piece);
      flush();
    });
    reader.finish();
  } catch (const InputError&) {
    flush();
    throw;
  }
  flush();
  if (!has_puzzles && status == exit_done) report_error("the input holds no puzzles");
  return status;
}

}  // namespace nonet::sudoku::cli
