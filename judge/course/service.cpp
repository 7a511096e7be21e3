#include "judge/course/service.hpp"

#include <spdlog/spdlog.h>

#include "judge/base/os/interrupt.hpp"
#include "judge/course/intake/assignment.hpp"
#include "judge/course/intake/backlog.hpp"
#include "judge/course/intake/setup.hpp"
#include "judge/course/report/publish.hpp"
#include "judge/course/report/summary.hpp"
#include "judge/grading/complete.hpp"
#include "judge/lms/download/uploads.hpp"
#include "judge/report/junit.hpp"

namespace nonet::course {
namespace {

lms::Uploads find_class(const GradeRequest& request, const problem::ProblemInfo& problem,
                        const Policy& policy) {
  std::vector<fs::path> ours{request.folder,  request.junit,        problem.folder(),
                             problem.archive, request.rules.policy, request.rules.roster,
                             policy.roster};
  // A Slurm task's folder lies inside that of the whole class.
  for (fs::path above = fs::absolute(request.folder); above.has_relative_path();) {
    above = above.parent_path();
    if (CourseStore::is_in(above)) ours.push_back(above);
  }
  lms::FindOptions options;
  if (!policy.brightspace_pattern.empty()) options.brightspace_pattern = policy.brightspace_pattern;
  return lms::find_uploads(request.sources, ours, options);
}

// The folder remembers the --languages file. Grading without it could turn right programs into CE.
std::vector<fs::path> load_language_files(GradingSetup& setup, const std::string& named) {
  if (!named.empty()) {
    setup.languages_file = absolute_location(named);
  } else if (!setup.languages_file.empty() && !is_file(setup.languages_file)) {
    throw InputError(
        to_text(fs::path(setup.languages_file)) +
        " is gone, and this folder was graded with it; name its new place with --languages");
  }
  return language::language_files(named.empty() ? setup.languages_file : named);
}

void check_destinations(const GradeRequest& request, const grading::JudgeContext& context) {
  for (const fs::path& source : request.sources) context.require_hidden(source);
  context.require_hidden(request.folder);
  if (is_folder(request.junit))
    throw InputError(to_text(fs::path(request.junit)) + " is a folder; give --junit a file's name");
  if (!request.junit.empty()) make_folder(fs::absolute(request.junit).parent_path());
}

void import_uploads(CourseStore& store, GradingSetup& setup, const lms::Uploads& found,
                    const GradeRequest& request) {
  ImportResult imported;
  store.in_transaction([&] {
    // A run that was cut short is resumed, even under --no-cache.
    if (request.no_cache && setup.finished) store.invalidate_results();
    imported = import_work(store, found.uploads, request.shard);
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
  const Policy policy = load_policy_and_roster(setup, request.rules.policy, request.rules.roster);
  const lms::Uploads found = find_class(request, spec, policy);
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
  import_uploads(store, setup, found, request);
  if (hooks.grade_elsewhere)
    hooks.grade_elsewhere(store, setup, resumes, hooks.watch(setup, found.uploads.size()));
  Backlog backlog(store, context, prepared,
                  hooks.grade_elsewhere ? Reuse::same_fingerprint : Reuse::identical);
  const size_t fresh_runs = backlog.grade(hooks.watch(setup, backlog.size()));
  throw_if_interrupted();
  setup.finished = true;
  store.save(setup);

  ClassReport report = report_class(store);
  report.fresh_runs = fresh_runs;
  if (!request.junit.empty()) write_file(request.junit, report::junit_xml(report.grades.sheet));
  return report;
}

ClassReport rescore(const fs::path& folder, const RuleFiles& rules) {
  CourseStore store(folder, CourseStore::Use::change);
  GradingSetup setup = store.setup().value();
  const Policy old = parse_policy(setup.policy.text, setup.policy.path);
  const Policy policy = load_policy_and_roster(setup, rules.policy, rules.roster);
  if (policy.flags != old.flags) {
    throw InputError(to_text(fs::path(setup.policy.path)) +
                     ": its compiler flags are new, so the programs must be built again; give it "
                     "to `nonet grade` instead");
  }
  // This refuses a policy that names an unknown language.
  auto languages = language::load_languages(
      language::language_files(is_file(setup.languages_file) ? setup.languages_file : ""));
  apply_flags(policy, languages);
  store.save(setup);
  return report_class(store);
}

ClassReport report_class(CourseStore& store, const std::string& only) {
  ClassReport report{read_class_results(store)};
  report.to_review = review(store, report.grades);
  publish(store, report.grades, report.to_review,
          report.grades.setup.finished ? report.grades.index_of(only) : std::nullopt);
  report.changes = take_changes(store, report.grades);
  return report;
}

std::string absolute_location(const std::string& path) {
  return is_file(path) || is_folder(path) ? fs::absolute(path).lexically_normal().native() : path;
}

}  // namespace nonet::course
