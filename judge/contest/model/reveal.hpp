#pragma once

#include "judge/contest/model/standings.hpp"

namespace nonet::contest {

// The frozen scoreboard on its way to the true one. It goes from the last place up. Each step shows
// one pending cell of the current team, or moves on to the team above if it has none.
class Reveal {
 public:
  Reveal(std::vector<ScoreboardRow> frozen, const std::vector<ScoreboardRow>& thawed,
         Scoring scoring, std::chrono::minutes penalty);

  // What a step showed.
  struct Shown {
    std::string team;  // its name
    size_t problem = 0;
    bool has_gained = false;
    size_t place = 0;  // of its row afterwards, from 0
  };

  bool is_finished() const { return open_rows_ == 0; }
  std::optional<Shown> step();

  std::vector<ScoreboardRow> rows() const;
  std::string current_team() const;  // its id; "" at the end

 private:
  void add_up(ScoreboardRow& row) const;

  std::vector<ScoreboardRow> rows_;
  std::map<std::string, std::vector<Cell>> true_cells_;  // by team
  Scoring scoring_;
  std::chrono::minutes penalty_;
  size_t open_rows_;  // the rows below these are in their final places
};

}  // namespace nonet::contest
