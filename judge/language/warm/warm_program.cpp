#include "judge/language/warm/warm_program.hpp"

#include <fmt/format.h>

#include "judge/base/assets.hpp"
#include "judge/base/text/unicode.hpp"
#include "judge/language/warm/java_classes.hpp"
#include "judge/source/scanner.hpp"

namespace nonet::embedded {
const Assets& language_assets();
}

namespace nonet::language {
namespace {

// These names let a Python program see the launcher's frame, or how the launcher ends it.
constexpr std::string_view revealing_python_names =
    "f_back _getframe print_stack extract_stack format_stack walk_stack inspect faulthandler "
    "get_objects get_referrers weakref _weakref";

// The C library's last call before the program's constructors run.
WarmProgram warm_native(const Program& program, sandbox::Command command) {
  command.fork_point = {"mprotect"};
  return {"", program, std::move(command)};
}

WarmProgram warm_python(const Program& program, sandbox::Command command) {
  Words imported;
  Words own_modules;
  for (const NamedBlob& file : program.files) {
    for (const std::string_view part : split(file.name, '/'))
      own_modules.emplace_back(cut(part, ".").first);
    if (!file.name.ends_with(".py")) continue;
    const std::string text = file.contents.text();
    for (const std::string_view token : source::tokens_of(text, source::Dialect::python)) {
      if (source::is_one_of(token, revealing_python_names))
        return {"it uses " + std::string(token)};
    }
    for (std::string& word : source::python_imports(text)) {
      if (is_letter(word.front()) && !contains(imported, word)) imported.push_back(std::move(word));
    }
  }
  constexpr size_t argument_limit = 32 << 10;
  const Words added{"-c", std::string(embedded::language_assets().at("launcher.py")),
                    join(imported, " "), join(own_modules, " ")};
  if (added[2].size() + added[3].size() > argument_limit) return {"it has too many files"};
  command.words.insert(command.words.end() - 1, added.begin(), added.end());
  command.fork_point = {"sched_yield", true};
  return {"", program, std::move(command)};
}

// A compiled frame is smaller than an interpreted one, so a warm case gets a part of the stack.
Bytes warm_stack_size(const Words& command) {
  Bytes cold = mebibytes(1);
  for (const std::string& word : command) {
    if (word.starts_with("-Xss") && lower(word.back()) == 'm')
      cold = mebibytes(parse_whole(word.substr(4, word.size() - 5)).value_or(1));
  }
  return std::max(kibibytes(192), Bytes{cold.count / 16});
}

WarmProgram warm_java(Program program, const Program& server, sandbox::Command command,
                      const sandbox::Limits& limits) {
  const Words options{
      // One thread collects garbage and compiles more cheaply than the defaults do.
      "-XX:-UseG1GC", "-XX:+UseSerialGC", "-XX:TieredStopAtLevel=1",
      // A case that comes near the end of the heap or the stack ends the JVM, and is run cold.
      fmt::format("-Xmx{}k", limits.memory.count >> 12), "-XX:+ExitOnOutOfMemoryError",
      "-XX:+UnlockDiagnosticVMOptions", "-XX:AbortVMOnException=java.lang.StackOverflowError",
      "-XX:+SuppressFatalErrorMessage", "-XX:-CreateCoredumpOnCrash",
      // Identity hash codes count up, so that the server can see when a case has used one.
      "-XX:+UnlockExperimentalVMOptions", "-XX:hashCode=3", "-XX:-OmitStackTraceInFastThrow",
      "--add-exports=java.base/jdk.internal.misc=ALL-UNNAMED", server.main,
      std::to_string(warm_stack_size(command.words).count)};
  command.words.insert(command.words.end() - 1, options.begin(), options.end());
  for (const NamedBlob& file : program.files) command.words.push_back(file.name);
  program.files.insert(program.files.end(), server.files.begin(), server.files.end());
  return {"", std::move(program), std::move(command)};
}

Recipe case_server_recipe(const Language& language) {
  Recipe recipe{&language};
  for (const auto& [name, text] : embedded::language_assets()) {
    if (!name.ends_with(".java")) continue;
    recipe.files.push_back({std::string(name), Blob(std::string(text))});
    recipe.sources.emplace_back(name);
  }
  return recipe;
}

}  // namespace

WarmProgram warm_program_for(Compiler& compiler, const Program& program,
                             const sandbox::Limits& limits) {
  const Language& language = *program.language;
  if (language.warm == WarmRule::none) return {language.name + " has no warm start"};
  sandbox::Command command = program.command(limits);
  if (!program.library_path.empty() && language.warm == WarmRule::java) return {"it has libraries"};
  if (language.warm == WarmRule::native) return warm_native(program, std::move(command));
  if (!language.run.back().ends_with("{main}"))
    return {"its language's \"run\" does not end with {main}"};
  if (language.warm == WarmRule::python) return warm_python(program, std::move(command));

  HookedClasses hooked = hook_java_classes(program.files);
  if (!hooked.obstacle.empty()) return {printable_line(hooked.obstacle)};
  const Program& server = compiler.build_once(case_server_recipe(language));
  if (server.status != Program::Status::ready)
    return {"a warm start needs the compiler of Java 17 or later, with no older -source"};
  Program changed = program;
  changed.files = std::move(hooked.files);
  return warm_java(std::move(changed), server, std::move(command), limits);
}

}  // namespace nonet::language
