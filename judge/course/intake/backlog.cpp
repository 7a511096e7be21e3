#include "judge/course/intake/backlog.hpp"

#include "judge/base/os/interrupt.hpp"
#include "judge/course/grades/class_records.hpp"
#include "judge/grading/tools/assemble.hpp"

namespace nonet::course {
namespace {

constexpr size_t few_failure_limit = 3;

Words few_failures_of(const problem::Problem& problem, const grading::CaseResults& cases) {
  Words labels;
  size_t passed = 0;
  for (size_t index = 0; index < cases.size(); ++index) {
    const problem::Group& group = problem.groups[problem.cases[index].group];
    if (!group.selected || group.advisory) continue;
    if (!cases[index]) continue;
    if (grading::passes(cases[index]->verdict)) {
      ++passed;
    } else {
      if (labels.size() == few_failure_limit) return {};
      labels.push_back(problem.label(problem.cases[index]));
    }
  }
  // With most cases skipped, nobody knows whether it passes the rest.
  const bool passes_the_rest = passed >= labels.size() && 2 * passed >= problem.selected_cases();
  return passes_the_rest ? labels : Words();
}

FailedCases failed_cases_of(const problem::Problem& problem, const grading::CaseResults& cases) {
  Words labels;
  for (size_t index = 0; index < cases.size(); ++index) {
    const problem::Case& one = problem.cases[index];
    if (cases[index] && !grading::passes(cases[index]->verdict) &&
        !problem.groups[one.group].advisory)
      labels.push_back(problem.label(one));
  }
  if (labels.empty()) return {};
  return {to_text(Hasher().add(labels).finish()), first_few(labels)};
}

std::vector<submission::Upload> uploads_of(CourseStore& store,
                                           const std::vector<StoredSubmission>& all) {
  return mapped(all, [&](const StoredSubmission& work) {
    return submission::Upload{.id = work.id,
                              .open = [&store, work] { return store.submission_of(work); }};
  });
}

std::vector<StoredSubmission> graded_work(CourseStore& store) {
  std::vector<StoredSubmission> all;
  for (const StudentRecord& entry : read_entries(store).entries) {
    if (entry.latest_bundle != no_work) all.push_back(entry.work);
  }
  return all;
}

}  // namespace

std::vector<submission::Upload> stored_uploads(CourseStore& store) {
  return uploads_of(store, graded_work(store));
}

bool gives_stored_results(CourseStore& store, grading::JudgeContext& context,
                          const grading::PreparedProblem& prepared) {
  const std::vector<StoredSubmission> all = graded_work(store);
  const std::vector<grading::Result> results =
      grading::grade(context, prepared, uploads_of(store, all));
  return std::ranges::equal(all, results, [&](const auto& work, const grading::Result& fresh) {
    const auto stored = store.outcome(work);
    return stored && stored->result.verdict == fresh.verdict &&
           stored->result.score == fresh.score && stored->result.max_score == fresh.max_score;
  });
}

Backlog::Backlog(CourseStore& store, grading::JudgeContext& context,
                 const grading::PreparedProblem& prepared, Reuse reuse)
    : store_(store),
      context_(context),
      prepared_(prepared),
      fingerprint_(store.setup().value().fingerprint) {
  for (StudentRecord& entry : read_entries(store).entries)
    add_if_out_of_date(std::move(entry), reuse);
}

Backlog::Backlog(CourseStore& store, grading::JudgeContext& context,
                 const grading::PreparedProblem& prepared, Reuse reuse, const std::string& id,
                 std::string fingerprint)
    : store_(store),
      context_(context),
      prepared_(prepared),
      fingerprint_(std::move(fingerprint)),
      workers_(1) {
  add_if_out_of_date(read_entry(store, id), reuse);
}

void Backlog::add_if_out_of_date(StudentRecord entry, Reuse reuse) {
  throw_if_interrupted();
  if (entry.latest_bundle == no_work) return;
  const auto key = store_.outcome_key(entry.work, fingerprint_);
  if (key && reuse == Reuse::same_fingerprint) return;
  if (key && !key->empty() && (reuse == Reuse::finished || *key == key_of(entry.work))) return;
  work_.push_back(std::move(entry.work));
}

std::string Backlog::key_of(const StoredSubmission& work) {
  if (!prepared_.fault.empty()) return "";
  const language::Recipe recipe =
      grading::assemble(prepared_.problem, store_.submission_of(work), context_.languages);
  Hasher key;
  key.add(prepared_.result_key(), context_.sandbox.mode(), file_stamp(own_program()),
          recipe.repairs, recipe.held);
  try {
    if (!recipe.held) key.add(context_.compiler.key(recipe));
  } catch (const JudgeError&) {
    return "";  // Grading will meet the same fault, and report it.
  }
  return to_text(key.finish());
}

size_t Backlog::grade(const grading::ProgressListener& on_progress,
                      const GradesListener& on_grades) {
  if (work_.empty()) return 0;
  const auto uploads = uploads_of(store_, work_);
  const auto save = [&](size_t index, const grading::Result& result,
                        const grading::CaseResults& cases) {
    throw_if_interrupted();
    const bool is_final = result.verdict != grading::Verdict::je && !result.awaits_diagnosis &&
                          (prepared_.options.diagnose || grading::passes(result.verdict));
    store_.save(StoredResult{
        work_[index].bundle, fingerprint_, is_final ? key_of(work_[index]) : "", result,
        few_failures_of(prepared_.problem, cases), failed_cases_of(prepared_.problem, cases)});
  };
  const auto save_findings = [&](size_t index, const grading::Result& result) {
    throw_if_interrupted();
    StoredResult stored = store_.outcome(work_[index]).value();
    stored.result.findings = result.findings;
    stored.key = key_of(work_[index]);
    store_.save(stored);
  };
  size_t fresh_runs = 0;
  for (const auto& result : grading::grade(context_, prepared_, uploads, on_progress, save,
                                           workers_, {on_grades, save_findings})) {
    fresh_runs += result.fresh_runs;
  }
  return fresh_runs;
}

}  // namespace nonet::course
