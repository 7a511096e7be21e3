#include "judge/authoring/harden/harden.hpp"

#include "judge/authoring/harden/choose.hpp"
#include "judge/base/text/unicode.hpp"
#include "judge/grading/tools/assemble.hpp"
#include "judge/submission/unpack/read.hpp"

namespace nonet::authoring {
namespace {

constexpr size_t harden_mutant_limit = 200;
constexpr size_t quick_mutant_limit = 40;
constexpr size_t quick_case_limit = 200;
constexpr size_t quick_input_size = 64 << 10;

CaseList counting_cases(const Problem& problem, size_t target) {
  CaseList cases = pointers_to(problem.cases);
  std::erase_if(cases, [&](const Case* one) {
    return problem.target_index(*one) != target || problem.groups[one->group].advisory;
  });
  grading::sort_by_length(cases);
  return cases;
}

// Null if there is none.
const Case* first_model(const Problem& problem) {
  for (size_t target = 0; target < problem.targets.size(); ++target) {
    if (const Case* model = grading::model_case(problem, target)) return model;
  }
  return nullptr;
}

std::vector<AcceptedProgram> accepted_programs(grading::JudgeContext& context,
                                               const grading::PreparedProblem& prepared,
                                               std::span<const submission::Upload> uploads,
                                               size_t target, Hardening& report) {
  const std::vector<grading::Result> results = grading::grade(context, prepared, uploads);
  std::vector<AcceptedProgram> programs;
  std::map<Digest, size_t> by_key;
  for (size_t at = 0; at < uploads.size(); ++at) {
    if (results[at].verdict == grading::Verdict::je)
      report.notes.push_back(
          printable_line(uploads[at].id + " could not be graded: " + results[at].message));
    if (!grading::passes(results[at].verdict)) continue;
    language::Recipe recipe = grading::assemble(prepared.problem, submission::read(uploads[at]),
                                                context.languages, {target});
    const auto [entry, is_new] = by_key.try_emplace(context.compiler.key(recipe), programs.size());
    if (is_new) programs.push_back({{}, std::move(recipe)});
    programs[entry->second].ids.push_back(uploads[at].id);
    ++report.accepted;
  }
  return programs;
}

void describe(const std::vector<CatchingInput>& chosen, const Suspects& suspects,
              const SuspectList& missed, Hardening& report) {
  for (const CatchingInput& one : chosen) {
    NewCase& added = report.cases.emplace_back(NewCase{*one.input});
    for (const size_t suspect : one.caught) {
      added.mutants += suspects.is_mutant(suspect) ? 1 : 0;
      if (!suspects.is_mutant(suspect)) add_new(added.exposed, suspects.ids_of(suspect));
    }
    std::ranges::sort(added.exposed);
    add_new(report.exposed, added.exposed);
  }
  std::ranges::sort(report.exposed);
  for (const size_t suspect : missed) {
    const auto catcher = std::ranges::find_if(
        chosen, [&](const CatchingInput& one) { return one.caught.contains(suspect); });
    report.missed.push_back({suspects.mutant(suspect)});
    if (catcher != chosen.end()) report.missed.back().caught_by = catcher - chosen.begin();
  }
}

}  // namespace

const Case& model_for_hardening(const Problem& problem, const std::string& group) {
  const auto refusal = [&](const std::string& why) {
    return InputError(to_text(problem.file) + ": " + why);
  };
  if (problem.interactor)
    throw refusal(
        "harden needs a reference's answer for each input, and this problem is interactive; use "
        "`nonet stress`");
  if (!problem.has_plain_runs())
    throw refusal("harden needs programs that run once, on standard input and output");
  const auto found = std::ranges::find(problem.groups, group, &problem::Group::name);
  if (found != problem.groups.end() && found->advisory)
    throw refusal("the group " + in_quotes(group) +
                  " is advisory, so new cases would not count there; name another");
  const Case* model =
      found == problem.groups.end()
          ? first_model(problem)
          : grading::model_case(problem, found->target, found - problem.groups.begin());
  if (model != nullptr) return *model;
  throw refusal("harden makes cases that have only an input and its output, and " +
                (found == problem.groups.end() ? "this problem" : "the group " + in_quotes(group)) +
                " has no such case; add one that has no arguments, files or patterns");
}

Hardening harden(grading::JudgeContext& context, const Problem& problem,
                 std::span<const submission::Upload> uploads, const std::string& group,
                 const SearchOptions& options) {
  const Case& model = model_for_hardening(problem, group);
  const size_t target = problem.target_index(model);
  const auto reference = grading::reference_of(context, problem);
  if (!reference) {
    throw InputError(to_text(problem.file) +
                     ": harden needs a right program to give new inputs their answers; add " +
                     (problem.package ? "one to submissions/accepted" : "a \"reference\""));
  }
  const grading::PreparedProblem prepared(context, problem, {.fail_fast = true, .diagnose = false});
  prepared.throw_if_broken();
  grading::Oracle oracle(context, prepared, *reference, model,
                         problem.groups[model.group].name == group);
  // A generator's inputs are valid. They are like the cases, but a class is still worth trying on
  // them.
  const bool can_try_generator =
      options.has_class && std::ranges::any_of(problem.groups, [&](const problem::Group& one) {
        return one.generator && one.target == target;
      });
  if (!oracle.can_validate() && !can_try_generator) {
    throw InputError(to_text(problem.file) +
                     ": harden can't tell whether a new input is valid, and a student must not "
                     "fail on one that is not; add " +
                     (problem.package ? "an input validator that this machine can build"
                                      : R"("input" or a "validator")"));
  }

  Hardening report{.submissions = uploads.size()};
  if (!oracle.can_validate())
    report.notes.emplace_back(
        R"(there is no "input" and no "validator", so only the generators' own inputs were tried, and none was shrunk)");
  const CaseList own_cases = counting_cases(problem, target);
  Suspects suspects(
      context, prepared, accepted_programs(context, prepared, uploads, target, report),
      oracle.recipe() ? &*oracle.recipe() : nullptr, harden_mutant_limit, *own_cases.front());
  const SuspectList mutants = suspects.mutants();
  report.mutants = mutants.size();
  if (mutants.empty()) {
    report.notes.emplace_back(
        "the reference has no mutants: that needs source code in C, C++, Python or Java that "
        "passes the first case");
  }
  const CaseList caught_by = suspects.first_failures(mutants, own_cases);
  SuspectList missed;
  for (size_t at = 0; at < mutants.size(); ++at) {
    if (caught_by[at] == nullptr) missed.push_back(mutants[at]);
  }

  SuspectList open = suspects.programs();
  open.insert(open.end(), missed.begin(), missed.end());
  InputSearch search(context, problem, oracle, suspects, options);
  const auto found = search.run(open);
  const Duration shrinking_time = std::max<Duration>(options.budget / 2, std::chrono::seconds(10));
  describe(choose_inputs(found, search, oracle, suspects, Clock::now() + shrinking_time), suspects,
           missed, report);
  report.inputs_tried = search.inputs_tried();
  report.bad_for_reference = oracle.shortest_failure();
  if (const Case* disputed = search.disputed())
    report.dispute = {*disputed, search.class_answer(*disputed), !search.is_usable(*disputed)};
  return report;
}

std::optional<MutationScore> mutation_score(grading::JudgeContext& context,
                                            const grading::PreparedProblem& prepared) {
  const Problem& problem = prepared.problem;
  const auto reference = grading::reference_of(context, problem);
  const auto group = std::ranges::find_if(problem.groups, [&](const auto& one) {
    return !one.advisory && !problem.targets[one.target].tests;
  });
  if (!reference || !problem.has_plain_runs() || group == problem.groups.end()) return std::nullopt;
  const auto recipe = grading::source_of(context, problem, *reference, group->target);
  const CaseList all = counting_cases(problem, group->target);
  CaseList cases = all;
  std::erase_if(cases, [](const Case* one) { return one->input.size() > quick_input_size; });
  cases = spread(cases, quick_case_limit);
  if (!recipe || cases.empty()) return std::nullopt;
  Suspects suspects(context, prepared, {}, &*recipe, quick_mutant_limit, *cases.front());
  const CaseList caught_by = suspects.first_failures(suspects.mutants(), cases);
  if (caught_by.empty()) return std::nullopt;
  return MutationScore{caught_by.size(), caught_by.size() - std::ranges::count(caught_by, nullptr),
                       cases.size() == all.size()};
}

}  // namespace nonet::authoring
