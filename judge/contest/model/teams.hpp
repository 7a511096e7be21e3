#pragma once

#include "judge/base/formats/yaml.hpp"
#include "judge/contest/model/config.hpp"

namespace nonet::contest {

constexpr size_t team_limit = 2000;

// Checks a new team, also against `others`. A missing id is made from the name, and a missing name
// from the id. Throws InputError, with no file or line.
Team make_team(const Team& typed, const std::vector<Team>& others);

// The `teams` of contest.yaml: a list, or the name of a CSV file in `folder`. Throws InputError.
std::vector<Team> read_teams(const yaml::Node& node, const fs::path& folder);

}  // namespace nonet::contest
