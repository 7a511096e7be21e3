#include "judge/contest/model/schedule.hpp"

#include <fmt/format.h>

#include "judge/base/text/refusal.hpp"

namespace nonet::contest {
namespace {

void require_state(bool is_time, const char* cause, const char* remedy = "") {
  if (!is_time) throw Refused(Refusal::Code::wrong_state, cause, remedy);
}

void require_all_ended(const Schedule& schedule, Instant time) {
  require_state(schedule.has_ended(time), "the contest is not over", "end it first");
  require_state(schedule.has_ended_for_all(time), "a team with extra time is still at work",
                "wait for it, or change its time");
}

// Where the freeze begins if the end moves to `end` now. It is `end` if there is to be none.
Instant moved_freeze(const Schedule& schedule, Instant time, Instant end) {
  // A freeze that has begun stays where it is: moving it would show what it hides.
  if (schedule.hides(time)) {
    const Instant begun =
        schedule.settled.freeze.value_or(*schedule.end() - schedule.planned_freeze);
    return begun == end ? begun - Span(1) : begun;
  }
  if (end - schedule.planned_freeze > time) return end - schedule.planned_freeze;
  // A contest that was ended by mistake must not freeze before it was meant to.
  const Instant planned = *schedule.start() + schedule.planned_duration - schedule.planned_freeze;
  return std::min(end, schedule.has_ended(time) ? std::max(time, planned) : time);
}

}  // namespace

std::optional<Instant> Schedule::end() const {
  if (settled.end || !start()) return settled.end;
  return *start() + planned_duration;
}

std::optional<Instant> Schedule::freeze() const {
  if (!start()) return std::nullopt;
  const Instant time = settled.freeze.value_or(*end() - planned_freeze);
  return time < *end() ? std::optional(time) : std::nullopt;
}

bool Schedule::hides(Instant time) const {
  if (!start() || settled.thawed) return false;
  const Instant from = settled.freeze.value_or(*end() - planned_freeze);
  return from != end() && time >= from;
}

Schedule Schedule::for_team(const Team& team) const {
  Schedule own = *this;
  if (!start()) return own;
  own.settled.start = *start() + team.late_start;
  own.settled.end = *end() + team.late_start + team.extra_time;
  own.settled.freeze = freeze() ? freeze() : own.settled.end;
  return own;
}

void Schedule::settle_the_past(Instant time) {
  if (!has_started(time)) return;
  if (hides(time) || has_ended(time))
    settled.freeze = settled.freeze.value_or(*end() - planned_freeze);
  if (has_ended(time)) settled.end = end();
  settled.start = start();
}

Phase Schedule::phase(Instant time) const {
  if (settled.finalised) return Phase::final;
  if (!has_started(time)) return Phase::waiting;
  if (has_ended(time)) return Phase::ended;
  return hides(time) ? Phase::frozen : Phase::running;
}

void Schedule::start_now(Instant time) {
  require_state(!has_started(time), "the contest has started already");
  // An end that was set before the start keeps the contest's length.
  for (std::optional<Instant>* later : {&settled.freeze, &settled.end}) {
    if (*later) **later -= *start() - time;
  }
  settled.start = time;
}

void Schedule::extend(Instant time, Span more) {
  require_state(has_started(time), "the contest has not started", "change `duration` in its file");
  set_end(time, std::max(*end(), time) + more);
}

void Schedule::set_end(Instant time, Instant next) {
  require_state(start().has_value(), "the contest has no start yet",
                "change `duration` in its file");
  require_state(!are_results_out(), "the results are out, so the contest can't go on");
  require_state(next >= *start() && next - *start() <= longest_span,
                "the end must come after the start, and within a year of it");
  settled = {start(), moved_freeze(*this, time, next), next};
}

void Schedule::end_now(Instant time) {
  require_state(has_started(time) && !has_ended(time), "the contest is not running");
  set_end(time, time);
}

void Schedule::thaw(Instant time) {
  require_all_ended(*this, time);
  require_state(hides(time), "the scoreboard is not frozen");
  settle_the_past(time);
  settled.thawed = time;
}

void Schedule::finalise(Instant time) {
  require_all_ended(*this, time);
  require_state(!settled.finalised, "the results are final already");
  settle_the_past(time);
  settled.finalised = time;
}

void Schedule::release(Instant time) {
  require_all_ended(*this, time);
  settle_the_past(time);
  settled.released = settled.released.value_or(time);
}

std::string clock_text(Span span) {
  const auto whole =
      std::chrono::abs(std::chrono::duration_cast<std::chrono::seconds>(span)).count();
  return fmt::format("{}{}:{:02}:{:02}", span < Span() ? "-" : "", whole / 3600, whole / 60 % 60,
                     whole % 60);
}

}  // namespace nonet::contest
