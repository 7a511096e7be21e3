#include "judge/grading/target_job.hpp"

#include "judge/base/text/unicode.hpp"
#include "judge/grading/diagnosis/sanitizer.hpp"
#include "judge/grading/execution/memcheck.hpp"
#include "judge/grading/unit_tests/test_feedback.hpp"
#include "judge/language/compiler_messages.hpp"

namespace nonet::grading {
namespace {

using Status = language::Program::Status;

constexpr size_t compiler_output_limit = 8 << 10;

// Gives every case the same result.
class FixedEvaluator : public Evaluator {
 public:
  explicit FixedEvaluator(CaseResult result) : result_(std::move(result)) {}
  std::vector<CaseResult> run_some(Cases cases) override { return {cases.size(), result_}; }

 private:
  CaseResult result_;
};

}  // namespace

// A suite's tests always run together and in one order, whichever of them are asked for. So a test
// that depends on another gets the same result with any number of jobs, and with any cache.
class TargetJob::TestEvaluator : public Evaluator {
 public:
  explicit TestEvaluator(TargetJob& job) : job_(job) {}

  std::vector<CaseResult> run_some(Cases cases) override {
    return mapped(cases, [&](const problem::Case* one) { return job_.result_of_test(*one); });
  }

 private:
  TargetJob& job_;
};

TargetJob::TargetJob(JudgeContext& context, const PreparedProblem& prepared, size_t index,
                     language::Recipe recipe)
    : context_(context),
      prepared_(prepared),
      index_(index),
      recipe_(std::move(recipe)),
      key_(context.compiler.key(recipe_)),
      cache_(context.cache, prepared,
             Hasher()
                 .add(key_, target().memcheck, target().tests && prepared.options.diagnose,
                      target().tests ? target().tests->framework : problem::Framework())
                 .finish()) {}

CaseResults TargetJob::own_part(CaseResults all) const {
  for (size_t index = 0; index < all.size(); ++index) {
    if (!has_case(prepared_.problem.cases[index])) all[index].reset();
  }
  return all;
}

void TargetJob::save_results(const CaseResults& all) {
  if (context_.cache.enabled()) cache_.save_results(own_part(all), compiler_output(), start());
}

const language::Program& TargetJob::build() {
  if (program_) return *program_;
  const problem::Problem& problem = prepared_.problem;
  const auto timing_guard = context_.timing_lock.together();
  if (target().tests) {
    tests_ = build_tests(context_, problem, *target().tests, recipe_);
    return program_.emplace(tests_->program);
  }
  program_ = context_.compiler.build(recipe_);
  if (has_failed_to_build()) return *program_;
  if (target().memcheck && !recipe_.language->memcheck.empty()) {
    for_memcheck_ = context_.compiler.build(recipe_, language::Compiler::Purpose::memchecking);
    if (for_memcheck_->status != Status::ready) {
      throw JudgeError("it compiles, but not for Valgrind: " +
                       language::reason_in(for_memcheck_->messages));
    }
  }
  std::optional<size_t> case_count;
  if (problem.targets.size() > 1)
    case_count = std::ranges::count_if(problem.cases, std::bind_front(&TargetJob::has_case, this));
  warm_.emplace(context_, prepared_, *program_, key_, case_count);
  return *program_;
}

bool TargetJob::has_failed_to_build() const {
  return program_ && program_->status != Status::ready;
}

std::string TargetJob::compiler_output() const {
  if (!program_) return cache_.compiler_output().value_or("");
  const auto is_secret = [&](const problem::Case& one) {
    return has_case(one) && !prepared_.problem.is_visible(one);
  };
  // A program that links with a framework gets warnings about the framework's own code.
  const bool is_filtered =
      tests_ && (!has_failed_to_build() || std::ranges::any_of(prepared_.problem.cases, is_secret));
  return std::string(
      clip(is_filtered ? messages_about_student(*program_, recipe_) : program_->messages,
           compiler_output_limit));
}

std::optional<Finding> TargetJob::compile_hint() const {
  if (!has_failed_to_build() || !recipe_.missing_file.empty()) return std::nullopt;
  // Warnings can match a hint as well, so only the lines that tell of an error are tried.
  std::string errors;
  for (const std::string_view line : split_lines(program_->messages)) {
    if (!has_text(line, "warning:") && !has_text(line, "note:") && !has_text(line, " | "))
      errors.append(line).append("\n");
  }
  const bool has_own_error = !language::read_errors(errors, recipe_.student_files()).empty();
  if (tests_ && !has_own_error) {
    if (const auto missing = explain_missing_name(errors, prepared_.problem))
      return Finding{"compile-hint", for_sender({.cause = *missing})};
  }
  const auto hint = language::first_hint(errors, recipe_.language->compile_hints);
  return hint ? std::optional(Finding{"compile-hint", *hint}) : std::nullopt;
}

std::unique_ptr<Evaluator> TargetJob::make_evaluator() {
  if (has_failed_to_build()) {
    const std::string& missing = recipe_.missing_file;
    return std::make_unique<FixedEvaluator>(
        CaseResult{.verdict = Verdict::ce,
                   .reason = missing.empty() ? "it does not compile"
                                             : printable_line(missing) + " was not handed in"});
  }
  if (tests_) return std::make_unique<TestEvaluator>(*this);
  auto runner = std::make_unique<Runner>(context_, prepared_, program_.value(),
                                         RunnerOptions{.warm = warm()});
  if (!for_memcheck_) return runner;
  return std::make_unique<MemoryChecker>(context_, prepared_, recipe_, *for_memcheck_,
                                         std::move(runner));
}

CaseResult TargetJob::result_of_test(const problem::Case& one) {
  const std::scoped_lock lock(mutex_);
  if (!test_results_.empty()) return test_results_.at(one.test_id);
  const problem::Problem& problem = prepared_.problem;
  Words ids;
  for (const problem::Case& other : problem.cases) {
    if (has_case(other)) ids.push_back(other.test_id);
  }
  const std::vector<TestOutcome> outcomes =
      TestRunner(context_, problem, target().tests.value(), tests_.value()).run(ids);
  const AssessOptions options{problem, prepared_.reader, *recipe_.language};
  std::map<std::string, CaseResult*> crashed;
  for (size_t at = 0; at < ids.size(); ++at) {
    CaseResult& result = test_results_[ids[at]] = assess_test(outcomes[at], recipe_, options);
    if (result.verdict == Verdict::rte &&
        outcomes[at].run.outcome.ending == sandbox::Ending::signalled)
      crashed[ids[at]] = &result;
  }
  if (prepared_.options.diagnose)
    locate_test_crashes(context_, prepared_, *target().tests, recipe_, crashed);
  return test_results_.at(one.test_id);
}

std::optional<Start> TargetJob::start() const {
  if (tests_ && !has_failed_to_build()) return Start{StartMode::cold, "its cases are unit tests"};
  return warm_ ? warm_->start() : cache_.start();
}

}  // namespace nonet::grading
