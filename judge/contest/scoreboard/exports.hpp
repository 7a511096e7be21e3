#pragma once

#include "judge/contest/scoreboard/scoreboard.hpp"

namespace nonet::contest {

std::string standings_csv(const ContestConfig& config, const std::vector<ScoreboardRow>& rows);

// One file that needs no other and no script: the board, and the leaders' scores over time.
std::string standings_html(const ContestConfig& config, const Schedule& schedule,
                           const Scoreboard& board);

}  // namespace nonet::contest
