#pragma once

#include "judge/base/formats/json.hpp"
#include "reference/game/game.hpp"

namespace nonet::game {

// All that the player may know of a game. The solution and the machine's digits are left out until
// the player presses Match.
Json player_view(const Game& game, Instant now);

}  // namespace nonet::game
