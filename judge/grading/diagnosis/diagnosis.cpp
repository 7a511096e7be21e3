#include "judge/grading/diagnosis/diagnosis.hpp"

#include <ctime>

#include "judge/base/os/interrupt.hpp"
#include "judge/grading/execution/runner.hpp"
#include "judge/problem/files/data.hpp"
#include "judge/source/scanner.hpp"

namespace nonet::grading {
namespace {

constexpr size_t rerun_count = 32;
constexpr size_t least_reruns = 8;
constexpr std::chrono::milliseconds rerun_budget{500};
constexpr size_t seconds_to_try = 7;
constexpr size_t newline_reruns = 3;
constexpr size_t copied_input_limit = 64 << 20;

// In the order of problem::format_error_names().
constexpr std::array format_error_messages{
    "Your answer is right, except for its capital letters. Print it exactly as the statement "
    "spells it.",
    "Your program prints more than the answer: a prompt, a message, the answer again, or extra "
    "spaces or blank lines. Print the answer and nothing else.",
    "Your output does not end with a newline. Print one after the answer.",
    "Your program gives the right answer, then ends with an exit status other than 0, which means "
    "failure. End with status 0, whatever the answer: in C, that is int main(void) and return 0."};

bool gives_the_same_answer(const CaseResult& first, const CaseResult& second) {
  if (is_limit(second.verdict)) return true;
  return first.verdict == second.verdict && first.answer == second.answer &&
         (first.answer || first.output == second.output);
}

// srand(time(NULL)) gives the same "random" numbers for a whole second.
bool may_seed_from_the_clock(const language::Recipe& recipe) {
  return std::ranges::any_of(recipe.files, [](const NamedBlob& file) {
    const std::string text = file.contents.text();
    const auto tokens = source::tokens_of(text);
    return contains(tokens, "time") && (contains(tokens, "srand") || contains(tokens, "mt19937"));
  });
}

void wait_for_the_next_second() {
  const std::time_t now = std::time(nullptr);
  while (std::time(nullptr) == now) wait_for({}, std::chrono::milliseconds(20));
}

}  // namespace

std::vector<Finding> format_error_findings(const problem::Problem& problem,
                                           const CaseResults& cases) {
  problem::FormatErrors seen = 0;
  for (size_t index = 0; index < cases.size(); ++index) {
    if (cases[index] && !problem.groups[problem.cases[index].group].advisory) {
      seen |= cases[index]->format_errors;
    }
  }
  std::vector<Finding> findings;
  for (size_t bit = 0; bit < format_error_messages.size(); ++bit) {
    if ((seen >> bit & 1) != 0)
      findings.push_back({problem::format_error_names()[bit], format_error_messages[bit]});
  }
  return findings;
}

std::vector<size_t> DiagnosisInput::sample(std::initializer_list<Verdict> verdicts,
                                           size_t count) const {
  const problem::Problem& problem = prepared.problem;
  std::vector<size_t> all;
  for (size_t index = 0; index < cases.size(); ++index) {
    if (cases[index] && contains(verdicts, cases[index]->verdict) &&
        !problem.groups[problem.cases[index].group].advisory) {
      all.push_back(index);
    }
  }
  return spread(all, count);
}

std::optional<Finding> check_final_newline(const DiagnosisInput& subject) {
  std::optional<Runner> runner;
  size_t reruns = 0;
  for (const size_t index :
       subject.sample({Verdict::wa, Verdict::rte, Verdict::tle, Verdict::mle, Verdict::ole},
                      subject.cases.size())) {
    problem::Case one = subject.prepared.problem.cases[index];
    if (one.input.size() > copied_input_limit || !problem::is_text_without_final_newline(one.input))
      continue;
    one.input = Blob(one.input.text() + "\n");
    if (!runner) runner.emplace(subject.context, subject.prepared, subject.program);
    const Verdict verdict = runner->run(one).verdict;
    if (passes(verdict)) {
      return Finding{"input-without-newline",
                     "Your program fails a case whose input does not end with a newline. It passes "
                     "that case when a newline is added. Read the last line so that it works in "
                     "both ways: do not cut off its last character, and stop at the end of the "
                     "input as well as at a newline."};
    }
    if (is_limit(verdict) || ++reruns == newline_reruns) break;
  }
  return std::nullopt;
}

// Grading runs have fixed addresses. These have random ones, which changes what an uninitialised
// variable holds.
std::optional<Finding> check_flakiness(const DiagnosisInput& subject) {
  const std::vector<size_t> failed = subject.sample({Verdict::wa, Verdict::rte}, rerun_count);
  if (failed.empty()) return std::nullopt;
  Runner runner(subject.context, subject.prepared, subject.program, {.random_addresses = true});
  const size_t slow_reruns = may_seed_from_the_clock(subject.recipe) ? seconds_to_try : 0;
  Duration spent{};
  for (size_t count = 0; count < rerun_count && (count < least_reruns || spent < rerun_budget);
       ++count) {
    if (count > 0 && count <= slow_reruns) wait_for_the_next_second();
    const size_t index = failed[count % failed.size()];
    const CaseResult again = runner.run(subject.prepared.problem.cases[index]);
    spent += again.time_charged;
    if (!gives_the_same_answer(*subject.cases[index], again)) {
      return Finding{"flaky",
                     "Your program gave a different answer when it was run again on the same "
                     "input. Look for a variable that is read before it has a value, or for "
                     "random numbers."};
    }
    if (is_limit(again.verdict)) break;
  }
  return std::nullopt;
}

}  // namespace nonet::grading
