// The game needs shared libraries, and nonet-sudoku is static so that it starts quickly. So `play`
// hands over to a second program, which lies beside it.

#include "reference/cli/play.hpp"

#include <unistd.h>

#include <cerrno>
#include <cstdlib>
#include <filesystem>
#include <system_error>

#include "reference/sudoku/input_error.hpp"

namespace nonet::sudoku::cli {
namespace {

struct PlayOptions {
  std::string data;
  std::string listen = "127.0.0.1:8081";
};

std::string default_data_folder() {
  const char* data_home = std::getenv("XDG_DATA_HOME");
  if (data_home != nullptr && *data_home == '/') return std::string(data_home) + "/nonet/sudoku";
  const char* home = std::getenv("HOME");
  if (home != nullptr && *home != '\0') return std::string(home) + "/.local/share/nonet/sudoku";
  throw InputError("HOME is not set; name a folder for the games with --data");
}

int exec_game_program(const PlayOptions& options) {
  const std::string program =
      std::filesystem::read_symlink("/proc/self/exe").replace_filename("nonet-sudoku-game");
  const std::string data = options.data.empty() ? default_data_folder() : options.data;
  execl(program.c_str(), program.c_str(), data.c_str(), options.listen.c_str(), nullptr);
  throw std::system_error(
      errno, std::generic_category(),
      "cannot start nonet-sudoku-game, which must be in the same folder as nonet-sudoku");
}

}  // namespace

Subcommand add_play(CLI::App& app) {
  CLI::App* parser = app.add_subcommand("play", "Serve a browser game: Sudoku against the machine");
  auto options = std::make_shared<PlayOptions>();
  parser
      ->add_option("--data", options->data,
                   "Where accounts and games are kept (default ~/.local/share/nonet/sudoku)")
      ->type_name("DIR");
  parser
      ->add_option("--listen", options->listen, "The address to serve on (default 127.0.0.1:8081)")
      ->type_name("HOST:PORT");
  parser->footer(
      "It prints the address to open. Ctrl-C stops it, and games resume when it starts again.\n\n"
      "Example:\n  nonet-sudoku play --data games --listen 0.0.0.0:8081");
  return {parser, [options] { return exec_game_program(*options); }};
}

}  // namespace nonet::sudoku::cli
