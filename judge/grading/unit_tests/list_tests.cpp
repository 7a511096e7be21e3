#include "judge/grading/unit_tests/list_tests.hpp"

#include <fmt/format.h>

#include "judge/base/text/unicode.hpp"
#include "judge/grading/tools/assemble.hpp"
#include "judge/grading/unit_tests/test_runner.hpp"
#include "judge/language/compiler_messages.hpp"

namespace nonet::grading {
namespace {

using Status = TestRecord::Status;

void require_all_passed(const TestRunner::Listing& listing, const std::string& place) {
  const auto fail = [&](const std::string& what, std::string_view detail) {
    throw JudgeError(fmt::format("{}: {}; fix the tests or the reference\n{}", place, what,
                                 printable(trim(detail))));
  };
  for (const TestRecord& broken : listing.report.broken) {
    const bool lacks_module = has_text(broken.message, "No module named");
    fail(std::string("the tests can't be run with the reference") +
             (lacks_module ? R"( (if they import it by another name, give that as "student_file"))"
                           : ""),
         broken.message);
  }
  for (const TestRecord& test : listing.report.tests) {
    if (test.status == Status::passed || test.status == Status::skipped) continue;
    fail("the reference fails the test " + in_quotes(test.name),
         test.status == Status::unfinished ? "It did not reach the test's end." : test.message);
  }
  if (!listing.report.is_loaded || listing.run.outcome.hit_a_limit())
    fail("the tests stop before they are all run", listing.run.errors);
}

std::vector<TestRecord> tests_of(JudgeContext& context, const problem::ProblemSpec& spec,
                                 const problem::Group& group) {
  const problem::TestSuite& suite = spec.targets[group.target].tests.value();
  if (!suite.list.empty())
    return mapped(suite.list, [](const problem::ListedTest& test) {
      return TestRecord{test.id, test.name};
    });
  const language::Recipe recipe = reference_recipe(spec, context.languages, group.target);
  if (recipe.held) throw JudgeError(group.place + ": the reference: " + for_staff(*recipe.held));
  const Digest key =
      Hasher().add("tests").add(context.compiler.key(recipe), suite.framework, spec.files).finish();
  if (auto known = context.cache.get_value<std::vector<TestRecord>>(key)) return std::move(*known);

  const TestProgram built = build_tests(context, spec, suite, recipe);
  if (built.program.status != language::Program::Status::ready) {
    throw JudgeError(fmt::format("{}: the tests do not compile with the reference; fix them\n{}",
                                 group.place, printable(trim(built.program.messages))));
  }
  sandbox::Limits limits = sandbox::roomy_limits;
  limits.output = mebibytes(64);
  TestRunner::Listing listing = TestRunner(context, spec, suite, built).list(limits);
  require_all_passed(listing, group.place);
  std::vector<TestRecord> tests = std::move(listing.report.tests);
  std::erase_if(tests, [](const TestRecord& test) { return test.status == Status::skipped; });
  if (tests.empty()) {
    throw JudgeError(group.place + ": the framework finds no test in these files; check their " +
                     "names, and the name of the framework");
  }
  context.cache.put_value(key, tests);
  return tests;
}

// As on Gradescope, a test with no weight earns nothing if others in its group are marked with one.
std::vector<double> weights_of(const std::vector<TestRecord>& tests,
                               const std::vector<problem::CaseSpec>& cases,
                               const problem::TestSuite& suite, const std::string& place) {
  const Words names = mapped(cases, &problem::CaseSpec::name);
  for (const auto& [name, weight] : suite.weights) {
    if (contains(names, name)) continue;
    throw InputError(
        fmt::format("{}: \"weights\" names the test {}, which the group does not have; {}", place,
                    in_quotes(name), suggest(name, names)));
  }
  const bool are_marked =
      std::ranges::any_of(tests, [](const auto& test) { return test.weight.has_value(); });
  std::vector<double> weights;
  for (size_t at = 0; at < tests.size(); ++at) {
    const auto given = suite.weights.find(names[at]);
    weights.push_back(given != suite.weights.end()
                          ? given->second
                          : std::max(0.0, tests[at].weight.value_or(are_marked ? 0 : 1)));
  }
  return weights;
}

std::vector<problem::CaseSpec> cases_for(const std::vector<TestRecord>& tests,
                                         const problem::TestSuite& suite, problem::Group& group) {
  std::vector<problem::CaseSpec> cases(tests.size());
  for (size_t at = 0; at < tests.size(); ++at) {
    const TestRecord& test = tests[at];
    const bool is_unique = std::ranges::count(tests, test.name, &TestRecord::name) == 1;
    cases[at].name = printable_line(clip(is_unique ? test.name : test.id, 200));
    cases[at].place = group.place;
    cases[at].test_id = test.id;
    cases[at].visible = test.is_visible;
    cases[at].expected = Blob();
    cases[at].checks_output = cases[at].validate = false;
  }
  const std::vector<double> weights = weights_of(tests, cases, suite, group.place);
  double sum = 0;
  for (const double weight : weights) sum += weight;
  const bool has_weights =
      !suite.weights.empty() ||
      std::ranges::any_of(tests, [](const auto& test) { return test.weight.has_value(); });
  if (has_weights && !suite.has_points && !group.advisory) group.points = sum;
  for (size_t at = 0; at < cases.size() && sum > 0; ++at)
    cases[at].points = group.points * weights[at] / sum;
  return cases;
}

}  // namespace

problem::ProblemSpec with_listed_tests(JudgeContext& context, problem::ProblemSpec spec) {
  if (std::ranges::none_of(spec.targets, [](const auto& one) { return one.tests.has_value(); }))
    return spec;
  const std::vector<problem::CaseSpec> written = std::exchange(spec.cases, {});
  for (size_t index = 0; index < spec.groups.size(); ++index) {
    problem::Group& group = spec.groups[index];
    const auto first = written.begin() + static_cast<std::ptrdiff_t>(group.first_case);
    std::vector<problem::CaseSpec> cases(first,
                                         first + static_cast<std::ptrdiff_t>(group.case_count));
    if (problem::TestSuite* suite =
            spec.targets[group.target].tests ? &*spec.targets[group.target].tests : nullptr) {
      std::vector<TestRecord> tests{{"tests", "tests"}};
      try {
        tests = tests_of(context, spec, group);
      } catch (const std::runtime_error& error) {
        if (spec.tests_fault.empty()) spec.tests_fault = error.what();
        suite->weights.clear();
      }
      cases = cases_for(tests, *suite, group);
    }
    group.first_case = spec.cases.size();
    group.case_count = cases.size();
    for (problem::CaseSpec& one : cases) spec.cases.emplace_back(std::move(one)).group = index;
  }
  problem::score_by_groups(spec, problem::ScoreNode::CheckerScore::bounded);
  return spec;
}

}  // namespace nonet::grading
