#include "judge/grading/job.hpp"

#include <spdlog/spdlog.h>

#include "judge/base/text/unicode.hpp"
#include "judge/grading/diagnosis/explainer.hpp"
#include "judge/grading/diagnosis/near_miss.hpp"
#include "judge/grading/diagnosis/refused.hpp"
#include "judge/grading/diagnosis/sanitizer.hpp"
#include "judge/grading/execution/runner.hpp"
#include "judge/grading/scoring/score.hpp"
#include "judge/grading/tools/assemble.hpp"
#include "judge/language/partial_program.hpp"
#include "judge/problem/model/package.hpp"
#include "judge/submission/unpack/read.hpp"

namespace nonet::grading {
namespace {

constexpr size_t largest_batch = 64;
constexpr size_t compiler_output_limit = 8 << 10;

// Warnings can match a hint as well, so the lines that tell of an error are tried first.
std::optional<std::string> compile_hint(const language::Program& program) {
  std::string errors;
  for (const std::string_view line : split_lines(program.messages)) {
    if (!has_text(line, "warning:") && !has_text(line, "note:") && !has_text(line, " | ")) {
      errors.append(line).append("\n");
    }
  }
  return language::first_hint(errors, program.language->compile_hints);
}

}  // namespace

GradingJob::GradingJob(JudgeContext& context, const PreparedProblem& prepared,
                       const submission::Upload& upload)
    : context_(context), prepared_(prepared), result_{upload.id} {
  catching_faults([&] { prepare(upload); });
}

void GradingJob::catching_faults(const std::function<void()>& step) {
  try {
    step();
  } catch (const std::exception& error) {
    const std::scoped_lock lock(mutex_);
    if (fault_.empty()) fault_ = error.what();
    if (scheduler_) scheduler_->abandon();
  }
}

void GradingJob::end_without_runs(Verdict verdict, std::string message) {
  scheduler_.reset();
  result_.message = std::move(message);
  score_nothing(prepared_.problem, verdict, result_);
}

void GradingJob::prepare(const submission::Upload& upload) {
  submission::Submission work = submission::read(upload);
  Bytes size;
  for (const NamedBlob& file : work.files) size.count += file.contents.size();
  const auto entry = prepared_.options.entry_points.find(upload.id);
  recipe_ = assemble(prepared_.problem, std::move(work), context_.languages,
                     entry == prepared_.options.entry_points.end() ? "" : entry->second);
  result_.repairs = recipe_.repairs;
  if (recipe_.language != nullptr) result_.language = recipe_.language->id;
  if (recipe_.held) return end_without_runs(Verdict::held, for_staff(*recipe_.held));
  prepared_.throw_if_checker_failed();
  if (const auto& limit = prepared_.problem.code_limit; limit && size > *limit) {
    result_.compiler_output =
        "The source code is over the problem's limit of " + to_text(*limit) + ".\n";
    return end_without_runs(Verdict::ce, "its source code is too long");
  }

  result_.compiler = context_.compiler.toolchain(*recipe_.language).version;
  const Digest key = context_.compiler.key(recipe_);
  result_cache_.emplace(context_.cache, prepared_, key);
  scheduler_.emplace(prepared_.problem, prepared_.options.fail_fast,
                     result_cache_->known_results());
  if (!scheduler_->has_work() && result_cache_->compiler_output()) {
    result_.compiler_output = *result_cache_->compiler_output();
    return;
  }
  const auto timing_guard = context_.timing_lock.together();
  program_ = context_.compiler.build(recipe_);
  result_.compiler_output = clip(program_->messages, compiler_output_limit);
  if (program_->status != language::Program::Status::ready) return end_as_not_built(*program_);
  warm_.emplace(context_, prepared_, *program_, key);
}

void GradingJob::end_as_not_built(const language::Program& program) {
  using Status = language::Program::Status;
  prepared_.source_check.require_sound(*recipe_.language);
  if (program.status == Status::ambiguous) {
    return end_without_runs(Verdict::held,
                            "it has more than one main; keep only the program to grade");
  }
  if (program.status == Status::too_large) {
    return end_without_runs(Verdict::mle, "its global variables take gigabytes, and the limit is " +
                                              to_text(prepared_.problem.limits.memory));
  }
  end_without_runs(Verdict::ce, "it does not compile");
  if (auto hint = compile_hint(program)) result_.findings.push_back({"compile-hint", *hint});
}

void GradingJob::work(const std::function<void()>& on_step) {
  if (!has_work()) return;
  catching_faults([&] {
    Runner runner(context_, prepared_, program_.value(), {.warm = &warm_.value()});
    // A batch grows while the program is quick, so that a slow one's cases are shared out evenly.
    for (auto taken = scheduler_->take(1); !taken.empty();) {
      const auto cases =
          mapped(taken, [&](const size_t index) { return &prepared_.problem.cases[index]; });
      const bool may_be_warm = !warm_->policy().is_distrusted();
      std::vector<CaseResult> results = runner.run_some(cases);
      const size_t next_size =
          is_limit(results.back().verdict) ? 1 : std::min(largest_batch, 2 * results.size());
      deliver(taken, std::move(results), may_be_warm);
      taken = scheduler_->take(next_size);
      on_step();
    }
  });
}

// Once warm results are distrusted, the submission is graded again from its first case.
void GradingJob::deliver(const std::vector<size_t>& taken, std::vector<CaseResult> results,
                         bool may_be_warm) {
  const std::scoped_lock lock(mutex_);
  WarmPolicy& policy = warm_->policy();
  const auto restart_if_distrusted = [&] {
    if (policy.is_distrusted() && !std::exchange(has_restarted_, true)) scheduler_->restart();
  };
  restart_if_distrusted();
  if (has_restarted_ && may_be_warm) results.clear();
  scheduler_->deliver(taken, std::move(results));
  // A warm time is partly an estimate, and nobody is held because of an estimate.
  if (scheduler_->has_spent_total()) policy.distrust("it comes near limits.total");
  restart_if_distrusted();
}

void GradingJob::note_start() {
  result_.start = warm_ ? warm_->start() : result_cache_->start();
  if (!result_.start) return;
  const Start& start = *result_.start;
  spdlog::debug("{}: {} start{}{}", printable_line(result_.id),
                enum_names(start.mode).at(static_cast<size_t>(start.mode)),
                start.reason.empty() ? "" : ", because ", start.reason);
}

std::vector<Finding> GradingJob::diagnose() {
  const CaseResults& cases = scheduler_->results();
  if (auto known = result_cache_->known_findings(cases)) return std::move(*known);
  std::vector<Finding> findings;
  try {
    if (!program_) {
      const auto timing_guard = context_.timing_lock.together();
      program_ = context_.compiler.build(recipe_);
    }
    const DiagnosisInput subject{context_, prepared_, recipe_, *program_, cases};
    if (auto finding = check_undefined_behaviour(subject)) findings.push_back(*finding);
    // Answers that change from run to run are no evidence of anything else.
    if (auto finding = check_flakiness(subject)) {
      findings.push_back(*finding);
    } else {
      if (auto cause = check_final_newline(subject)) findings.insert(findings.begin(), *cause);
      std::ranges::move(explain(subject), std::back_inserter(findings));
    }
    result_cache_->save_findings(cases, findings);
  } catch (const JudgeError& error) {
    spdlog::warn("{} is graded, but not explained: {}", result_.id, printable(error.what()));
  }
  return findings;
}

void GradingJob::hold(std::string message) {
  result_.verdict = Verdict::held;
  result_.score.reset();
  result_.message = std::move(message);
}

// Any other finding would blame the student's code for what the sandbox did.
void GradingJob::explain_refusal(const SandboxRefusal& refusal) {
  result_.findings = {finding_for(refusal)};
  if (!refusal.may_be_right) return;
  hold(fmt::format("{}; that may be why it fails {} of {}", refusal.reason,
                   result_.cases_run - result_.cases_passed, count_of(result_.cases_run, "case")));
}

// A script's files are read only when it runs, so a mistake in the problem's own shows as a crash.
// A test framework may catch that, and then no case passes.
void GradingJob::require_sound_driver() {
  if (recipe_.staff_files.empty() || passes(result_.verdict)) return;
  const CaseResults& cases = scheduler_->results();
  const auto crash = std::ranges::find_if(
      cases, [](const auto& one) { return one && one->verdict == Verdict::rte; });
  if (crash == cases.end() && result_.cases_passed > 0) return;
  const auto timing_guard = context_.timing_lock.together();
  if (is_script(*recipe_.language)) prepared_.source_check.require_sound(*recipe_.language);
  if (crash != cases.end()) {
    prepared_.source_check.require_reference_runs(*recipe_.language,
                                                  prepared_.problem.cases[crash - cases.begin()]);
  }
}

void GradingJob::conclude() {
  const problem::Problem& problem = prepared_.problem;
  const CaseResults& cases = scheduler_->results();
  const auto refusal = refusal_behind_failure(problem, recipe_, cases, context_.sandbox.mode());
  if (refusal) {
    score(problem, blamed_on(*refusal, cases), result_);
  } else {
    score(problem, cases, result_);
  }
  result_.fresh_runs = scheduler_->fresh_runs();
  note_start();
  // A runtime that can't start fails every case. That must not look like the student's fault.
  if (result_.fresh_runs > 0 && result_.cases_passed == 0)
    context_.compiler.check(*recipe_.language);
  require_sound_driver();
  if (result_.fresh_runs > 0) result_cache_->save_results(cases, result_);

  if (scheduler_->ran_out_of_time()) {
    for (GroupResult& group : result_.groups) {
      if (group.cases_run < group.cases && passes(group.verdict)) group.verdict = Verdict::held;
    }
    return hold(fmt::format(
        "it used up limits.total ({}) after passing {} of {}; raise that limit and grade again",
        to_text(problem.total), result_.cases_passed, count_of(problem.selected_cases(), "case")));
  }
  if (refusal && !passes(result_.verdict)) return explain_refusal(*refusal);
  // A dialogue can't be replayed without its interactor, which may itself choose at random.
  if (prepared_.options.diagnose && !passes(result_.verdict) && !problem.interactor)
    result_.findings = diagnose();
  if (result_.findings.empty()) {
    if (auto finding = explain_near_miss(problem, cases)) result_.findings.push_back(*finding);
  }
  std::ranges::move(format_error_findings(problem, cases), std::back_inserter(result_.findings));
}

Result GradingJob::finish() {
  if (fault_.empty() && scheduler_) catching_faults([&] { conclude(); });
  if (!fault_.empty()) {
    result_ = {result_.id, result_.language, result_.compiler};
    end_without_runs(Verdict::je, fault_);
  }
  return std::move(result_);
}

}  // namespace nonet::grading
