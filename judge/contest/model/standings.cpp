#include "judge/contest/model/standings.hpp"

#include <strings.h>

#include <unordered_map>

namespace nonet::contest {
namespace {

// Takes the submissions in order of time.
class Scorer {
 public:
  Scorer(const ContestConfig& config, const ContestState& state, const Viewer& viewer,
         const CombineGroups& combine)
      : config_(config),
        combine_(combine),
        schedule_(state.schedule),
        penalty_(state.final_penalty.value_or(config.penalty)),
        running_scores_(state.submissions.size()),
        can_be_first_(config.problems.size(), true) {
    rows_.reserve(state.teams.size());
    for (const Team& team : state.teams) {
      row_of_[team.id] = rows_.size();
      rows_.push_back({.team = team, .cells = std::vector<Cell>(config.problems.size())});
    }
    std::vector<const TeamSubmission*> in_order;
    for (const TeamSubmission& submission : state.submissions) {
      if (submission.team != jury_role) in_order.push_back(&submission);
    }
    std::ranges::sort(in_order, {},
                      [](const TeamSubmission* one) { return std::pair(one->time, one->id); });
    for (const TeamSubmission* one : in_order) {
      const size_t problem =
          std::ranges::find(config.problems, one->problem, &ListedProblem::label) -
          config.problems.begin();
      const size_t index = row_of_.at(one->team);
      const bool is_known = !one->is_pending() && viewer.sees_verdict(*one, schedule_);
      add(*one, is_known ? &*one->judgement : nullptr, index, problem);
      running_scores_[one - state.submissions.data()] = rows_[index].cells.at(problem).score;
    }
  }

  std::vector<ScoreboardRow> take_rows() { return std::move(rows_); }
  std::vector<double> take_running_scores() { return std::move(running_scores_); }

 private:
  // `judgement` is null if it is pending.
  void add(const TeamSubmission& submission, const Judgement* judgement, size_t index,
           size_t problem) {
    ScoreboardRow& row = rows_[index];
    const Span time = schedule_.elapsed(submission.time) - row.team.late_start;
    if (time >= schedule_.duration() + row.team.extra_time) return;
    const bool is_ranked = row.team.is_ranked();
    Cell& cell = row.cells.at(problem);
    if (cell.is_solved && config_.scoring == Scoring::icpc) return;
    if (judgement == nullptr) {
      ++cell.pending;
      if (is_ranked) can_be_first_[problem] = false;
      return;
    }
    if (judgement->verdict == Verdict::ce) return;
    ++cell.tries;
    if (config_.scoring == Scoring::ioi) {
      // Each group keeps the best points that any of the team's submissions got in it.
      grading::GroupPoints& best = best_[{index, problem}];
      for (const auto& [group, points] : judgement->points)
        best[group] = std::max(best[group], points);
      const double score = submission.final_score ? *submission.final_score
                           : best == judgement->points
                               ? judgement->score
                               : std::max(judgement->score, combine_(problem, best));
      if (score > cell.score) gain(row, cell, score, time);
    } else if (grading::passes(judgement->verdict)) {
      const auto minute = std::chrono::floor<std::chrono::minutes>(std::max(time, Span()));
      row.penalty += minute + penalty_ * (cell.tries - 1);
      cell.is_solved = true;
      cell.is_first = can_be_first_[problem];
      if (is_ranked) can_be_first_[problem] = false;
      gain(row, cell, 1, minute);
    }
  }

  static void gain(ScoreboardRow& row, Cell& cell, double score, Span time) {
    row.score = round_points(row.score - cell.score + score);
    cell.score = score;
    cell.time = time;
    row.gains.push_back({time, row.score});
  }

  const ContestConfig& config_;
  const CombineGroups& combine_;
  const Schedule& schedule_;
  std::chrono::minutes penalty_;
  std::vector<double> running_scores_;
  std::vector<ScoreboardRow> rows_;
  std::unordered_map<std::string_view, size_t> row_of_;
  std::vector<bool> can_be_first_;
  std::map<std::pair<size_t, size_t>, grading::GroupPoints> best_;  // by row and problem
};

auto rank_key(const ScoreboardRow& row, Scoring scoring) {
  const bool is_timed = scoring == Scoring::icpc && !row.gains.empty();
  return std::tuple(-row.score, row.penalty, is_timed ? row.gains.back().time : Span());
}

}  // namespace

bool stands_above(const ScoreboardRow& a, const ScoreboardRow& b, Scoring scoring) {
  if (rank_key(a, scoring) != rank_key(b, scoring))
    return rank_key(a, scoring) < rank_key(b, scoring);
  const int order = ::strcasecmp(a.team.name.c_str(), b.team.name.c_str());
  return order != 0 ? order < 0 : a.team.id < b.team.id;
}

void assign_ranks(std::vector<ScoreboardRow>& rows, Scoring scoring) {
  for (size_t at = 0; at < rows.size(); ++at) {
    const bool is_tied = at > 0 && rank_key(rows[at], scoring) == rank_key(rows[at - 1], scoring);
    rows[at].rank = is_tied ? rows[at - 1].rank : static_cast<int>(at + 1);
  }
}

std::vector<ScoreboardRow> standings(const ContestConfig& config, const ContestState& state,
                                     const Viewer& viewer, const CombineGroups& combine) {
  std::vector<ScoreboardRow> rows = Scorer(config, state, viewer, combine).take_rows();
  std::erase_if(rows, [](const ScoreboardRow& row) { return !row.team.is_ranked(); });
  std::ranges::sort(rows, [&](auto& a, auto& b) { return stands_above(a, b, config.scoring); });
  assign_ranks(rows, config.scoring);
  return rows;
}

std::vector<double> running_scores(const ContestConfig& config, const ContestState& state,
                                   const Viewer& viewer, const CombineGroups& combine) {
  return Scorer(config, state, viewer, combine).take_running_scores();
}

}  // namespace nonet::contest
