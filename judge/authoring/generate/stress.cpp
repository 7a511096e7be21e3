#include "judge/authoring/generate/stress.hpp"

#include "judge/base/os/parallel.hpp"
#include "judge/base/text/unicode.hpp"
#include "judge/grading/execution/runner.hpp"
#include "judge/grading/scoring/score.hpp"
#include "judge/grading/tools/assemble.hpp"
#include "judge/grading/tools/case_generator.hpp"
#include "judge/grading/tools/reference.hpp"
#include "judge/submission/unpack/read.hpp"

namespace nonet::authoring {
namespace {

// The reference answers this many cases before the program is tried on them.
constexpr size_t cases_in_a_round = 256;

language::Program build_for_stress(grading::JudgeContext& context, const Problem& problem,
                                   const submission::Upload& upload, size_t target) {
  const auto recipe =
      grading::assemble(problem, submission::read(upload), context.languages, {target});
  if (recipe.held) throw InputError(upload.id + ": " + for_staff(*recipe.held));
  language::Program program = context.compiler.build(recipe);
  if (program.status != language::Program::Status::ready) {
    throw InputError(upload.id + " does not compile; fix it first:\n" +
                     printable(program.messages));
  }
  return program;
}

class StressRunner {
 public:
  StressRunner(grading::JudgeContext& context, const Problem& problem,
               const submission::Upload& upload, size_t target)
      : prepared_(context, problem, {.diagnose = false}),
        program_(build_for_stress(context, problem, upload, target)),
        warm_(context, prepared_, program_, Hasher().add(program_.files).finish(),
              cases_in_a_round),
        reference_(context, problem) {
    for (size_t job = 0; job < context.jobs; ++job) {
      runners_.push_back(std::make_unique<grading::Runner>(context, prepared_, program_,
                                                           grading::RunnerOptions{.warm = &warm_}));
    }
  }

  // The first of `cases` that the program fails, if it fails any before the deadline.
  std::optional<Disagreement> try_cases(std::span<const CaseSpec> specs,
                                        Clock::time_point deadline) {
    const std::vector<Case> answered = reference_.answer(specs);
    const bool may_be_warm = !warm_.policy().is_distrusted();
    const std::vector<const Case*> cases = pointers_to(answered);
    grading::CaseResults results(cases.size());
    std::atomic<size_t> first_failure = cases.size();
    const size_t share = (cases.size() + runners_.size() - 1) / runners_.size();
    parallel_for(runners_.size(), runners_.size(), [&](size_t job) {
      const size_t end = std::min(cases.size(), (job + 1) * share);
      for (size_t next = job * share; next < std::min(end, first_failure.load());) {
        for (auto& result : runners_[job]->run_some(std::span(cases).subspan(next, end - next))) {
          if (!grading::passes(result.verdict) && next < first_failure) first_failure = next;
          results[next++] = std::move(result);
        }
        if (Clock::now() > deadline) return;
      }
    });
    if (may_be_warm && warm_.policy().is_distrusted()) return try_cases(specs, deadline);
    for (size_t index = 0; index < cases.size(); ++index) {
      if (!results[index]) continue;
      if (results[index]->verdict == grading::Verdict::je) throw JudgeError(results[index]->reason);
      ++cases_run_;
      if (grading::passes(results[index]->verdict)) continue;
      return Disagreement{
          0, *cases[index],
          grading::describe_case(prepared_.problem, *cases[index], true, *results[index])};
    }
    return std::nullopt;
  }

  size_t cases_run() const { return cases_run_; }

 private:
  grading::PreparedProblem prepared_;
  language::Program program_;
  grading::WarmStart warm_;
  grading::Reference reference_;
  std::vector<std::unique_ptr<grading::Runner>> runners_;
  size_t cases_run_ = 0;
};

}  // namespace

StressReport stress(grading::JudgeContext& context, const Problem& problem,
                    const submission::Upload& upload, std::uint64_t first_seed, Duration budget) {
  std::list<grading::CaseGenerator> generators;
  for (const problem::Group& group : problem.groups) {
    if (group.is_generated()) generators.emplace_back(context, problem, group);
  }
  if (generators.empty() ||
      (!problem.reference && !problem.interactor && problem.checkers.empty())) {
    throw InputError(to_text(problem.file) +
                     ": stress needs a \"reference\" or a \"checker\", and a group with " +
                     R"("generate" or a "generator"; add them)");
  }
  std::map<size_t, StressRunner> stressers;  // by target
  for (const auto& generator : generators)
    stressers.try_emplace(generator.group().target, context, problem, upload,
                          generator.group().target);
  const Clock::time_point start = Clock::now();
  for (std::uint64_t seed = first_seed;; ++seed) {
    for (auto& generator : generators) {
      const std::vector<CaseSpec> cases = generator.generate(seed);

      for (std::span<const CaseSpec> rest = cases; !rest.empty();) {
        const auto round = rest.first(std::min(rest.size(), cases_in_a_round));
        rest = rest.subspan(round.size());
        auto found = stressers.at(generator.group().target).try_cases(round, start + budget);
        if (found) {
          found->seed = seed;
          // A program is not to blame for an input that breaks the rules.
          const auto invalid = find_invalid(context, problem, std::array{CaseSpec{found->found}});
          if (!invalid.empty()) throw JudgeError(invalid.front() + "; fix the generator");
        }
        if (!found && since(start) <= budget) continue;
        size_t cases_run = 0;
        for (const auto& [target, stresser] : stressers) cases_run += stresser.cases_run();
        return {cases_run, since(start), found};
      }
    }
  }
}

}  // namespace nonet::authoring
