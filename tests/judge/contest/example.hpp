#pragma once

#include <gmock/gmock.h>

#include "judge/contest/model/standings.hpp"

namespace nonet::contest {

using namespace std::chrono_literals;
using testing::ElementsAre;
using testing::HasSubstr;

inline double sum_of_groups(size_t /*problem*/, const grading::GroupPoints& points) {
  double sum = 0;
  for (const auto& [group, earned] : points) sum += earned;
  return round_points(sum);
}

inline Judgement judged(Verdict verdict, const grading::GroupPoints& points) {
  return {1, verdict, points, sum_of_groups(0, points)};
}

// Five hours, of which the last is frozen; problems A and B; teams ada, bo and cy.
struct Example {
  static constexpr Instant start{1'800'000'000s};

  TeamSubmission& send(const std::string& team, const std::string& problem, Span time,
                       std::optional<Verdict> verdict, const grading::GroupPoints& points = {}) {
    TeamSubmission one{std::ssize(state.submissions) + 1, team, problem, "c", "", start + time};
    if (verdict) one.judgement = judged(*verdict, points);
    return state.submissions.emplace_back(one);
  }

  ContestConfig config{.id = "example",
                       .start = start,
                       .duration = 5h,
                       .freeze = 1h,
                       .problems = {{"A"}, {"B"}},
                       .teams = {{"ada", "ada"}, {"bo", "bo"}, {"cy", "cy"}}};
  ContestState state{{start, 5h, 1h}, config.teams};
};

}  // namespace nonet::contest
