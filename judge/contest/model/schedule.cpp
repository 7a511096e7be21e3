#include "judge/contest/model/schedule.hpp"

#include <fmt/format.h>

#include "judge/base/text/refusal.hpp"

namespace nonet::contest {
namespace {

void require_state(bool is_time, const char* cause, const char* remedy = "") {
  if (!is_time) throw Refused(Refusal::Code::wrong_state, cause, remedy);
}

// A freeze that has begun stays where it is: moving it would show what it hides.
void move_end(Schedule& schedule, Instant time, Instant end) {
  const std::optional<Instant> freeze = schedule.freeze();
  if (freeze && *freeze <= time) {
    schedule.settled.freeze = freeze;
  } else if (end - schedule.planned_freeze <= time) {
    schedule.settled.freeze = time;
  } else {
    schedule.settled.freeze.reset();
  }
  schedule.settled.start = schedule.start();
  schedule.settled.end = end;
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

Phase Schedule::phase(Instant time) const {
  if (settled.finalised) return Phase::final;
  if (!has_started(time)) return Phase::waiting;
  if (has_ended(time)) return Phase::ended;
  return hides(time) ? Phase::frozen : Phase::running;
}

void Schedule::start_now(Instant time) {
  require_state(!has_started(time), "the contest has started already");
  settled.start = time;
}

void Schedule::extend(Instant time, Span more) {
  require_state(has_started(time), "the contest has not started", "change `duration` in its file");
  require_state(!settled.thawed && !settled.finalised && !settled.released,
                "the results are out, so the contest can't go on");
  move_end(*this, time, std::max(*end(), time) + more);
}

void Schedule::end_now(Instant time) {
  require_state(has_started(time) && !has_ended(time), "the contest is not running");
  move_end(*this, time, time);
}

void Schedule::thaw(Instant time) {
  require_state(has_ended(time), "the scoreboard thaws after the end", "end the contest first");
  require_state(hides(time), "the scoreboard is not frozen");
  settled = {start(), freeze(), end(), time, settled.finalised, settled.released};
}

void Schedule::finalise(Instant time) {
  require_state(has_ended(time), "end the contest first");
  require_state(!settled.finalised, "the results are final already");
  settled = {start(), freeze().value_or(*end()), end(), settled.thawed, time, settled.released};
}

void Schedule::release(Instant time) {
  require_state(has_ended(time), "end the contest first");
  settled.end = end();
  settled.start = start();
  settled.released = settled.released.value_or(time);
}

std::string clock_text(Span span) {
  const auto whole =
      std::chrono::abs(std::chrono::duration_cast<std::chrono::seconds>(span)).count();
  return fmt::format("{}{}:{:02}:{:02}", span < Span() ? "-" : "", whole / 3600, whole / 60 % 60,
                     whole % 60);
}

}  // namespace nonet::contest
