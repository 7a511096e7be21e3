#pragma once

#include "judge/base/formats/yaml.hpp"
#include "judge/base/text/time.hpp"
#include "judge/course/store/records.hpp"
#include "judge/language/language.hpp"
#include "judge/lms/download/dates.hpp"
#include "judge/source/banned.hpp"

namespace nonet::course {

// A number of points, or a fraction of the maximum.
struct Amount {
  double value = 0;
  bool is_share = false;

  double of(double max_score) const { return is_share ? value * max_score : value; }
};

struct LateRule {
  Duration grace{};
  std::optional<Amount> penalty;  // none: lateness is only recorded
  std::optional<Duration> per;    // none: it is taken once
  std::optional<Amount> cap;
  int free_days = 0;  // for each student, in all the assignments together
};

struct Bans {
  source::BannedNames names;
  std::optional<Amount> penalty;  // none: the work is held
};

// A course.yaml. configs/course.yaml describes the keys.
struct Policy {
  Zone zone = Zone::local();
  std::optional<Instant> deadline;
  LateRule late;
  Words languages;  // empty: any
  std::map<std::string, Words> flags;
  Bans banned;
  fs::path roster;
  std::string brightspace_pattern;
  std::map<std::string, std::string> language_places;  // where each language's id is written
  lms::DateOrder date_order = lms::DateOrder::unknown;
  std::string encoding;
  bool grades_commit_before_deadline = false;  // of a git clone; if not, its last commit
};

// `file` is its name in messages, and where a roster's path starts from. Throws InputError.
Policy parse_policy(std::string_view text, const fs::path& file);
Policy load_policy(const fs::path& file);
Policy policy_of(const GradingSetup& setup);

// For a file that has a policy's keys among others. It ignores those others.
Words policy_keys();
Policy read_policy(const yaml::Node& root, const fs::path& folder);

// Adds the policy's compiler flags. Throws InputError if it names a language that is not there.
void apply_flags(const Policy& policy, language::Languages& languages);

}  // namespace nonet::course
