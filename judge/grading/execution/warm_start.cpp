#include "judge/grading/execution/warm_start.hpp"

#include "judge/grading/launch/jvm_launcher.hpp"

namespace nonet::grading {
namespace {

// With fewer, the runs that confirm a warm start cost all that it saves.
constexpr size_t least_warm_cases = 10;

Words commonest_arguments(const problem::Problem& problem) {
  std::map<Words, size_t> counts{{{}, 0}};
  for (const problem::Case& one : problem.cases) {
    if (problem.groups[one.group].selected) ++counts[one.arguments];
  }
  return std::ranges::max_element(counts, {}, [](const auto& count) { return count.second; })
      ->first;
}

std::string problem_obstacle(const PreparedProblem& prepared, size_t case_count) {
  if (prepared.options.starts_cold) return "cold starts were asked for";
  if (prepared.problem.interactor) return "the problem is interactive";
  if (!prepared.problem.has_plain_runs()) return "the problem has passes, or files for its input";
  if (case_count < least_warm_cases) return "there are few cases";
  return "";
}

}  // namespace

WarmStart::WarmStart(JudgeContext& context, const PreparedProblem& prepared,
                     const language::Program& program, const Digest& key,
                     std::optional<size_t> case_count)
    : policy_(prepared.problem, program.box_spec(prepared.limits_for(*program.language)).limits,
              key) {
  const problem::Problem& problem = prepared.problem;
  program_.obstacle = problem_obstacle(prepared, case_count.value_or(problem.selected_cases()));
  if (!program_.obstacle.empty()) return;
  program_ =
      language::warm_program_for(context.compiler, program, prepared.limits_for(*program.language));
  if (!program_.obstacle.empty()) return;
  arguments_ = commonest_arguments(problem);
  const size_t fitting = std::ranges::count_if(problem.cases, [&](const problem::Case& one) {
    return problem.groups[one.group].selected && fits(one);
  });
  if (case_count.value_or(fitting) >= least_warm_cases) return;
  program_.obstacle =
      makes_copies() ? "the cases have different arguments" : "the cases have large inputs";
}

// A copy of a process has the arguments of the original.
bool WarmStart::fits(const problem::Case& one) const {
  return makes_copies() ? one.arguments == arguments_
                        : one.input.size() <= JvmLauncher::data_limit.count;
}

bool WarmStart::suits(const problem::Case& one) const {
  return program_.obstacle.empty() && fits(one) && policy_.may_start_warm();
}

Start WarmStart::start() const {
  return program_.obstacle.empty() ? policy_.start() : Start{StartMode::cold, program_.obstacle};
}

}  // namespace nonet::grading
