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
  if (whole.cases_run == 0 || whole.verdict == Verdict::je) {
    part.verdict = whole.verdict;
    if (whole.verdict == Verdict::ce) part.compiler_output = whole.compiler_output;
    if (whole.verdict == Verdict::ce) part.findings = grading::without_edits(whole).findings;
    return part;
  }
  part.visible_cases = whole.visible_cases;
  part.first_failure = part.visible_failure = whole.visible_failure;
  if (whole.visible_failure) part.verdict = whole.visible_failure->verdict;
  part.cases_run = whole.visible_cases.size();
  part.cases_passed = std::ranges::count_if(
      whole.visible_cases, [](const auto& one) { return grading::passes(one.verdict); });
  if (with_findings) part.findings = grading::without_edits(whole).findings;
  return part;
}

}  // namespace nonet::term
