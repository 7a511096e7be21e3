#pragma once

#include <set>

#include "judge/base/text/refusal.hpp"
#include "judge/contest/model/schedule.hpp"
#include "judge/grading/scoring/score_tree.hpp"

namespace nonet::contest {

using grading::to_text;
using grading::Verdict;

struct Judgement {
  int number = 0;  // among its submission's, from 1
  Verdict verdict = Verdict::je;
  grading::GroupPoints points;  // they need not add up to the score: the score tree combines them
  double score = 0;
  Instant started;
  Instant ended;
  Span slowest{};
  bool is_by_hand = false;
  bool is_explained = false;  // its findings have been looked for

  // False for JE and for a held verdict: the submission is then still pending.
  bool counts() const { return verdict != Verdict::je && verdict != Verdict::held; }
};

struct TeamSubmission {
  std::int64_t id = 0;  // from 1, with no gaps
  std::string team;
  std::string problem;  // its label
  std::string language;
  std::string entry_point;
  Instant time;
  std::optional<Judgement> judgement;
  int judgements = 0;        // how many were made, including old ones
  std::int64_t rejudge = 0;  // the id of the request that added it to the open rejudge, or 0
  std::optional<Judgement> proposal;  // the rejudge's result, not yet applied
  std::optional<double> final_score;  // its running score, kept when the results became final

  bool is_pending() const { return !judgement || !judgement->counts(); }
  bool needs_jury() const { return judgement && !judgement->counts(); }
};

// A team's question, or, with no team and no question, an announcement.
struct Clarification {
  std::int64_t id = 0;
  std::string team;
  std::string problem;  // or ""
  std::string question;
  std::string answer;
  bool is_public = false;
  Instant time;  // of the answer if there is one, or else of the question
};

// Something that a juror did.
struct LogEntry {
  Instant time;
  std::string user;
  std::string address;
  std::string subject;  // "clock", "team/ada", ...; empty if no page can be out of date about it
  std::string request_key;  // the same for a form that is sent again
  std::string text;
  std::string next_page;
};

// All of a contest at one moment, except sources and reports.
struct ContestState {
  Schedule schedule;
  std::vector<Team> teams;
  std::vector<TeamSubmission> submissions;
  std::vector<Clarification> clarifications;

  // These counters start from the clock, so a restart is a change too.
  std::int64_t revision = 0;         // rises with any change
  std::int64_t common_revision = 0;  // rises with a change that all teams see
  // Each rises with a change that its team sees.
  std::map<std::string, std::int64_t> team_revisions;

  std::vector<LogEntry> log;
  std::optional<std::chrono::minutes> final_penalty;
  std::set<std::string> unranked;  // the teams that are off the scoreboard, and the jury

  void note_teams();                                  // must follow any change to `teams`
  Schedule schedule_of(std::string_view team) const;  // the contest's, if there is no such team
  const Team* find_team(std::string_view id) const;
  const TeamSubmission* find_submission(std::string_view id) const;
};

// Who is asking. These are the rules on who sees what; pages, streams and the API all go by them.
struct Viewer {
  bool is_jury = false;
  std::string team;  // empty for the jury and the public

  std::string submitter() const { return is_jury ? std::string(jury_role) : team; }
  bool sees_problems(const Schedule& schedule, Instant time) const {
    return is_jury || schedule.has_started(time);
  }
  bool sees_team(const std::string& id, const ContestState& state) const {
    return is_jury || id == team || !state.unranked.contains(id);
  }
  bool sees_source(const TeamSubmission& submission) const {
    return is_jury || submission.team == team;
  }
  bool sees_verdict(const TeamSubmission& submission, const Schedule& schedule) const {
    if (is_jury) return submission.judgement.has_value();
    return !submission.is_pending() &&
           (submission.team == team || !schedule.hides(submission.time));
  }
  bool sees(const Clarification& clarification) const {
    return is_jury || (!team.empty() && (clarification.is_public || clarification.team == team));
  }
};

// Why the team can't submit at that time; or nothing. The jury always can.
std::optional<Refusal> why_closed(const ContestState& state, const std::string& team, Instant time);

// Why the results can't be made final yet; or nothing.
std::optional<Refusal> unfinished_judging(const ContestState& state);

// Whether applying the open rejudge replaces the submission's judgement.
bool takes_proposal(const TeamSubmission& submission);

}  // namespace nonet::contest
