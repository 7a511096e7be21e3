// A problem's validator, checker and interactor as the programs of a Kattis package.

#include "judge/authoring/export/kattis_validators.hpp"

#include <fmt/format.h>
#include <sodium.h>

#include "judge/authoring/export/pack_parts.hpp"
#include "judge/submission/unpack/read.hpp"

namespace nonet::authoring {
namespace {

std::string sha256_text(const Blob& data) {
  crypto_hash_sha256_state state;
  crypto_hash_sha256_init(&state);
  data.for_each_piece([&](std::string_view piece) {
    crypto_hash_sha256_update(&state, reinterpret_cast<const unsigned char*>(piece.data()),
                              piece.size());
  });
  std::array<unsigned char, crypto_hash_sha256_BYTES> digest{};
  crypto_hash_sha256_final(&state, digest.data());
  std::string text;
  for (const unsigned char byte : digest) text += fmt::format("{:02x}", byte);
  return text;
}

language::Recipe recipe_of_tool(const grading::JudgeContext& context,
                                const problem::ToolSpec& tool) {
  language::Recipe recipe =
      language::make_recipe(submission::of_files(tool.role, tool.files), context.languages);
  if (recipe.held)
    throw InputError(tool.place + ": the " + tool.role + ": " + for_staff(*recipe.held));
  return recipe;
}

bool has_own_scripts(const problem::ToolSpec& tool) {
  return std::ranges::any_of(
      tool.files, [](const NamedBlob& file) { return file.name == "build" || file.name == "run"; });
}

// Adds a tool's files, with a `build` script. Returns the shell command that
// starts it in its own folder.
std::string add_scripted_tool(Pack& pack, grading::JudgeContext& context,
                              const problem::ToolSpec& tool, const problem::Problem& problem) {
  // problemtools uses `run` only if there is a `build` too.
  pack.add("build", "#!/bin/sh\n", true);
  if (!is_built(tool, problem, context.languages)) {
    Words words = add_tool(pack, tool, problem, context.languages);
    if (pack.files.contains(words.front())) words.front().insert(0, "./");
    pack.notes.push_back(
        fmt::format("The {} is the command `{}`, which must work on the other judge, "
                    "with only the files that it names.",
                    tool.role, shell_words(words)));
    return shell_words(words);
  }
  if (has_own_scripts(tool)) {
    for (const NamedBlob& file : tool.files) {
      pack.add("program/" + file.name, file.contents, file.name == "build" || file.name == "run");
    }
    if (pack.files.contains("program/build")) {
      pack.add("build", "#!/bin/sh\ncd program && ./build\n", true);
    }
    return "cd program && ./run " + shell_words({tool.words.begin() + 1, tool.words.end()});
  }
  const language::Recipe recipe = recipe_of_tool(context, tool);
  const language::Language& language = *recipe.language;
  for (const NamedBlob& file : recipe.files) pack.add(file.name, file.contents);
  const bool is_compiled = has_text(join(language.compile, " "), "{out}");
  if (is_compiled) {
    const Words command = language::expand(language.compile, {{"flags", language.flags},
                                                              {"sources", recipe.sources},
                                                              {"includes", recipe.includes},
                                                              {"main", {recipe.main}},
                                                              {"out", {"built"}}});
    pack.add("build", "#!/bin/sh\nmkdir -p built && " + shell_words(command) + "\n", true);
  }
  const bool is_java = language.entry == language::EntryRule::java;
  Words words = language::expand(
      language.run, {{"program", {is_compiled ? "built" : "."}},
                     {"main", {is_java ? context.compiler.build(recipe).main : recipe.main}},
                     {"memory_mib", {"1024"}}});
  words.insert(words.end(), tool.words.begin() + 1, tool.words.end());
  return shell_words(words);
}

void add_input_validator(Pack& pack, grading::JudgeContext& context,
                         const problem::Problem& problem) {
  std::set<std::string> hashes;
  bool has_exempt_case = false;
  for (const problem::Case& one : problem.cases) {
    if (problem.groups[one.group].advisory) continue;
    hashes.insert(sha256_text(one.input));
    has_exempt_case = has_exempt_case || !one.validate;
  }
  if (problem.validator && is_built(*problem.validator, problem, context.languages) &&
      !has_exempt_case) {
    Pack own;
    const std::string command = add_scripted_tool(own, context, *problem.validator, problem);
    own.add("run", pack_asset("validator.sh", {{"COMMAND", command}}), true);
    pack.add_below("input_validators/validate", own);
    return;
  }
  pack.add("input_validators/known_inputs.py",
           pack_asset("known_inputs.py", {{"HASHES", join({hashes.begin(), hashes.end()}, "\n")}}));
  pack.notes.push_back(fmt::format("The input validator accepts just these inputs, since {}.",
                                   !problem.validator ? "the problem has no validator program"
                                   : has_exempt_case  ? "some are exempt from the problem's own"
                                                      : "the problem's own is a command"));
}

// Every judge can build C, C++ and one file of Python. A script is still needed to add arguments,
// or to leave out a score.
bool needs_no_script(const grading::JudgeContext& context, const problem::ToolSpec& tool,
                     const problem::Problem& problem) {
  if (!is_built(tool, problem, context.languages) ||
      tool.convention != problem::Convention::kattis || has_own_scripts(tool) ||
      tool.words.size() > 1) {
    return false;
  }
  const language::Recipe recipe = recipe_of_tool(context, tool);
  const std::string& id = recipe.language->id;
  const auto is_plain = [&](const NamedBlob& file) {
    const fs::path name = file.name;
    const bool is_source = language::language_of(context.languages, name) != nullptr;
    return plain_name(name.stem().native()) + name.extension().string() == file.name &&
           is_source == contains(recipe.sources, file.name) &&
           !language::mentions_any(file.contents.text(), {"score.txt", "score_multiplier.txt"});
  };
  return (id == "c" || id == "cpp" || (id == "python" && tool.files.size() == 1)) &&
         std::ranges::all_of(tool.files, is_plain);
}

void add_custom_validator(Pack& own, grading::JudgeContext& context,
                          const problem::Problem& problem) {
  if (problem.interactor && !problem.checkers.empty()) {
    throw InputError(problem.interactor->place + ": a package's interactor gives the verdict " +
                     "itself, with no checker after it; make the two one program");
  }
  const problem::ToolSpec& tool =
      problem.interactor ? *problem.interactor : problem.checkers.front();
  if (needs_no_script(context, tool, problem)) {
    const language::Recipe recipe = recipe_of_tool(context, tool);
    for (const NamedBlob& file : recipe.files) own.add(file.name, file.contents);
    return;
  }
  const std::string command = add_scripted_tool(own, context, tool, problem);
  constexpr std::array scripts{"checker.sh", "testlib.sh", "cms.sh"};
  own.add(
      "run",
      pack_asset(scripts.at(static_cast<size_t>(tool.convention)),
                 {{"COMMAND", command}, {"KIND", problem.interactor ? "interactor" : "checker"}}),
      true);
}

Words default_validator_flags(const problem::Problem& problem) {
  Words flags;
  if (!problem.ignores_case) flags.emplace_back("case_sensitive");
  if (problem.comparison == problem::Comparison::exact)
    flags.emplace_back("space_change_sensitive");
  if (const auto& most = problem.tolerance.absolute) {
    flags.insert(flags.end(), {"float_absolute_tolerance", decimal_text(*most)});
  }
  if (const auto& most = problem.tolerance.relative) {
    flags.insert(flags.end(), {"float_relative_tolerance", decimal_text(*most)});
  }
  return flags;
}

}  // namespace

Words add_kattis_validators(Pack& pack, grading::JudgeContext& context,
                            const problem::Problem& problem, bool is_legacy) {
  add_input_validator(pack, context, problem);
  Pack own;
  Words flags = default_validator_flags(problem);
  if (problem.interactor || !problem.checkers.empty()) {
    add_custom_validator(own, context, problem);
    flags.clear();
  } else if (problem.comparison == problem::Comparison::lines) {
    own.add("same_lines.cpp", pack_asset("same_lines.cpp"));
  }
  pack.add_below(is_legacy ? "output_validators/check" : "output_validator", own);
  return flags;
}

}  // namespace nonet::authoring
