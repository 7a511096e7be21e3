#include "judge/grading/complete.hpp"

#include "judge/grading/examples.hpp"
#include "judge/grading/unit_tests/list_tests.hpp"

namespace nonet::grading {

problem::Problem complete(JudgeContext& context, const problem::ProblemSpec& written) {
  const problem::ProblemSpec spec = with_listed_tests(context, written);
  std::vector<problem::CaseSpec> open;
  std::ranges::copy_if(spec.cases, std::back_inserter(open), &problem::CaseSpec::lacks_an_answer);
  const auto answered =
      open.empty() ? std::vector<problem::Case>() : Reference(context, spec).answer(open);
  problem::Problem problem{spec};
  const problem::Case* next = answered.data();
  for (const problem::CaseSpec& one : spec.cases) {
    problem.cases.push_back(one.with_answers(one.lacks_an_answer() ? next++ : nullptr));
  }
  if (spec.needs_example_solutions()) measure_example_solutions(context, problem);
  return problem;
}

}  // namespace nonet::grading
