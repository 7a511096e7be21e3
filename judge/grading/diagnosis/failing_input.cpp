#include "judge/grading/diagnosis/failing_input.hpp"

#include "judge/base/text/unicode.hpp"
#include "judge/grading/search/trial_runner.hpp"
#include "judge/input/shrink.hpp"

namespace nonet::grading {
namespace {

constexpr size_t failures_kept = 4;
constexpr size_t inputs_in_a_round = 16;
constexpr size_t shrink_tries = 100;
constexpr size_t shrink_timeout_limit = 12;
constexpr size_t failed_input_limit = 4 << 20;

class FailingInputSearch {
 public:
  FailingInputSearch(const DiagnosisInput& subject, FreshCases& fresh)
      : subject_(subject),
        fresh_(fresh),
        trials_(subject.context, subject.prepared, subject.program, TrialRunner::Limit::quick) {}

  FailingInputs run() {
    FailingInputs found{failing_fresh_cases()};
    const CaseList failed = shortest_failed_cases(subject_);
    CaseList starts = found.cases;
    std::ranges::copy_if(failed, std::back_inserter(starts),
                         [](const auto* one) { return is_plain(*one); });
    starts.resize(std::min<size_t>(starts.size(), 2));
    for (const problem::Case* start : starts) {
      const problem::Case* small = shrunk(*start);
      if (small == nullptr) continue;
      if (!contains(found.cases, small)) found.cases.insert(found.cases.begin(), small);
      if (may_be_shown(*small, *start) && (found.finding = confirmed(*small))) break;
    }
    std::ranges::copy(failed, std::back_inserter(found.cases));
    return found;
  }

 private:
  CaseList failing_fresh_cases() {
    const Words& inputs = fresh_.showable();
    CaseList failing;
    for (auto next = inputs.begin(); next != inputs.end() && failing.empty();) {
      const auto first = std::exchange(
          next, next + std::min<std::ptrdiff_t>(inputs_in_a_round, inputs.end() - next));
      for (const problem::Case* one : fresh_.oracle().answer({first, next})) {
        if (failing.size() < failures_kept && fails(trials_.run(*one).verdict) &&
            fresh_.oracle().is_reliable(*one))
          failing.push_back(one);
      }
    }
    return failing;
  }

  // Null if the reference has no answer for it.
  const problem::Case* shrunk(const problem::Case& start) {
    Oracle& oracle = fresh_.oracle();
    size_t timeouts = 0;
    const auto still_fails = [&](const std::string& text) {
      if (timeouts == shrink_timeout_limit ||
          is_a_hidden_case(Blob(text), subject_.prepared.problem))
        return false;
      const CaseList answered = oracle.answer({text});
      if (answered.empty()) return false;
      const Verdict verdict = trials_.run(*answered.front()).verdict;
      timeouts += verdict == Verdict::tle ? 1 : 0;
      return fails(verdict) && oracle.is_reliable(*answered.front());
    };
    const std::string text = start.input.text();
    const CaseList answered =
        oracle.answer({oracle.can_validate()
                           ? input::shrink(text, oracle.description(), still_fails, shrink_tries)
                           : text});
    return answered.empty() ? nullptr : answered.front();
  }

  // What is left of a hidden case must be at most half of it, or it would give that case away.
  bool may_be_shown(const problem::Case& small, const problem::Case& start) const {
    const problem::Problem& problem = subject_.prepared.problem;
    return problem.counterexamples && small.input.size() < excerpt_limit &&
           !is_a_hidden_case(small.input, problem) &&
           (!is_a_hidden_case(start.input, problem) ||
            2 * small.input.size() <= start.input.size());
  }

  std::optional<Finding> confirmed(const problem::Case& one) {
    const CaseResult result =
        Runner(subject_.context, subject_.prepared, subject_.program).run(one);
    if (!fails(result.verdict) || !fresh_.oracle().is_reliable(one)) return std::nullopt;
    std::string note = result.reason.empty() ? ""
                                             : "On this input, " + in_words(result.verdict) + ": " +
                                                   result.reason + ". ";
    if (subject_.prepared.validators)
      note += "The expected output is one right answer, and there may be others.";
    return Finding{std::string(failing_input),
                   "Here is a small input that your program gets wrong. Run your program on it, "
                   "and follow what it does, step by step.",
                   Counterexample{one.input.text(), one.expected.head(excerpt_limit), result.output,
                                  std::string(trim(note))}};
  }

  const DiagnosisInput& subject_;
  FreshCases& fresh_;
  TrialRunner trials_;
};

}  // namespace

CaseList shortest_failed_cases(const DiagnosisInput& subject) {
  using enum Verdict;
  CaseList failed;
  for (const size_t index : subject.sample({wa, rte, tle, mle, ole}, subject.cases.size())) {
    const problem::Case& one = subject.prepared.problem.cases[index];
    // A large input that takes too long only shows that the method is slow.
    if (one.input.size() <=
        (is_limit(subject.cases[index]->verdict) ? excerpt_limit : failed_input_limit))
      failed.push_back(&one);
  }
  sort_by_length(failed);
  failed.resize(std::min(failed.size(), failures_kept));
  return failed;
}

FailingInputs find_failing_input(const DiagnosisInput& subject, FreshCases& fresh) {
  return FailingInputSearch(subject, fresh).run();
}

}  // namespace nonet::grading
