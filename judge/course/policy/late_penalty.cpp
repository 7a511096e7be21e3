#include "judge/course/policy/late_penalty.hpp"

#include <fmt/format.h>

namespace nonet::course {

Lateness lateness_of(const StudentRecord& entry, const Policy& policy) {
  const Decision* extension = in_force(entry.decisions, Decision::Kind::extend);
  Lateness lateness{.due = extension != nullptr ? extension->until : policy.deadline};
  const LateRule& rule = policy.late;
  // A missing student whose grade was set by hand has no version of any work.
  if (entry.work.version == 0 && !entry.latest_bundle.empty()) return {};
  if (const auto written = parse_time(entry.time)) {
    lateness.handed_in = written->in(policy.zone);
    if (!lateness.due) return lateness;
    // Work handed in during the deadline's own minute is on time.
    const auto by = std::chrono::floor<std::chrono::minutes>(*lateness.handed_in - *lateness.due);
    lateness.by = std::max<Duration>(by, {});
    lateness.is_late = lateness.by > rule.grace;
  } else if (entry.work.receipt.lms == submission::Lms::canvas) {
    lateness.is_late = entry.work.receipt.marked_late && extension == nullptr;
    lateness.is_unknown = lateness.is_late && rule.penalty && (rule.per || rule.grace > Duration{});
  } else {
    lateness.is_unknown = rule.penalty.has_value();
  }
  return lateness;
}

double late_penalty(const Lateness& lateness, const LateRule& rule, double max_score) {
  if (!lateness.is_late || lateness.is_unknown || !rule.penalty) return 0;
  const auto times = rule.per ? (lateness.by + *rule.per - Duration(1)) / *rule.per : 1;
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
