#include "judge/course/intake/setup.hpp"

#include <spdlog/spdlog.h>

#include "judge/base/formats/sheet.hpp"
#include "judge/base/formats/yaml.hpp"
#include "judge/base/text/encoding.hpp"
#include "judge/base/text/unicode.hpp"
#include "judge/course/intake/assignment.hpp"
#include "judge/lms/roster/roster.hpp"
#include "judge/lms/roster/workbook.hpp"

namespace nonet::course {
namespace {

void refresh(SavedFile& copy, const fs::path& named) {
  if (named.empty() && !is_file(copy.path)) return;
  const fs::path file = named.empty() ? fs::path(copy.path) : named;
  copy = {fs::absolute(file).lexically_normal(), read_file(file, yaml::file_limit)};
}

// A deadline may be in AoE, but no LMS shows its times so.
void warn_of_times_without_zone(const lms::Enrolment& enrolment, const Policy& policy) {
  const auto has_no_zone = [](const lms::Student& student) {
    const auto time = parse_time(student.time);
    return time && !time->zone;
  };
  if (policy.zone.name() != "AoE" || std::ranges::none_of(enrolment.students, has_no_zone)) return;
  spdlog::warn(
      "the roster's times have no zone, so they are read as AoE, like the deadline; if they are "
      "local times, add a line such as \"zone: Europe/Oslo\" to course.yaml");
}

}  // namespace

Policy load_policy_and_roster(GradingSetup& setup, const RuleFiles& named) {
  const SavedFile old = setup.policy;
  refresh(setup.policy, named.policy);
  if (named.policy.empty() && old.text != setup.policy.text) {
    spdlog::warn("{} has changed since this folder was last graded, and now applies",
                 to_text(fs::path(old.path)));
  }
  Policy policy = parse_policy(setup.policy.text, setup.policy.path);
  warn_unless_unicode(setup.policy.text, to_text(fs::path(setup.policy.path)));
  const Policy old_policy = parse_policy(old.text, old.path);
  if (!named.encoding.empty() || policy.encoding != old_policy.encoding) {
    setup.encoding = named.encoding.empty() ? policy.encoding : named.encoding;
  } else if (setup.encoding != policy.encoding) {
    spdlog::info("using --encoding {}, which this folder remembers",
                 printable_line(setup.encoding));
  }
  const bool names_new_roster = named.roster.empty() && policy.roster != old_policy.roster;
  refresh(setup.roster, names_new_roster ? policy.roster : fs::path(named.roster));
  if (setup.roster.path.empty()) return policy;
  const std::string name = to_text(fs::path(setup.roster.path));
  std::string& text = setup.roster.text;
  text = roster_as_csv(text, name, setup.encoding);
  warn_of_times_without_zone(lms::enrol(text, name, {}, policy.date_order), policy);
  return policy;
}

std::string roster_as_csv(const std::string& bytes, const std::string& name,
                          const std::string& encoding) {
  return lms::is_workbook(bytes) ? lms::workbook_as_csv(bytes, name)
                                 : sheet::decoded(bytes, name, encoding);
}

std::vector<fs::path> load_language_files(GradingSetup& setup, const std::string& named) {
  if (!named.empty()) setup.languages_file = absolute_location(named);
  if (!named.empty() || setup.languages_file.empty()) return language::language_files(named);
  const std::string remembered = to_text(fs::path(setup.languages_file));
  if (!is_file(setup.languages_file)) {
    throw InputError(remembered +
                     " is gone, and this folder was graded with it; name its new place with "
                     "`nonet grade --languages FILE`");
  }
  spdlog::info("using --languages {}, which this folder remembers", remembered);
  return language::language_files(setup.languages_file);
}

std::string absolute_location(const std::string& path) {
  return is_file(path) || is_folder(path) ? fs::absolute(path).lexically_normal().native() : path;
}

void describe_problem(GradingSetup& setup, const grading::PreparedProblem& prepared,
                      const language::Languages& languages) {
  const problem::Problem& problem = prepared.problem;
  setup.assignment = problem.id;
  setup.problem = problem.name;
  setup.title = problem.title.empty() ? problem.name : problem.title;
  setup.rubric = problem.rubric;
  setup.max_score = problem.max_score() + problem::total_points(problem.rubric);
  setup.case_sample = sample_of_cases(problem);
  setup.fingerprint =
      to_text(Hasher().add(prepared.fingerprint.whole, setup.fail_fast, languages).finish());
  setup.nonet_build = file_stamp(own_program());
}

}  // namespace nonet::course
