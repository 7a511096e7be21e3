#pragma once

#include "judge/web/accounts.hpp"
#include "reference/game/game.hpp"

namespace nonet::game {

struct BestScore {
  std::string player;
  int score = 0;
  Elapsed time{};
};

// Every game, in SQLite. Threads may share it, and a change is on the disk before its call returns.
class GameStore {
 public:
  explicit GameStore(const fs::path& file);

  std::optional<Game> latest(const web::User& player);

  // Throws IllegalMove if the player has a game that is not yet matched.
  Game add(const web::User& player, Game game);

  // Applies `move` to the player's latest game, in one transaction. Throws IllegalMove if
  // that game is not `id`.
  Game change(const web::User& player, std::int64_t id, const std::function<void(Game&)>& move);

  // Each player's best matched game, best first. Of equal scores the quicker wins.
  std::vector<BestScore> best_scores(Level level);

 private:
  store::Database database_;
};

}  // namespace nonet::game
