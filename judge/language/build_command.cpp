#include "judge/language/build_command.hpp"

#include <fmt/format.h>

#include "judge/base/text/escape.hpp"
#include "judge/base/text/unicode.hpp"
#include "judge/language/compiler_messages.hpp"
#include "judge/language/includes.hpp"
#include "judge/problem/files/data.hpp"

namespace nonet::language {
namespace {

// Scripts that stand in front of the real compilers on PATH, and add the flags.
std::vector<NamedBlob> compilers_with(const Words& flags) {
  std::vector<NamedBlob> scripts;
  for (const std::string name : {"cc", "c++", "gcc", "g++", "clang", "clang++"}) {
    const auto path = find_program(name, sandbox::search_path);
    if (!path || flags.empty()) continue;
    scripts.push_back({name, Blob(fmt::format("#!/bin/sh\nexec {} \"$@\" {}\n",
                                              shell_words({*path}), shell_words(flags)))});
  }
  return scripts;
}

// make -k goes on after an error, so that one broken program does not stop the others.
std::string script_for(const Recipe& recipe) {
  std::string script = "exec 2>&1\nexport PATH=\"$PWD/../program:$PATH\" MAKEFLAGS=k\n";
  for (const std::string& folder : recipe.library_path) {
    script += fmt::format(
        "folder=\"$PWD\"/{}\nexport CPATH=\"$folder${{CPATH:+:$CPATH}}\" "
        "LIBRARY_PATH=\"$folder${{LIBRARY_PATH:+:$LIBRARY_PATH}}\"\n",
        shell_words({folder}));
  }
  return script + "cd " + shell_words({"./" + recipe.build_folder}) + " && " +
         join(mapped(recipe.build_commands, shell_words), " && ");
}

void require_installed(const std::string& program) {
  if (has_text(program, "/") || find_program(program, sandbox::search_path)) return;
  throw JudgeError(
      fmt::format("the build needs {0}, which is not installed; install it with `sudo apt install "
                  "{0}`, and grade again",
                  printable_line(program)));
}

}  // namespace

const Language* language_of_build(const submission::Submission& work, const Languages& languages) {
  const Language* found = nullptr;
  for (const NamedBlob& file : work.files) {
    const Language* language = language_of(languages, is_header(file.name) ? "a.c" : file.name);
    if (language != nullptr && compiles(*language, "a.c") &&
        (found == nullptr || language->id == "cpp"))
      found = language;
  }
  return found;
}

std::optional<std::string> folder_of_build(const std::vector<NamedBlob>& files) {
  std::optional<std::string> outermost;
  for (const fs::path path : mapped(files, &NamedBlob::name)) {
    const std::string folder = path.parent_path() / "";
    if (problem::is_build_file(path) && (!outermost || folder.size() < outermost->size()))
      outermost = folder;
  }
  return outermost;
}

Program run_build_commands(sandbox::Sandbox& sandbox, const Recipe& recipe, const Words& host_paths,
                           const Words& more_flags) {
  for (const Words& command : recipe.build_commands) require_installed(command.front());
  const sandbox::Limits& limits = recipe.language->compile_limits;
  sandbox::BoxSpec spec{limits, compilers_with(more_flags), host_paths};
  spec.needs_proc = spec.redirects_paths = true;
  sandbox::Task task{.files = recipe.files, .wanted = recipe.programs};
  std::erase_if(task.files,
                [&](const NamedBlob& file) { return contains(task.wanted, file.name); });
  sandbox::Run run =
      sandbox::Box(sandbox, spec).run_task({{"/bin/sh", "-c", script_for(recipe)}}, task);
  const std::string messages = run.output.head(limits.output.count);
  for (const std::string tool : {"make", "cmake", "gcc", "g++", "cc", "c++", "clang", "clang++"}) {
    if (has_text(messages, ": " + tool + ": No such file")) require_installed(tool);
  }
  Program program{.files = std::move(run.files)};
  program.messages = clip(messages, 16 << 10);
  program.messages += why_compiler_stopped(run.outcome, limits);
  return program;
}

void keep_built_program(Program& built, const Recipe& recipe) {
  const auto file = std::ranges::find(built.files, recipe.main, &NamedBlob::name);
  const std::string start = file == built.files.end() ? "" : file->contents.head(4);
  if (start == "\177ELF" || start.starts_with("#!")) {
    // make prints each command that it runs, and that is no news.
    if (!has_text(built.messages, "warning:")) built.messages.clear();
    built.files = {NamedBlob{"program", file->contents}};
    return;
  }
  built.status = Program::Status::rejected;
  built.files.clear();
  built.messages += "The build did not make the program " + printable_line(recipe.main) + ".\n";
}

}  // namespace nonet::language
