#include "judge/term/model/rules.hpp"

namespace nonet::term {
namespace {

// Work that arrives within a deadline's own minute is on time.
bool is_past(Instant limit, Instant time) { return time >= limit + std::chrono::minutes(1); }

bool is_extended_at(const course::StudentRecord& entry, Instant time) {
  const course::Decision* extension =
      course::in_force(entry.decisions, course::Decision::Kind::extend);
  return extension != nullptr && !is_past(extension->until, time);
}

}  // namespace

bool has_opened(const AssignmentConfig& assignment, Instant time) {
  return !assignment.opens || time >= *assignment.opens;
}

bool StudentRules::sees_release(Instant time) const {
  return released && time >= *released && !is_extended_at(entry, time);
}

std::optional<Refusal> StudentRules::why_closed(Instant time) const {
  const auto closed = [](std::string cause, std::string remedy) {
    return Refusal{Refusal::Code::closed, std::move(cause), std::move(remedy)};
  };
  const Zone& zone = assignment.policy.zone;
  if (!has_opened(assignment, time))
    return closed("this assignment opens at " + to_text(*assignment.opens, zone), "");
  if (sees_release(time))
    return closed("the results are out, so this assignment takes no more work", "");
  if (assignment.closes && is_past(*assignment.closes, time) && !is_extended_at(entry, time)) {
    return closed("this assignment closed at " + to_text(*assignment.closes, zone),
                  "ask the staff for an extension");
  }
  if (assignment.tries > 0 && hand_ins >= assignment.tries)
    return closed("you have no tries left, so your last hand-in counts", "");
  return std::nullopt;
}

// It starts from an empty result, so that a new field of Result stays hidden until it is named
// here.
grading::Result visible_part(const grading::Result& whole, bool with_findings) {
  using grading::Verdict;
  grading::Result part{.id = whole.id, .language = whole.language, .repairs = whole.repairs};
  const bool did_not_compile =
      whole.verdict == Verdict::ce ||
      contains(mapped(whole.groups, &grading::GroupResult::verdict), Verdict::ce);
  if (did_not_compile) part.compiler_output = whole.compiler_output;
  if (with_findings || (whole.verdict == Verdict::ce && whole.cases_run == 0))
    part.findings = grading::without_edits(whole).findings;
  if (whole.cases_run == 0 || whole.verdict == Verdict::je) {
    part.verdict = whole.verdict;
    if (whole.score) part.message = whole.message;  // Any other is for staff.
    return part;
  }
  const auto is_advisory = [&](const std::string& name) {
    const auto group = std::ranges::find(whole.groups, name, &grading::GroupResult::name);
    return group != whole.groups.end() && group->advisory;
  };
  part.visible_cases = whole.visible_cases;
  for (grading::ListedCase& one : part.visible_cases) {
    if (is_advisory(one.group)) {
      one.name += " (does not count)";
      continue;
    }
    ++part.cases_run;
    part.cases_passed += grading::passes(one.verdict) ? 1 : 0;
    if (grading::passes(part.verdict) && one.verdict != Verdict::ac) part.verdict = one.verdict;
  }
  if (did_not_compile) part.verdict = Verdict::ce;
  if (whole.visible_failure && !is_advisory(whole.visible_failure->group))
    part.first_failure = part.visible_failure = whole.visible_failure;
  return part;
}

}  // namespace nonet::term
