#pragma once

#include "judge/base/formats/yaml.hpp"
#include "judge/contest/model/config.hpp"

namespace nonet::contest {

constexpr size_t team_limit = 2000;

// A length of time in contest.yaml, which may be 0.
Span read_span(const yaml::Node& node);

// Throws InputError, with no file or line, if it can't be a user name or is taken.
void require_free_user_name(const std::string& name, const std::vector<Team>& others);

// Whether `now` is `before` with a typing error in its name corrected. That is never so if the
// user name was given, or if a number in the name differs.
bool is_correction(const Team& before, const Team& now);

// Checks a new team, also against `others`. A missing id is made from the name, and a missing name
// from the id. Throws InputError, with no file or line.
Team make_team(const Team& typed, const std::vector<Team>& others);

// The `teams` of contest.yaml: a list, or the name of a CSV file in `folder`. Throws InputError.
std::vector<Team> read_teams(const yaml::Node& node, const fs::path& folder);

}  // namespace nonet::contest
