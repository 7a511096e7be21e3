#pragma once

#include "judge/contest/model/config.hpp"
#include "judge/store/database.hpp"

// The teams in contest.db.
namespace nonet::contest::tables {

std::vector<Team> stored_teams(store::Database& database);
void put(store::Database& database, const Team& team);

// Applies what has changed in contest.yaml's teams since it was last read. What the jury has
// changed on its pages stays, unless the file changes the same thing later.
void follow_team_list(store::Database& database, const ContestConfig& config);

}  // namespace nonet::contest::tables
