#pragma once

#include "judge/contest/model/state.hpp"

namespace nonet::contest {

// One team's work on one problem. Under ICPC rules, tries after it is solved don't count.
struct Cell {
  int tries = 0;    // judged submissions, not counting compile errors
  int pending = 0;  // not judged, or not shown
  bool is_solved = false;
  bool is_first = false;  // no earlier submission solved it, or is still pending
  double score = 0;       // ICPC: 1 if it is solved
  Span time{};            // when the score last rose; under ICPC rules, in whole minutes

  auto operator<=>(const Cell&) const = default;
};

struct ScoreChange {
  Span time{};
  double total = 0;

  bool operator==(const ScoreChange&) const = default;
};

struct ScoreboardRow {
  int rank = 0;  // from 1; tied teams share a rank
  Team team;
  double score = 0;  // problems solved, or points
  std::chrono::minutes penalty{};
  std::vector<Cell> cells;         // in the order of the problems
  std::vector<ScoreChange> gains;  // in order of time

  bool operator==(const ScoreboardRow&) const = default;
};

// Gives a problem's score, by its index, from the points of its groups.
using CombineGroups = std::function<double(size_t problem, const grading::GroupPoints&)>;

// The ranked teams, best first; tied teams are sorted by name. A pure function of the verdicts that
// `viewer` may see, in order of submission.
std::vector<ScoreboardRow> standings(const ContestConfig& config, const ContestState& state,
                                     const Viewer& viewer, const CombineGroups& combine);

// For each submission, its team's score on its problem just after it.
std::vector<double> running_scores(const ContestConfig& config, const ContestState& state,
                                   const Viewer& viewer, const CombineGroups& combine);

// Whether `a` stands above `b` on the scoreboard.
bool stands_above(const ScoreboardRow& a, const ScoreboardRow& b, Scoring scoring);

// Numbers rows that are in order.
void assign_ranks(std::vector<ScoreboardRow>& rows, Scoring scoring);

}  // namespace nonet::contest
