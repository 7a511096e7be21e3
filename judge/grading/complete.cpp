#include "judge/grading/complete.hpp"

#include "judge/base/text/unicode.hpp"
#include "judge/grading/examples.hpp"
#include "judge/grading/unit_tests/list_tests.hpp"

namespace nonet::grading {
namespace {

// Most submissions give a grader the same lines, so its answers are kept.
problem::Grader grader_of(JudgeContext& context, const problem::ProblemBase& problem) {
  struct Shared {
    std::mutex mutex;
    std::optional<Tool> tool;
    std::map<std::pair<Words, std::string>, std::string> answers;
  };
  const auto shared = std::make_shared<Shared>();
  shared->tool.emplace(context, problem.grader.value(), problem, Tool::Kind::judge);
  return [shared](const Words& arguments, const std::string& lines) {
    const std::scoped_lock lock(shared->mutex);
    std::string& answer = shared->answers[{arguments, lines}];
    if (answer.empty()) answer = shared->tool->output(Blob(lines), arguments).head(excerpt_limit);
    return answer;
  };
}

}  // namespace

problem::ProblemSpec with_generated_inputs(JudgeContext& context, problem::ProblemSpec spec) {
  std::map<size_t, std::vector<problem::CaseSpec*>> by_generator;
  for (problem::CaseSpec& one : spec.cases) {
    if (one.generated_by) by_generator[one.generated_by->generator].push_back(&one);
  }
  for (const auto& [index, cases] : by_generator) {
    Tool generator(context, spec.package->generators.at(index), spec);
    const auto tasks = mapped(cases, [](const problem::CaseSpec* one) {
      const auto& [tool, arguments, file] = one->generated_by.value();
      return sandbox::Task{.arguments = arguments, .wanted = file.empty() ? Words() : Words{file}};
    });
    const std::vector<sandbox::Run> runs = generator.run_each(tasks);
    for (size_t at = 0; at < runs.size(); ++at) {
      const Words& wanted = tasks[at].wanted;
      const Blob* input = wanted.empty() ? &runs[at].output : runs[at].file(wanted.front());
      if (!runs[at].outcome.succeeded() || input == nullptr)
        generator.fail(runs[at], "the case " + in_quotes(cases[at]->name));
      cases[at]->input = *input;
      cases[at]->generated_by.reset();
    }
  }
  return spec;
}

problem::Problem complete(JudgeContext& context, const problem::ProblemSpec& written) {
  const problem::ProblemSpec spec =
      with_listed_tests(context, with_generated_inputs(context, written));
  std::vector<problem::CaseSpec> open;
  std::ranges::copy_if(spec.cases, std::back_inserter(open), &problem::CaseSpec::lacks_an_answer);
  const auto answered =
      open.empty() ? std::vector<problem::Case>() : Reference(context, spec).answer(open);
  problem::Problem problem{spec};
  const problem::Case* next = answered.data();
  for (const problem::CaseSpec& one : spec.cases) {
    problem.cases.push_back(one.with_answers(one.lacks_an_answer() ? next++ : nullptr));
  }
  if (spec.grader) problem.run_grader = grader_of(context, spec);
  if (spec.needs_example_solutions()) measure_example_solutions(context, problem);
  return problem;
}

}  // namespace nonet::grading
