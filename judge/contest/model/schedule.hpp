#pragma once

#include "judge/contest/model/config.hpp"

namespace nonet::contest {

// The times that are fixed, whatever contest.yaml says later.
struct Milestones {
  std::optional<Instant> start;
  std::optional<Instant> freeze;  // the same as `end`, if there is none
  std::optional<Instant> end;
  std::optional<Instant> thawed;
  std::optional<Instant> finalised;
  std::optional<Instant> released;
};

enum class Phase : std::uint8_t { waiting, running, frozen, ended, final };

// When things happen. A contest includes its start, and not its end.
struct Schedule {
  std::optional<Instant> planned_start;
  Span planned_duration{};
  Span planned_freeze{};
  Milestones settled;
  Span overtime{};  // how long after the end the last team may go on

  std::optional<Instant> start() const { return settled.start ? settled.start : planned_start; }
  std::optional<Instant> end() const;
  std::optional<Instant> freeze() const;  // nothing if there is none
  Span duration() const { return start() ? *end() - *start() : planned_duration; }
  Span elapsed(Instant time) const { return start() ? time - *start() : Span(); }

  bool has_started(Instant time) const { return start() && time >= *start(); }
  bool has_ended(Instant time) const { return end() && time >= *end(); }
  bool has_ended_for_all(Instant time) const { return has_ended(time - overtime); }
  bool are_results_out() const { return settled.thawed || settled.finalised || settled.released; }
  // Whether the verdict of a submission made at `time` is kept from other teams.
  bool hides(Instant time) const;
  Phase phase(Instant time) const;

  // With the team's own start and end. The freeze begins at the same moment for all.
  Schedule for_team(const Team& team) const;

  // Settles the times that have passed, so that a changed contest.yaml can't move them.
  void settle_the_past(Instant time);

  // What the jury can do. Each throws Refused if it is not the time for it.
  void start_now(Instant time);
  void extend(Instant time, Span more);  // from its end, or from now if that has passed
  void set_end(Instant time, Instant end);
  void end_now(Instant time);
  void thaw(Instant time);
  void finalise(Instant time);
  void release(Instant time);
};

std::string clock_text(Span span);  // "1:05:09"

}  // namespace nonet::contest
