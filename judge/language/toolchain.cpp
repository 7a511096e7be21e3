#include "judge/language/toolchain.hpp"

#include <glob.h>

#include <fmt/format.h>

#include "judge/base/text/unicode.hpp"
#include "judge/sandbox/box.hpp"

namespace nonet::language {
namespace {

std::string ask_version(const Language& language) {
  if (language.version.empty()) return language.name;
  const Words command = with_full_path(language.version, language);
  const auto text =
      output_of({command.front(), {command.begin() + 1, command.end()}}, std::chrono::seconds(60));
  if (!text) {
    throw JudgeError(fmt::format("`{}` fails; {}, and grade again", join(command, " "),
                                 install_advice(language)));
  }
  return printable_line(trim(text->substr(0, text->find('\n'))));
}

// Some commands start a program that is in the box, and not on this machine.
bool is_in_box(const std::string& program) {
  return program.starts_with("../") || program.starts_with('{');
}

}  // namespace

Words matching_paths(const Words& patterns) {
  Words paths;
  for (const std::string& pattern : patterns) {
    glob_t found{};
    if (::glob(pattern.c_str(), 0, nullptr, &found) == 0) {
      paths.insert(paths.end(), found.gl_pathv, found.gl_pathv + found.gl_pathc);
    }
    ::globfree(&found);
  }
  return paths;
}

std::string install_advice(const Language& language) {
  return language.package.empty() ? "install it"
                                  : "install it with `sudo apt install " + language.package + "`";
}

std::optional<Refusal> missing_program(const Words& command, const Language& language) {
  if (command.empty() || is_in_box(command[0]) || find_program(command[0], sandbox::search_path))
    return std::nullopt;
  return Refusal{
      Refusal::Code::not_installed,
      fmt::format("{} needs {}, which is not installed", language.name, printable_line(command[0])),
      install_advice(language)};
}

Words with_full_path(Words command, const Language& language) {
  if (const auto missing = missing_program(command, language))
    throw JudgeError(for_staff(*missing) + ", and grade again");
  if (!is_in_box(command[0])) command[0] = find_program(command[0], sandbox::search_path).value();
  return command;
}

Toolchain find_toolchain(const Language& language, Cache& cache) {
  Toolchain toolchain{.host_paths = matching_paths(language.host_paths)};
  Hasher installed;
  installed.add(language);
  for (const Words* command : {&language.compile, &language.run}) {
    if (!command->empty()) installed.add(file_stamp(with_full_path(*command, language).front()));
  }
  for (const Words& option : language.faster) {
    if (const auto program = find_program(option.front(), sandbox::search_path)) {
      toolchain.faster_flags.insert(toolchain.faster_flags.end(), option.begin() + 1, option.end());
      installed.add(file_stamp(*program));
    }
  }
  toolchain.identity = installed.finish();
  if (auto version = cache.get(toolchain.identity)) {
    toolchain.version = std::move(*version);
  } else {
    toolchain.version = ask_version(language);
    cache.put(toolchain.identity, toolchain.version);
  }
  return toolchain;
}

}  // namespace nonet::language
