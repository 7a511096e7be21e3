#include "judge/grading/search/trial_runner.hpp"

namespace nonet::grading {
namespace {

constexpr size_t many_cases = 1000;

Duration quick_limit(const language::Language& language) {
  using std::chrono::milliseconds;
  if (language.warm == language::WarmRule::native) return milliseconds(20);
  return milliseconds(language.warm == language::WarmRule::python ? 100 : 500);
}

}  // namespace

TrialRunner::TrialRunner(JudgeContext& context, const PreparedProblem& prepared,
                         language::Program program, Limit limit)
    : program_(std::move(program)),
      time_limit_(limit == Limit::quick ? quick_limit(*program_.language)
                                        : 3 * prepared.limits_for(*program_.language).time),
      warm_(context, prepared, program_, {}, many_cases) {
  warm_.policy().believe_all();
  sandbox::Limits limits = prepared.limits_for(*program_.language);
  limits.time = time_limit_;
  limits.wall = std::max(limits.wall, 2 * time_limit_);
  if (limit == Limit::quick) limits.output = std::min(limits.output, mebibytes(1));
  runner_.emplace(context, prepared, program_,
                  RunnerOptions{.warm = &warm_, .limits = limits, .first_line = &first_line_});
}

CaseResult TrialRunner::run(const problem::Case& one, const std::string& first_line) {
  first_line_ = first_line;
  return runner_->run(one);
}

}  // namespace nonet::grading
