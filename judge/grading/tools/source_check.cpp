#include "judge/grading/tools/source_check.hpp"

#include "judge/grading/tools/assemble.hpp"
#include "judge/language/compiler_messages.hpp"
#include "judge/language/includes.hpp"
#include "judge/language/partial_program.hpp"

namespace nonet::grading {
namespace {

using language::Language;
using Status = language::Program::Status;

bool has_file(const problem::StaffSources& sources, const auto& fits) {
  return std::ranges::any_of(sources.files, fits, &NamedBlob::name);
}

bool is_allowed(const problem::ProblemBase& problem, const Language& language) {
  return problem.languages.empty() || contains(problem.languages, language.id);
}

// Headers that are given for every language may be meant for C++ alone.
const Language& language_to_check_in(const Language& language, const problem::ProblemBase& problem,
                                     const problem::StaffSources& sources,
                                     const language::Languages& languages) {
  const auto is_source = [&](const std::string& name) { return compiles(language, name); };
  if (language.id != "c" || !sources.language.empty() || has_file(sources, is_source))
    return language;
  const auto cpp = std::ranges::find(languages, "cpp", &Language::id);
  return is_allowed(problem, *cpp) && !missing_program(cpp->compile, *cpp) ? *cpp : language;
}

// Its sources can't then be compiled by themselves.
bool has_own_build(const problem::ProblemBase& problem) {
  return !problem.libraries.empty() || !problem.flags.empty() ||
         std::ranges::any_of(problem.targets, [](const problem::Target& target) {
           return target.build || target.tests || !target.main.empty();
         });
}

}  // namespace

std::vector<const Language*> SourceCheck::languages() const {
  std::vector<const Language*> found;
  for (const Language& language : context_.languages) {
    const problem::StaffSources* sources = staff_sources_for(problem_, language.id);
    if (sources == nullptr || !is_allowed(problem_, language)) continue;
    const bool is_named = !sources->language.empty() || !problem_.languages.empty();
    const auto is_its_file = [&](const std::string& name) {
      if (language::is_header(name)) return uses_headers(language);
      return is_named ? compiles(language, name)
                      : language_of(context_.languages, name) == &language;
    };
    const auto is_foreign = [&](const std::string& name) {
      return language_of(context_.languages, name) != nullptr && !is_its_file(name);
    };
    if (has_file(*sources, is_its_file) && !has_file(*sources, is_foreign))
      found.push_back(&language);
  }
  return found;
}

std::optional<language::Recipe> SourceCheck::reference_in(const Language& language,
                                                          size_t target) const {
  if (!problem_.reference || problem_.reference->files.empty()) return std::nullopt;
  language::Recipe recipe = reference_recipe(problem_, context_.languages, target);
  if (recipe.held || recipe.language->id != language.id) return std::nullopt;
  return recipe;
}

Words SourceCheck::find_errors(const Language& language) {
  const problem::StaffSources* sources = staff_sources_for(problem_, language.id);
  if (sources == nullptr || has_own_build(problem_)) return {};
  const auto reference = reference_in(language);
  std::optional<language::Program> built;
  if (reference) built = context_.compiler.build(*reference);
  const bool is_built = built && built->status == Status::ready;
  Words found = language::find_source_errors(
      context_.compiler, language_to_check_in(language, problem_, *sources, context_.languages),
      sources->files, is_built);
  if (!built || is_built || !found.empty()) return found;

  // An error inside the reference says nothing about the sources, and may quote the solution.
  const auto errors = language::read_errors(built->messages, reference->files);
  if (errors.empty()) {
    found.push_back("the problem's sources and its reference do not make one program: " +
                    language::reason_in(built->messages));
  } else if (reference->is_from_staff(errors.front().file)) {
    found.push_back(errors.front().in_words() + " (when it is built with the reference)");
  }
  return found;
}

Words SourceCheck::errors_in(const Language& language) {
  const std::scoped_lock lock(mutex_);
  if (!errors_.contains(language.id)) errors_.emplace(language.id, find_errors(language));
  return errors_.at(language.id);
}

void SourceCheck::require_sound(const Language& language) {
  const Words errors = errors_in(language);
  if (errors.empty()) return;
  throw JudgeError("the problem's own code has a mistake, which its author must fix: " +
                   errors.front());
}

void SourceCheck::require_target_builds(size_t target, const language::Recipe& recipe) {
  // Listing the tests has shown that they build with the reference.
  if (!has_own_build(problem_) || problem_.targets[target].tests || !recipe.missing_file.empty())
    return;
  context_.compiler.check_flags(recipe);
  const auto reference = reference_in(*recipe.language, target);
  if (!reference || context_.compiler.build_once(*reference).status == Status::ready) return;
  throw JudgeError(
      "the problem's own reference does not build either, so the mistake may be in the problem; "
      "its "
      "author can see the errors with `nonet verify`");
}

bool SourceCheck::reference_crashes(const language::Recipe& reference, const problem::Case& one) {
  const language::Program& program = context_.compiler.build_once(reference);
  if (program.status != Status::ready) return false;
  sandbox::Command command = program.command(sandbox::roomy_limits);
  const Words& words = problem_.reference->words;
  command.words.insert(command.words.end(), words.begin() + 1, words.end());
  const sandbox::Outcome outcome =
      sandbox::Box(context_.sandbox, program.box_spec(sandbox::roomy_limits))
          .run_task(command, task_for(problem_, one, reference.language->id))
          .outcome;
  return !outcome.hit_a_limit() && !outcome.succeeded() &&
         (outcome.ending != sandbox::Ending::exited || outcome.code != one.exit_status);
}

void SourceCheck::require_reference_runs(const Language& language, const problem::Case& one) {
  const auto reference =
      problem_.interactor ? std::nullopt : reference_in(language, problem_.target_index(one));
  if (!reference) return;
  const std::scoped_lock lock(mutex_);
  if (!crashes_.contains(&one)) crashes_.emplace(&one, reference_crashes(*reference, one));
  if (!crashes_.at(&one)) return;
  throw JudgeError(
      "the problem's own reference crashes too, so the mistake may be in the problem's sources; "
      "its author can see the crash with `nonet verify`");
}

}  // namespace nonet::grading
