#include "judge/language/compiler.hpp"

#include <spdlog/spdlog.h>

#include "judge/base/text/unicode.hpp"
#include "judge/language/build_command.hpp"
#include "judge/language/compiler_messages.hpp"

namespace nonet::language {
namespace {

using Status = Program::Status;

constexpr Bytes cached_program_limit = mebibytes(16);

struct StoredProgram {
  Status status = Status::ready;
  std::string messages;
  std::string main;
  Words names;
  Words contents;
};

void store_program(Cache& cache, const Digest& key, const Program& program) {
  StoredProgram stored{program.status, program.messages, program.main};
  Bytes size;
  for (const NamedBlob& file : program.files) {
    size.count += file.contents.size();
    if (size > cached_program_limit || !cache.enabled()) return;
    stored.names.push_back(file.name);
    stored.contents.push_back(file.contents.text());
  }
  cache.put_value(key, stored);
}

Program restore_program(StoredProgram stored) {
  Program program{stored.status, stored.messages, {}, stored.main};
  for (size_t index = 0; index < stored.names.size(); ++index) {
    program.files.push_back({stored.names[index], Blob(std::move(stored.contents[index]))});
  }
  return program;
}

// A folder's name may start with a dash or an at sign, which a compiler would take for an option.
std::string as_argument(const std::string& path) {
  return path.starts_with('-') || path.starts_with('@') ? "./" + path : path;
}

// Among several classes with a main method, the recipe's wins, then a public one, and then one
// named Main.
void choose_java_main(Program& program) {
  std::map<int, Words> by_rank;
  for (const NamedBlob& file : program.files) {
    if (const auto main = java_main(file.contents.head(submission::submission_limit.count))) {
      const bool is_named_main = main->name == "Main" || main->name.ends_with(".Main");
      const bool is_wanted =
          main->name == program.main ||
          ("." + main->name).ends_with("." + fs::path(program.main).stem().native());
      by_rank[(is_wanted ? 4 : 0) + (main->is_public ? 2 : 0) + (is_named_main ? 1 : 0)].push_back(
          main->name);
    }
  }
  if (by_rank.empty()) {
    program.status = Status::rejected;
    program.messages += "No class has the method public static void main(String[] args).\n";
    return;
  }
  Words& best = by_rank.rbegin()->second;
  std::ranges::sort(best);
  program.main = best.front();
  if (best.size() > 1) {
    program.status = Status::ambiguous;
    program.messages += list_of(best) + " each have a main method.\n";
  }
}

// javac refuses --release beside -source and -target, which the table of languages gives.
void drop_repeated_version(Words& flags) {
  const auto is_release = [](const std::string& flag) { return flag.starts_with("--release"); };
  if (std::ranges::none_of(flags, is_release)) return;
  for (const std::string_view option : {"-source", "-target"}) {
    const auto found = std::ranges::find(flags, option);
    if (flags.end() - found > 1) flags.erase(found, found + 2);
  }
}

const Words& command_for(const Language& language, Compiler::Purpose purpose) {
  const auto or_compile = [&](const Words& own) -> const Words& {
    return own.empty() ? language.compile : own;
  };
  switch (purpose) {
    case Compiler::Purpose::sanitizing: return language.sanitize;
    case Compiler::Purpose::memchecking: return language.memcheck;
    case Compiler::Purpose::warning: return language.warn;
    case Compiler::Purpose::checking: return or_compile(language.check);
    case Compiler::Purpose::editing: return or_compile(language.unoptimised);
    default: return language.compile;
  }
}

// What the language's command for that purpose has between {flags} and -o.
Words flags_for_build_commands(const Language& language, Compiler::Purpose purpose) {
  const Words& command = command_for(language, purpose);
  const auto flags = std::ranges::find(command, "{flags}");
  if (&command == &language.compile || purpose == Compiler::Purpose::checking ||
      flags == command.end())
    return {};
  return {flags + 1, std::find(flags, command.end(), "-o")};
}

bool calls_for_retry(const sandbox::Run& run, const Recipe& recipe) {
  const Language& language = *recipe.language;
  if (run.outcome.succeeded() || run.outcome.hit_a_limit()) return false;
  const auto is_given = [&](const std::string& flag) {
    return contains(language.flags, flag) || contains(recipe.flags, flag);
  };
  if (std::ranges::any_of(language.retry.unless, is_given)) return false;
  return std::ranges::any_of(split_lines(run.errors), [&](std::string_view line) {
    return has_text(line, "error:") && mentions_any(line, language.retry.when);
  });
}

Recipe probe_recipe(const Language& language) {
  const NamedBlob source{"Probe" + language.extensions.front(), Blob(language.probe + "\n")};
  return {&language, {source}, {source.name}, {}, source.name};
}

// What a program that should work gave instead.
std::string failure_in_words(const std::string& messages) {
  return trim(messages).empty() ? "fails, and nothing is printed"
                                : "fails with " + in_quotes(trim(messages));
}

}  // namespace

const Toolchain& Compiler::toolchain(const Language& language) {
  const std::scoped_lock lock(mutex_);
  if (!toolchains_.contains(language.id)) {
    toolchains_.emplace(language.id, find_toolchain(language, cache_));
  }
  return toolchains_.at(language.id);
}

Digest Compiler::key(const Recipe& recipe) {
  return Hasher()
      .add(toolchain(*recipe.language).identity, sandbox_.mode(), sandbox_.has_listener())
      .add(recipe.sources, recipe.main, recipe.files, recipe.missing_file, recipe.has_unit_tests)
      .add(recipe.flags, recipe.link, recipe.library_path, recipe.spare_sources)
      .add(recipe.build_commands, recipe.build_folder, recipe.programs)
      .finish();
}

Words Compiler::host_paths_of(const Recipe& recipe) {
  Words paths = toolchain(*recipe.language).host_paths;
  add_new(paths, matching_paths(recipe.host_paths));
  return paths;
}

sandbox::Run Compiler::invoke_once(const Recipe& recipe, const Words& command,
                                   const Words& more_flags, const fs::path& shared) {
  const Language& language = *recipe.language;
  Words flags = language.flags;
  flags.insert(flags.end(), recipe.flags.begin(), recipe.flags.end());
  flags.insert(flags.end(), more_flags.begin(), more_flags.end());
  if (language.entry == EntryRule::java && !recipe.library_path.empty())
    flags.insert(flags.end(), {"-cp", join(recipe.library_path, ":")});
  if (language.entry == EntryRule::java) drop_repeated_version(flags);
  if (!shared.empty()) {
    flags.insert(flags.end(), {"-include", std::string(sandbox::shared_folder) + "/header.h"});
  }
  Words sources;
  std::ranges::transform(recipe.sources, std::back_inserter(sources), as_argument);
  Words words =
      expand(with_full_path(command, language), {{"flags", flags},
                                                 {"sources", sources},
                                                 {"includes", recipe.includes},
                                                 {"main", {as_argument(recipe.main)}},
                                                 {"out", {std::string(sandbox::scratch_folder)}}});
  words.insert(words.end(), recipe.link.begin(), recipe.link.end());
  const Toolchain& tools = toolchain(language);
  if (&command != &language.precompile) {
    words.insert(words.end(), tools.faster_flags.begin(), tools.faster_flags.end());
  }
  sandbox::BoxSpec spec{language.compile_limits, recipe.files, host_paths_of(recipe), shared};
  spec.needs_proc = language.needs_proc;
  sandbox::Box box(sandbox_, spec);
  return box.run({words, language.environment, true});
}

sandbox::Run Compiler::invoke(const Recipe& recipe, const Words& command, const fs::path& shared) {
  sandbox::Run run = invoke_once(recipe, command, {}, shared);
  if (calls_for_retry(run, recipe))
    run = invoke_once(recipe, command, recipe.language->retry.flags, shared);
  if (run.outcome.succeeded() || recipe.spare_sources.empty()) return run;
  Recipe whole = recipe;
  std::ranges::move(std::exchange(whole.spare_sources, {}), std::back_inserter(whole.sources));
  sandbox::Run again = invoke(whole, command);
  return again.outcome.succeeded() ? again : run;
}

sandbox::Run Compiler::compile_for_grading(const Recipe& recipe) {
  const Language& language = *recipe.language;
  const auto folder =
      headers_.folder_for(recipe, toolchain(language).identity, [&](const std::string& text) {
        const NamedBlob header{"header.h", Blob(text)};
        sandbox::Run run = invoke({&language, {header}, {header.name}}, language.precompile);
        if (!run.files.empty()) run.files.push_back(header);
        return run.files;
      });
  if (folder) {
    sandbox::Run run = invoke(recipe, language.compile, *folder);
    if (run.outcome.succeeded()) return run;
  }
  // If it fails with a precompiled header, it is compiled again without one before it is rejected.
  sandbox::Run run = invoke(recipe, language.compile);
  if (folder && run.outcome.succeeded()) headers_.distrust(*folder);
  return run;
}

Program Compiler::compile(const Recipe& recipe, Purpose purpose) {
  const Language& language = *recipe.language;
  if (!recipe.missing_file.empty())
    return {Status::rejected, printable_line(recipe.missing_file) + " was not handed in.\n"};
  if (!recipe.build_commands.empty()) {
    return run_build_commands(sandbox_, recipe, host_paths_of(recipe),
                              flags_for_build_commands(language, purpose));
  }
  // The framework reports a mistake in a Python file, when a test imports it.
  if (recipe.has_unit_tests && language.entry == EntryRule::python) return {.files = recipe.files};
  Program program{.main = recipe.main};
  if (const Words& command = command_for(language, purpose); !command.empty()) {
    sandbox::Run run =
        purpose == Purpose::grading ? compile_for_grading(recipe) : invoke(recipe, command);
    program.messages = run.output.head(16 << 10) + run.errors;
    program.files = std::move(run.files);
    // The scratch folder is the compiler's home too, where it may keep a cache.
    std::erase_if(program.files, [](const NamedBlob& file) { return file.name.starts_with('.'); });
    program.messages += why_compiler_stopped(run.outcome, language.compile_limits);
    if (!run.outcome.succeeded()) {
      program.status = mentions_any(program.messages, language.several_mains) ? Status::ambiguous
                       : mentions_any(program.messages, language.too_large)   ? Status::too_large
                                                                              : Status::rejected;
      return program;
    }
  }
  if (purpose == Purpose::checking) return {};
  if (purpose == Purpose::warning) return {.messages = program.messages};
  if (program.files.empty() && language.entry != EntryRule::java) program.files = recipe.files;
  if (language.entry != EntryRule::java) return program;
  if (!recipe.has_unit_tests) choose_java_main(program);
  return program;
}

Program Compiler::build(const Recipe& recipe, Purpose purpose) {
  // One run of a problem's build commands makes all of its programs.
  Recipe shared = recipe;
  if (!recipe.build_commands.empty()) shared.main.clear();
  const Digest entry = Hasher().add("program").add(key(shared), purpose).finish();
  Program program;
  if (auto stored = cache_.get_value<StoredProgram>(entry)) {
    program = restore_program(std::move(*stored));
  } else {
    spdlog::debug("compiling {}", printable_line(first_few(recipe.sources)));
    program = compile(recipe, purpose);
    const bool may_fail = purpose == Purpose::sanitizing || purpose >= Purpose::warning;
    if (program.status != Status::ready && !may_fail) check(*recipe.language);
    // A sanitizing build may fail only because a library is missing, which can be installed later.
    if ((!may_fail || program.status == Status::ready) && purpose != Purpose::editing) {
      store_program(cache_, entry, program);
    }
  }
  program.language = recipe.language;
  program.host_paths = host_paths_of(recipe);
  if (!recipe.build_commands.empty()) {
    keep_built_program(program, recipe);
    return program;
  }
  program.library_path = recipe.library_path;
  for (const NamedBlob& file : recipe.files) {
    if (file.name.ends_with(".jar") && contains(recipe.library_path, file.name))
      program.files.push_back(file);
  }
  return program;
}

const Program& Compiler::build_once(const Recipe& recipe) {
  const Digest name = key(recipe);
  const std::scoped_lock lock(once_mutex_);
  if (!built_once_.contains(name)) built_once_.emplace(name, build(recipe));
  return built_once_.at(name);
}

void Compiler::check_flags(const Recipe& recipe) {
  const Language& language = *recipe.language;
  Recipe probe = probe_recipe(language);
  probe.flags = recipe.flags;
  std::ranges::copy_if(recipe.link, std::back_inserter(probe.link),
                       [](const std::string& word) { return word.starts_with("-l"); });
  if (language.probe.empty() || (probe.flags.empty() && probe.link.empty())) return;
  const Program& program = build_once(probe);
  if (program.status == Status::ready) return;
  throw JudgeError("with the problem's \"flags\", a program known to be right does not compile: " +
                   reason_in(program.messages));
}

void Compiler::check(const Language& language) {
  if (const std::scoped_lock lock(mutex_); checked_.contains(language.id)) return;
  if (language.probe.empty()) return;
  Program program = compile(probe_recipe(language), Purpose::grading);
  program.language = &language;
  program.host_paths = toolchain(language).host_paths;
  std::string trouble = program.messages;
  if (program.status == Status::ready) {
    const sandbox::Limits roomy = language.compile_limits;
    const sandbox::Run run =
        sandbox::Box(sandbox_, program.box_spec(roomy)).run(program.command(roomy));
    if (run.outcome.succeeded()) {
      const std::scoped_lock lock(mutex_);
      checked_.insert(language.id);
      return;
    }
    trouble = run.errors + run.output.head(1024);
  }
  throw JudgeError(
      fmt::format("{} does not work here: a program known to be right {}. "
                  "Check the language's settings, or else {}, and grade again",
                  language.name, failure_in_words(trouble), install_advice(language)));
}

}  // namespace nonet::language
