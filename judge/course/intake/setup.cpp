#include "judge/course/intake/setup.hpp"

#include <spdlog/spdlog.h>

#include "judge/base/formats/yaml.hpp"
#include "judge/base/text/unicode.hpp"
#include "judge/course/intake/assignment.hpp"
#include "judge/lms/roster/roster.hpp"

namespace nonet::course {
namespace {

void refresh(SavedFile& copy, const fs::path& named) {
  if (named.empty() && !is_file(copy.path)) return;
  const fs::path file = named.empty() ? fs::path(copy.path) : named;
  copy = {fs::absolute(file).lexically_normal(), read_file(file, yaml::file_limit)};
}

}  // namespace

Policy load_policy_and_roster(GradingSetup& setup, const fs::path& policy_file,
                              const fs::path& roster_file) {
  const SavedFile old = setup.policy;
  refresh(setup.policy, policy_file);
  if (policy_file.empty() && old.text != setup.policy.text) {
    spdlog::warn("{} has changed since this folder was last graded, and now applies",
                 to_text(fs::path(old.path)));
  }
  Policy policy = parse_policy(setup.policy.text, setup.policy.path);
  const bool names_new_roster = policy.roster != parse_policy(old.text, old.path).roster;
  refresh(setup.roster, roster_file.empty() && names_new_roster ? policy.roster : roster_file);
  if (!setup.roster.path.empty()) {
    lms::enrol(setup.roster.text, to_text(fs::path(setup.roster.path)), {});
  }
  return policy;
}

void describe_problem(GradingSetup& setup, const grading::PreparedProblem& prepared,
                      const language::Languages& languages) {
  const problem::Problem& problem = prepared.problem;
  setup.assignment = problem.id;
  setup.problem = problem.name;
  setup.title = problem.title.empty() ? problem.name : problem.title;
  setup.max_score = problem.max_score();
  setup.case_sample = sample_of_cases(problem);
  setup.fingerprint =
      to_text(Hasher().add(prepared.fingerprint.whole, setup.fail_fast, languages).finish());
  setup.nonet_build = file_stamp(own_program());
}

}  // namespace nonet::course
