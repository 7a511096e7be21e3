#include "judge/course/service.hpp"

#include <spdlog/spdlog.h>

#include "judge/base/os/interrupt.hpp"
#include "judge/base/text/encoding.hpp"
#include "judge/course/intake/assignment.hpp"
#include "judge/course/intake/backlog.hpp"
#include "judge/course/intake/git_clones.hpp"
#include "judge/course/intake/renamed_work.hpp"
#include "judge/course/report/gradebook_grades.hpp"
#include "judge/course/report/publish.hpp"
#include "judge/course/report/summary.hpp"
#include "judge/grading/complete.hpp"
#include "judge/lms/download/uploads.hpp"
#include "judge/report/junit.hpp"

namespace nonet::course {
namespace {

lms::Uploads find_class(const GradeRequest& request, const problem::ProblemInfo& problem,
                        const Policy& policy, const std::string& encoding) {
  std::vector<fs::path> ours{request.folder,  request.junit,        problem.folder(),
                             problem.archive, request.rules.policy, request.rules.roster,
                             policy.roster};
  // A Slurm task's folder lies inside that of the whole class.
  for (fs::path above = fs::absolute(request.folder); above.has_relative_path();) {
    above = above.parent_path();
    if (CourseStore::is_in(above)) ours.push_back(above);
  }
  lms::FindOptions options{.encoding = encoding};
  if (!policy.brightspace_pattern.empty()) options.brightspace_pattern = policy.brightspace_pattern;
  return lms::find_uploads(request.sources, ours, options);
}

void warn_of_time_faults(const ClassResults& grades) {
  for (const std::string& line : time_faults(grades)) spdlog::warn("{}", line);
}

void check_destinations(const GradeRequest& request, const grading::JudgeContext& context) {
  for (const fs::path& source : request.sources) context.require_hidden(source);
  context.require_hidden(request.folder);
  if (is_folder(request.junit))
    throw InputError(to_text(fs::path(request.junit)) + " is a folder; give --junit a file's name");
  if (!request.junit.empty()) make_folder(fs::absolute(request.junit).parent_path());
}

// `old_ids` are what the uploads were called in the encoding that the folder was last graded with.
void import_uploads(CourseStore& store, GradingSetup& setup, const lms::Uploads& found,
                    const Words& old_ids, const GradeRequest& request) {
  if (setup.encoding.empty()) {
    warn_of_assumed_encoding(found.legacy_archives, "code page 437");
    warn_of_assumed_encoding(found.legacy_names);
  }
  ImportResult imported;
  store.in_transaction([&] {
    if (!old_ids.empty()) {
      drop_misread_ids(store, old_ids, mapped(found.uploads, &submission::Upload::id));
    }
    setup.uploads_encoding = setup.encoding;
    // A run that was cut short is resumed, even under --no-cache.
    if (request.no_cache && setup.finished) store.invalidate_results();
    imported = import_work(store, found.uploads, request.shard, setup.encoding);
    setup.uploads = imported.uploads;
    setup.ignored = found.ignored;
    setup.finished = false;
    store.save(setup);
  });
  for (const std::string& note : found.notes) spdlog::info("{}", note);
  if (imported.kept > 0)
    spdlog::info("keeping {} from earlier downloads", count_of(imported.kept, "submission"));
  if (!imported.older.empty()) spdlog::warn("{}", older_warning(imported.older));
}

}  // namespace

ClassReport grade_class(const GradeRequest& request, const GradeHooks& hooks) {
  const problem::ProblemSpec spec = request.problem.load();
  const std::optional<GradingSetup> old = CourseStore::setup_in(request.folder);
  GradingSetup setup = old.value_or(GradingSetup{.finished = true});
  const Policy policy = load_policy_and_roster(setup, request.rules);
  lms::Uploads found = find_class(request, spec, policy, setup.encoding);
  Words old_ids;
  if (old && old->uploads_encoding != setup.encoding) {
    old_ids = mapped(find_class(request, spec, policy, old->uploads_encoding).uploads,
                     &submission::Upload::id);
  }
  grading::JudgeSettings settings = request.settings;
  settings.language_files = load_language_files(setup, request.languages_file);
  if (!request.no_cache) settings.cache_folder = Cache::default_folder();
  grading::JudgeContext context(settings);
  apply_flags(policy, context.languages);
  context.warn_of_weak_isolation();
  check_destinations(request, context);

  const problem::Problem problem = grading::complete(context, spec);
  const grading::PreparedProblem prepared(context, problem, {request.fail_fast});
  setup.location = absolute_location(request.problem.name);
  const std::string& link_root = request.problem.link_root;
  setup.link_root = link_root.empty() ? "" : absolute_location(link_root);
  setup.groups = request.problem.groups;
  setup.fail_fast = request.fail_fast;
  setup.sandbox = sandbox::to_text(context.sandbox.mode());
  setup.has_listener = context.sandbox.has_listener();
  setup.shard = request.shard.number;
  setup.shards = request.shard.count;
  describe_problem(setup, prepared, context.languages);
  if (old) require_same_assignment(request.folder, *old, setup);

  const bool resumes = !setup.finished;
  CourseStore store(request.folder, CourseStore::Use::create);
  read_git_clones(found.uploads, policy, store, context);
  if (hooks.grade_elsewhere) require_one_commit_cutoff(found.uploads, policy);
  import_uploads(store, setup, found, old_ids, request);
  if (hooks.grade_elsewhere)
    hooks.grade_elsewhere(store, setup, resumes, hooks.watch(setup, found.uploads.size()));
  Backlog backlog(store, context, prepared,
                  hooks.grade_elsewhere ? Reuse::same_fingerprint : Reuse::identical);
  const auto publish_grades = [&](size_t undiagnosed) {
    setup.finished = true;
    store.save(setup);
    const ClassResults grades = read_class_results(store);
    publish(store, grades, review(store, grades), std::nullopt);
    if (hooks.on_grades) hooks.on_grades(undiagnosed);
    return hooks.watch(setup, undiagnosed);
  };
  const size_t fresh_runs = backlog.grade(hooks.watch(setup, backlog.size()), publish_grades);
  throw_if_interrupted();
  setup.finished = true;
  store.save(setup);

  ClassReport report = report_class(store);
  report.fresh_runs = fresh_runs;
  warn_of_time_faults(report.grades);
  if (!request.junit.empty()) write_file(request.junit, report::junit_xml(report.grades.sheet));
  return report;
}

ClassReport rescore(const fs::path& folder, const RuleFiles& rules) {
  CourseStore store(folder, CourseStore::Use::change);
  GradingSetup setup = store.setup().value();
  const Policy old = policy_of(setup);
  const Policy policy = load_policy_and_roster(setup, rules);
  if (policy.flags != old.flags) {
    throw InputError(to_text(fs::path(setup.policy.path)) +
                     ": its compiler flags are new, so the programs must be built again; give it "
                     "to `nonet grade` instead");
  }
  if (policy.languages != old.languages) {
    // This refuses a policy that names an unknown language.
    auto languages = language::load_languages(load_language_files(setup, ""));
    apply_flags(policy, languages);
  }
  store.save(setup);
  if (setup.encoding != setup.uploads_encoding) {
    spdlog::warn("the new encoding applies only to the roster, until you run `nonet grade` again");
  }
  ClassReport report = report_class(store);
  warn_of_time_faults(report.grades);
  return report;
}

ClassReport report_class(CourseStore& store, const std::string& only) {
  ClassReport report{read_class_results(store)};
  report.to_review = review(store, report.grades);
  publish(store, report.grades, report.to_review,
          report.grades.setup.finished ? report.grades.index_of(only) : std::nullopt);
  report.changes = take_changes(store, report.grades);
  return report;
}

}  // namespace nonet::course
