#include "judge/course/policy/late_penalty.hpp"

#include <fmt/format.h>

namespace nonet::course {
namespace {

constexpr std::chrono::hours whole_day(24);

int days_begun(const Lateness& lateness) {
  return lateness.is_late ? static_cast<int>((lateness.by + whole_day - Duration(1)) / whole_day)
                          : 0;
}

Lateness lateness_at(Instant handed_in, std::optional<Instant> due, const Policy& policy) {
  using std::chrono::floor;
  using std::chrono::minutes;
  Lateness lateness{handed_in, due};
  if (!due) return lateness;
  // Only whole minutes count, so 23:59:30 is on time for 23:59.
  lateness.by = std::max<Duration>(floor<minutes>(handed_in - *due), {});
  lateness.is_late = lateness.by > policy.late.grace;
  // A day ends when the clock shows the deadline's time again, even after 23 or 25 hours.
  if ((policy.late.per == whole_day || policy.late.free_days > 0) && lateness.by > whole_day / 2) {
    lateness.by += policy.zone.offset_at(handed_in) - policy.zone.offset_at(*due);
  }
  return lateness;
}

// A date alone is enough only if the penalty is the same all day.
std::string date_alone_fault(const WrittenTime& date, const Lateness& at_end,
                             const Policy& policy) {
  if (date.has_time_of_day) return "";
  WrittenTime start = date;
  start.clock = std::chrono::floor<std::chrono::days>(date.clock);
  const Lateness at_start = lateness_at(start.in(policy.zone), at_end.due, policy);
  if (late_penalty(at_start, policy.late, 100) == late_penalty(at_end, policy.late, 100)) return "";
  return "the roster gives only a date, and the penalty depends on the time of day; add the time";
}

// After an extension or a change of policy, another commit may be the one to grade.
std::string stale_commit_fault(const StudentRecord& entry, const Policy& policy) {
  const auto& commit = entry.work.receipt.commit;
  const auto cutoff = commit_cutoff(entry.decisions, policy);
  if (!commit || !entry.is_latest || commit->cutoff == (cutoff ? iso_text(*cutoff) : "")) return "";
  const auto time = parse_time(entry.work.receipt.time);
  if (commit->is_last && !(cutoff && time && time->in(Zone()) >= *cutoff)) return "";
  return "the deadline or git_commit has changed since the commit was chosen; run `nonet grade` "
         "again";
}

}  // namespace

std::optional<Instant> due_of(const std::vector<Decision>& decisions, const Policy& policy) {
  const Decision* extension = in_force(decisions, Decision::Kind::extend);
  // The course's own deadline may have moved past an old extension.
  return extension != nullptr && extension->until > policy.deadline ? extension->until
                                                                    : policy.deadline;
}

Lateness lateness_of(const StudentRecord& entry, const Policy& policy) {
  // A missing student whose grade was set by hand has no version of any work.
  if (entry.work.version == 0 && !entry.latest_bundle.empty()) return {};
  const LateRule& rule = policy.late;
  const submission::Receipt& receipt = entry.work.receipt;
  Lateness lateness{.due = due_of(entry.decisions, policy)};
  std::string fault = stale_commit_fault(entry, policy);
  if (const auto written = parse_time(entry.time)) {
    lateness = lateness_at(written->in(policy.zone), lateness.due, policy);
    if (fault.empty()) fault = date_alone_fault(*written, lateness, policy);
  } else {
    if (rule.penalty) fault = entry.time_fault;
    if (receipt.lms == submission::Lms::canvas) {
      const bool is_extended = in_force(entry.decisions, Decision::Kind::extend) != nullptr;
      lateness.is_late = receipt.marked_late && !is_extended;
      lateness.is_unknown = lateness.is_late && rule.penalty &&
                            (rule.per || rule.grace > Duration{} || rule.free_days > 0);
    } else {
      lateness.is_unknown = rule.penalty.has_value();
    }
  }
  if (fault.empty() && (policy.grades_commit_before_deadline || lateness.is_unknown)) {
    fault = receipt.time_fault;
  }
  if (fault.empty() && lateness.is_late) fault = entry.days_fault;
  lateness.free_days = free_days_for(days_begun(lateness), rule, entry.days_spent);
  if (fault.empty()) return lateness;
  return {.due = lateness.due, .is_unknown = true, .fault = fault};
}

std::optional<Instant> commit_cutoff(const std::vector<Decision>& decisions, const Policy& policy) {
  using std::chrono::minutes;
  const auto due = due_of(decisions, policy);
  if (!due || !policy.grades_commit_before_deadline) return std::nullopt;
  return *due + std::chrono::floor<minutes>(policy.late.grace) + minutes(1);
}

int days_late(const StudentRecord& entry, const Policy& policy) {
  if (in_force(entry.decisions, Decision::Kind::set) != nullptr) return 0;
  return days_begun(lateness_of(entry, policy));
}

int free_days_for(int days, const LateRule& rule, int spent) {
  return std::clamp(rule.free_days - spent, 0, days);
}

double late_penalty(const Lateness& lateness, const LateRule& rule, double max_score) {
  if (!lateness.is_late || lateness.is_unknown || !rule.penalty) return 0;
  const Duration by = lateness.by - lateness.free_days * whole_day;
  if (lateness.free_days > 0 && by <= Duration{}) return 0;
  const auto times = rule.per ? (by + *rule.per - Duration(1)) / *rule.per : 1;
  const double penalty = static_cast<double>(times) * rule.penalty->of(max_score);
  return rule.cap ? std::min(penalty, rule.cap->of(max_score)) : penalty;
}

std::string lateness_text(Duration by) {
  const auto minutes = std::chrono::floor<std::chrono::minutes>(by).count();
  Words parts;
  if (minutes >= 24 * 60) parts.push_back(count_of(minutes / (24 * 60), "day"));
  if (minutes / 60 % 24 > 0) parts.push_back(fmt::format("{} h", minutes / 60 % 24));
  if (minutes % 60 > 0 || parts.empty()) parts.push_back(fmt::format("{} min", minutes % 60));
  return join(parts, " ");
}

}  // namespace nonet::course
