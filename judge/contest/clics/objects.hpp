#pragma once

#include "judge/base/formats/json.hpp"
#include "judge/contest/judging/problems.hpp"

// A contest as the objects of the CLICS Contest API, version 2026-01.
namespace nonet::contest::clics {

std::string absolute_time(Instant time);
std::string relative_time(Span span);

// Without its rank.
Json scoreboard_row(const ContestConfig& config, const ScoreboardRow& row);

// The judgement type that the event feed gives to a program that fails and still earns points.
constexpr std::string_view partly_accepted = "PA";

// What one viewer sees at one moment.
struct View {
  const ContestConfig& config;
  const ProblemSet& problem_set;
  const ContestState& state;
  Viewer viewer;
  Instant time;

  Json access() const;
  Json contest() const;
  Json contest_state() const;
  Json judgement_types() const;
  Json languages() const;
  Json problems() const;
  Json teams() const;
  Json submissions() const;
  Json judgements() const;

  bool sees(const TeamSubmission& one) const { return viewer.sees_team(one.team, state); }
  // Since its team's own start.
  Span contest_time(const TeamSubmission& one) const {
    return state.schedule_of(one.team).elapsed(one.time);
  }
  Json submission(const TeamSubmission& one) const;
  Json judgement(const TeamSubmission& one) const;
  // "SUBMISSION-NUMBER", or "" if the viewer sees no verdict. It reveals nothing about other
  // submissions.
  std::string judgement_id(const TeamSubmission& one) const;
};

struct Collection {
  std::string_view name;
  Json (View::*items)() const;
};

// Each comes after those that it refers to. The first three are the contest's configuration.
constexpr std::array<Collection, 6> collections{{{"judgement-types", &View::judgement_types},
                                                 {"languages", &View::languages},
                                                 {"problems", &View::problems},
                                                 {"teams", &View::teams},
                                                 {"submissions", &View::submissions},
                                                 {"judgements", &View::judgements}}};

}  // namespace nonet::contest::clics
