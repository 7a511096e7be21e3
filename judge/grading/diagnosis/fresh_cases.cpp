#include "judge/grading/diagnosis/fresh_cases.hpp"

#include "judge/input/text_changes.hpp"

namespace nonet::grading {
namespace {

// No teacher is likely to give this one to `nonet gen`.
constexpr std::uint64_t fresh_seed = 740'915'263;
constexpr size_t fresh_count = 120;
constexpr size_t changed_count = 60;
constexpr size_t small_value_count = 200;

}  // namespace

FreshCases::FreshCases(JudgeContext& context, const PreparedProblem& prepared,
                       const problem::ToolSpec& reference, const problem::Case& model)
    : oracle_(context, prepared, reference, model, false) {
  const problem::Problem& problem = prepared.problem;
  CaseList cases = plain_cases(problem, problem.target_index(model));
  std::erase_if(cases, [](const problem::Case* one) { return one->input.size() > excerpt_limit; });
  input::Random random(fresh_seed);
  for (size_t made = 0; made < changed_count && !cases.empty(); ++made) {
    const std::string original = random.pick(cases)->input.text();
    std::string text = input::changed_text(original, random, !oracle_.can_validate());
    if (text != original) add_new(changed_cases_, {text});
  }
  std::erase_if(cases, [&](const problem::Case* one) { return !problem.is_visible(*one); });
  const auto timing_guard = context.timing_lock.together();
  showable_ = InputSource(context, problem, oracle_)
                  .inputs(fresh_seed, fresh_count, small_value_count, cases);
  std::erase_if(showable_,
                [&](const std::string& text) { return is_a_hidden_case(Blob(text), problem); });
}

CaseList FreshCases::for_confirming() {
  CaseList cases = oracle_.answer(showable_);
  std::ranges::copy(oracle_.answer(changed_cases_), std::back_inserter(cases));
  return cases;
}

}  // namespace nonet::grading
