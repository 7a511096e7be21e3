#include "judge/contest/model/standings.hpp"

#include <strings.h>

#include <unordered_map>

namespace nonet::contest {
namespace {

// Takes submissions in order of time.
class Scorer {
 public:
  Scorer(const ContestConfig& config, const ContestState& state, const CombineGroups& combine)
      : config_(config),
        combine_(combine),
        schedule_(state.schedule),
        can_be_first_(config.problems.size(), true) {
    rows_.reserve(state.teams.size());
    for (const Team& team : state.teams) {
      row_of_[team.id] = rows_.size();
      rows_.push_back({.team = team, .cells = std::vector<Cell>(config.problems.size())});
    }
  }

  // `judgement` is null if it is pending.
  void add(const TeamSubmission& submission, const Judgement* judgement) {
    const size_t problem =
        std::ranges::find(config_.problems, submission.problem, &ListedProblem::label) -
        config_.problems.begin();
    const size_t index = row_of_.at(submission.team);
    ScoreboardRow& row = rows_[index];
    Cell& cell = row.cells.at(problem);
    if (cell.is_solved && config_.scoring == Scoring::icpc) return;
    if (judgement == nullptr) {
      ++cell.pending;
      can_be_first_[problem] = false;
      return;
    }
    if (judgement->verdict == Verdict::ce) return;
    ++cell.tries;
    const Span time = schedule_.elapsed(submission.time);
    if (config_.scoring == Scoring::ioi) {
      // Each group keeps the best points that any of the team's submissions got in it.
      grading::GroupPoints& best = best_[{index, problem}];
      for (const auto& [group, points] : judgement->points)
        best[group] = std::max(best[group], points);
      const double score = best == judgement->points
                               ? judgement->score
                               : std::max(judgement->score, combine_(problem, best));
      if (score > cell.score) gain(row, cell, score, time);
    } else if (grading::passes(judgement->verdict)) {
      const auto minute = std::chrono::floor<std::chrono::minutes>(time);
      row.penalty += minute + config_.penalty * (cell.tries - 1);
      cell.is_solved = true;
      cell.is_first = can_be_first_[problem];
      can_be_first_[problem] = false;
      gain(row, cell, 1, minute);
    }
  }

  std::vector<ScoreboardRow> take_rows() { return std::move(rows_); }

 private:
  static void gain(ScoreboardRow& row, Cell& cell, double score, Span time) {
    row.score = round_points(row.score - cell.score + score);
    cell.score = score;
    cell.time = time;
    row.gains.push_back({time, row.score});
  }

  const ContestConfig& config_;
  const CombineGroups& combine_;
  const Schedule& schedule_;
  std::vector<ScoreboardRow> rows_;
  std::unordered_map<std::string_view, size_t> row_of_;
  std::vector<bool> can_be_first_;
  std::map<std::pair<size_t, size_t>, grading::GroupPoints> best_;  // by row and problem
};

void assign_ranks(std::vector<ScoreboardRow>& rows, Scoring scoring) {
  const auto rank_key = [scoring](const ScoreboardRow& row) {
    const bool is_timed = scoring == Scoring::icpc && !row.gains.empty();
    return std::tuple(-row.score, row.penalty, is_timed ? row.gains.back().time : Span());
  };
  std::ranges::sort(rows, [&](const ScoreboardRow& a, const ScoreboardRow& b) {
    if (rank_key(a) != rank_key(b)) return rank_key(a) < rank_key(b);
    const int order = ::strcasecmp(a.team.name.c_str(), b.team.name.c_str());
    return order != 0 ? order < 0 : a.team.id < b.team.id;
  });
  for (size_t at = 0; at < rows.size(); ++at) {
    const bool is_tied = at > 0 && rank_key(rows[at]) == rank_key(rows[at - 1]);
    rows[at].rank = is_tied ? rows[at - 1].rank : static_cast<int>(at + 1);
  }
}

}  // namespace

std::vector<ScoreboardRow> standings(const ContestConfig& config, const ContestState& state,
                                     const Viewer& viewer, const CombineGroups& combine) {
  std::vector<const TeamSubmission*> in_order;
  for (const TeamSubmission& submission : state.submissions) {
    if (!state.schedule.has_ended(submission.time)) in_order.push_back(&submission);
  }
  std::ranges::sort(in_order, {},
                    [](const TeamSubmission* one) { return std::pair(one->time, one->id); });
  Scorer scorer(config, state, combine);
  for (const TeamSubmission* one : in_order) {
    const bool is_known = !one->is_pending() && viewer.sees_verdict(*one, state.schedule);
    scorer.add(*one, is_known ? &*one->judgement : nullptr);
  }
  std::vector<ScoreboardRow> rows = scorer.take_rows();
  assign_ranks(rows, config.scoring);
  return rows;
}

}  // namespace nonet::contest
