#pragma once

#include "judge/base/os/files.hpp"
#include "judge/base/text/text.hpp"
#include "judge/base/text/time.hpp"

namespace nonet::contest {

using Span = std::chrono::milliseconds;

// The roles, and the name of the jury's account.
constexpr std::string_view team_role = "team";
constexpr std::string_view jury_role = "jury";

enum class Scoring : std::uint8_t { icpc, ioi };

struct Team {
  std::string id;  // its user name
  std::string name;
  std::string affiliation;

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
};

// Throws InputError with the file, the line and a remedy.
ContestConfig load_config(const fs::path& file);

}  // namespace nonet::contest
