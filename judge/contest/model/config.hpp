#pragma once

#include "judge/base/os/files.hpp"
#include "judge/base/text/text.hpp"
#include "judge/base/text/time.hpp"

namespace nonet::contest {

using Span = std::chrono::milliseconds;

// The roles. The second is also the jury's main account, and the team of its submissions.
constexpr std::string_view team_role = "team";
constexpr std::string_view jury_role = "jury";

enum class Scoring : std::uint8_t { icpc, ioi };

struct Team {
  std::string id;  // its user name
  std::string name;
  std::string affiliation;
  bool is_hidden = false;        // it takes part, off the scoreboard
  bool is_disqualified = false;  // it is off the scoreboard, and can't submit
  Span extra_time{};
  Span late_start{};  // its start and its end both come this much later

  bool is_ranked() const { return !is_hidden && !is_disqualified; }
  bool operator==(const Team&) const = default;
};

struct ListedProblem {
  std::string label;
  std::string path;    // from the working folder, or the name of a bundled problem
  std::string colour;  // "#rrggbb"
  std::string place;
};

// contest.yaml. docs/contests.md describes the keys.
struct ContestConfig {
  std::string id;
  std::string title;
  std::optional<Instant> start;
  Span duration{};
  Span freeze{};
  Scoring scoring = Scoring::icpc;
  std::chrono::minutes penalty{20};
  bool is_practice = false;
  bool starts_warm = false;
  Words languages;  // empty: all that are installed
  std::string languages_place;
  Bytes source_limit = kibibytes(256);
  int submissions_per_minute = 20;
  std::vector<ListedProblem> problems;
  std::vector<Team> teams;
  Words jurors;        // with accounts of their own, beside "jury"
  fs::path link_root;  // a package's links may lead anywhere in it
};

constexpr Span longest_span = std::chrono::hours(24 * 366);

// Throws InputError with the file, the line and a remedy.
ContestConfig load_config(const fs::path& file);

}  // namespace nonet::contest
