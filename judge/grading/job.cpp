#include "judge/grading/job.hpp"

#include <spdlog/spdlog.h>

#include "judge/base/text/unicode.hpp"
#include "judge/grading/diagnosis/near_miss.hpp"
#include "judge/grading/diagnosis/refused.hpp"
#include "judge/grading/scoring/score.hpp"
#include "judge/grading/tools/assemble.hpp"
#include "judge/language/partial_program.hpp"
#include "judge/problem/model/package.hpp"
#include "judge/submission/unpack/read.hpp"

namespace nonet::grading {
namespace {

constexpr size_t largest_batch = 64;

void add_finding(std::vector<Finding>& all, const std::optional<Finding>& one) {
  if (one && std::ranges::count(all, one->message, &Finding::message) == 0) all.push_back(*one);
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
  const std::string entry_point =
      entry == prepared_.options.entry_points.end() ? "" : entry->second;
  std::map<size_t, language::Recipe> recipes;
  for (const size_t target : prepared_.problem.selected_targets()) {
    const language::Recipe& recipe = recipes[target] =
        assemble(prepared_.problem, work, context_.languages, {target, entry_point});
    add_new(result_.repairs, recipe.repairs);
    if (recipe.language != nullptr && result_.language.empty())
      result_.language = recipe.language->id;
    if (recipe.held) return end_without_runs(Verdict::held, for_staff(*recipe.held));
  }
  prepared_.throw_if_broken();
  if (const auto& limit = prepared_.problem.code_limit; limit && size > *limit) {
    result_.compiler_output =
        "The source code is over the problem's limit of " + to_text(*limit) + ".\n";
    return end_without_runs(Verdict::ce, "its source code is too long");
  }

  CaseResults known(prepared_.problem.cases.size());
  for (auto& [index, recipe] : recipes) {
    TargetJob& target = targets_.emplace_back(context_, prepared_, index, std::move(recipe));
    CaseResults own = target.cache().known_results();
    for (size_t at = 0; at < known.size(); ++at) {
      if (target.has_case(prepared_.problem.cases[at])) known[at] = std::move(own[at]);
    }
  }
  result_.compiler = context_.compiler.toolchain(*targets_.front().recipe().language).version;
  scheduler_.emplace(prepared_.problem, prepared_.options.fail_fast, std::move(known));
  build_targets();
}

// A program that does not build costs only the groups that run it.
void GradingJob::build_targets() {
  using Status = language::Program::Status;
  const bool has_cases_to_run = scheduler_->has_work();
  Words outputs;
  for (TargetJob& target : targets_) {
    if (has_cases_to_run || !target.cache().compiler_output()) target.build();
    add_new(outputs, {target.compiler_output()});
  }
  result_.compiler_output = join(outputs, "");
  for (TargetJob& target : targets_) {
    if (!target.has_failed_to_build()) continue;
    const auto timing_guard = context_.timing_lock.together();
    prepared_.source_check.require_sound(*target.recipe().language);
    prepared_.source_check.require_target_builds(target.index(), target.recipe());
    if (target.build().status == Status::ambiguous) return end_as_not_built(target.build());
    add_finding(result_.findings, target.compile_hint());
  }
  if (std::ranges::all_of(targets_, &TargetJob::has_failed_to_build))
    end_as_not_built(targets_.front().build());
}

void GradingJob::end_as_not_built(const language::Program& program) {
  using Status = language::Program::Status;
  if (program.status != Status::rejected) result_.findings.clear();
  if (program.status == Status::ambiguous) {
    return end_without_runs(Verdict::held,
                            "it has more than one main; keep only the program to grade");
  }
  if (program.status == Status::too_large) {
    return end_without_runs(Verdict::mle, "its global variables take gigabytes, and the limit is " +
                                              to_text(prepared_.problem.limits.memory));
  }
  end_without_runs(Verdict::ce, "it does not compile");
}

TargetJob& GradingJob::target_of(const problem::Case& one) {
  return *std::ranges::find_if(targets_,
                               [&](const TargetJob& target) { return target.has_case(one); });
}

// The target of the first case that failed when it was run; or else the first of all.
TargetJob& GradingJob::first_failed_target() {
  const CaseResults& cases = scheduler_->results();
  for (size_t index = 0; index < cases.size(); ++index) {
    const problem::Case& one = prepared_.problem.cases[index];
    if (cases[index] && !passes(cases[index]->verdict) && cases[index]->verdict != Verdict::ce &&
        !cases[index]->finding && !prepared_.problem.groups[one.group].advisory) {
      return target_of(one);
    }
  }
  return targets_.front();
}

void GradingJob::work(const std::function<void()>& on_step) {
  if (!has_work()) return;
  catching_faults([&] {
    TargetJob* target = nullptr;
    std::unique_ptr<Evaluator> evaluator;
    // A batch grows while the program is quick, so that a slow one's cases are shared out evenly.
    for (auto taken = scheduler_->take(1); !taken.empty();) {
      auto cases =
          mapped(taken, [&](const size_t index) { return &prepared_.problem.cases[index]; });
      if (target == nullptr || !target->has_case(*cases.front())) {
        target = &target_of(*cases.front());
        evaluator = target->make_evaluator();
      }
      cases.erase(
          std::ranges::find_if_not(cases, [&](const auto* one) { return target->has_case(*one); }),
          cases.end());
      const bool may_be_warm =
          target->warm() != nullptr && !target->warm()->policy().is_distrusted();
      std::vector<CaseResult> results = evaluator->run_some(cases);
      const size_t next_size =
          is_limit(results.back().verdict) ? 1 : std::min(largest_batch, 2 * results.size());
      deliver(*target, taken, std::move(results), may_be_warm);
      taken = scheduler_->take(next_size);
      on_step();
    }
  });
}

// Once warm results are distrusted, the submission is graded again from its first case.
void GradingJob::deliver(TargetJob& target, const std::vector<size_t>& taken,
                         std::vector<CaseResult> results, bool may_be_warm) {
  const std::scoped_lock lock(mutex_);
  const auto restart_if_distrusted = [&] {
    for (TargetJob& one : targets_) {
      if (one.warm() != nullptr && one.warm()->policy().is_distrusted() &&
          distrusted_.insert(&one).second)
        scheduler_->restart();
    }
  };
  restart_if_distrusted();
  if (may_be_warm && distrusted_.contains(&target)) results.clear();
  scheduler_->deliver(taken, std::move(results));
  // A warm time is partly an estimate, and nobody is held because of an estimate.
  for (TargetJob& one : targets_) {
    if (one.warm() != nullptr && scheduler_->has_spent_total())
      one.warm()->policy().distrust("it comes near limits.total");
  }
  restart_if_distrusted();
}

void GradingJob::note_start() {
  for (const TargetJob& target : targets_) {
    if (!result_.start) result_.start = target.start();
  }
  if (!result_.start) return;
  const Start& start = *result_.start;
  spdlog::debug("{}: {} start{}{}", printable_line(result_.id),
                enum_names(start.mode).at(static_cast<size_t>(start.mode)),
                start.reason.empty() ? "" : ", because ", start.reason);
}

// Takes the diagnosis from the cache, or else leaves it for later.
void GradingJob::plan_diagnosis(TargetJob& target) {
  const auto& hinted = prepared_.options.hinted;
  const bool wants_hints =
      prepared_.problem.hints != problem::Hints::none && (!hinted || contains(*hinted, result_.id));
  const bool can_rerun = !target.target().tests && prepared_.problem.has_plain_runs();
  if (target.has_failed_to_build() || (!can_rerun && !wants_hints)) return;
  CaseResults cases = target.own_part(scheduler_->results());
  // Such a case has failed for a reason that a plain run does not show.
  for (auto& one : cases) {
    if (one && one->finding) one.reset();
  }
  if (std::ranges::none_of(cases, [](const auto& one) { return one && !passes(one->verdict); }))
    return;
  const Digest key = Hasher().add(target.cache().findings_key(cases), wants_hints).finish();
  if (const auto known = context_.cache.get_value<std::vector<Finding>>(key))
    return add_diagnosis(result_.findings, *known);
  undiagnosed_ = {target.index(),   target.recipe(), target.build(),
                  std::move(cases), wants_hints,     key};
  result_.awaits_diagnosis = true;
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
void GradingJob::require_sound_driver(const TargetJob& target) {
  const language::Recipe& recipe = target.recipe();
  if (recipe.staff_files.empty() || target.target().tests || passes(result_.verdict)) return;
  const CaseResults cases = target.own_part(scheduler_->results());
  const auto crash = std::ranges::find_if(
      cases, [](const auto& one) { return one && one->verdict == Verdict::rte; });
  if (crash == cases.end() && result_.cases_passed > 0) return;
  const auto timing_guard = context_.timing_lock.together();
  if (is_script(*recipe.language)) prepared_.source_check.require_sound(*recipe.language);
  if (crash != cases.end()) {
    prepared_.source_check.require_reference_runs(*recipe.language,
                                                  prepared_.problem.cases[crash - cases.begin()]);
  }
}

void GradingJob::conclude() {
  const problem::Problem& problem = prepared_.problem;
  const CaseResults& cases = scheduler_->results();
  const TargetJob& failed = first_failed_target();
  const auto refusal =
      refusal_behind_failure(problem, failed.recipe(), cases, context_.sandbox.mode());
  if (refusal) {
    score(problem, blamed_on(*refusal, cases), result_);
  } else {
    score(problem, cases, result_);
  }
  result_.fresh_runs = scheduler_->fresh_runs();
  note_start();
  // A runtime that can't start fails every case. That must not look like the student's fault.
  if (result_.fresh_runs > 0 && result_.cases_passed == 0)
    context_.compiler.check(*failed.recipe().language);
  require_sound_driver(failed);
  for (TargetJob& target : targets_) {
    if (result_.fresh_runs > 0 && !target.has_failed_to_build()) target.save_results(cases);
  }

  if (scheduler_->ran_out_of_time()) {
    for (GroupResult& group : result_.groups) {
      if (group.cases_run < group.cases && passes(group.verdict)) group.verdict = Verdict::held;
    }
    return hold(fmt::format(
        "it used up limits.total ({}) after passing {} of {}; raise that limit and grade again",
        to_text(problem.total), result_.cases_passed, count_of(problem.selected_cases(), "case")));
  }
  if (refusal && !passes(result_.verdict)) return explain_refusal(*refusal);
  add_findings();
}

void GradingJob::add_findings() {
  const problem::Problem& problem = prepared_.problem;
  const CaseResults& cases = scheduler_->results();
  for (const auto& one : cases) {
    if (one && one->finding &&
        std::ranges::count(result_.findings, one->finding->code, &Finding::code) == 0)
      result_.findings.push_back(*one->finding);
  }
  if (result_.findings.empty()) {
    if (auto finding = explain_near_miss(problem, cases)) result_.findings.push_back(*finding);
  }
  std::ranges::move(format_error_findings(problem, cases), std::back_inserter(result_.findings));
  if (prepared_.options.diagnose && !passes(result_.verdict)) plan_diagnosis(first_failed_target());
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
