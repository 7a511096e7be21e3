#include "judge/term/pages/student_work.hpp"

#include <fmt/format.h>

namespace nonet::term {
namespace {

std::string visible_summary(const grading::Result& part) {
  const std::string later = " The other cases and your grade come when the staff release them.";
  if (part.cases_run == 0) return "Your program was built. No visible case was run." + later;
  return fmt::format("It passes {} of {}.", part.cases_passed,
                     count_of(part.cases_run, "visible case")) +
         later;
}

size_t skipped_visible_cases(const problem::Problem& problem, const grading::Result& whole) {
  if (whole.cases_run == 0) return 0;
  size_t skipped = 0;
  for (const problem::Group& group : problem.groups) {
    if (group.advisory) continue;
    const auto visible = std::ranges::count_if(
        problem.cases_of(group), [&](const problem::Case& one) { return problem.is_visible(one); });
    skipped += std::max<std::ptrdiff_t>(
        0,
        visible - std::ranges::count(whole.visible_cases, group.name, &grading::ListedCase::group));
  }
  return skipped;
}

}  // namespace

StudentWork::StudentWork(TermService& service, Assignment& of, const std::string& student,
                         int days_spent)
    : assignment(of),
      released(service.store.released(of.config.id)),
      entry(course::read_entry(of.reader, student)),
      hand_ins(entry.is_latest ? entry.work.version
                               : of.reader.latest_version(student).value().version) {
  entry.days_spent = days_spent;
  lateness = course::lateness_of(entry, of.config.policy);
  lateness.due = course::due_of(entry.decisions, of.config.policy);
}

bool StudentWork::is_dropped() const {
  return hand_ins > 0 && course::in_force(entry.decisions, course::Decision::Kind::drop) != nullptr;
}

int StudentWork::free_days_used() const {
  const course::Policy& policy = assignment.config.policy;
  if (is_dropped()) return 0;
  return course::free_days_for(course::days_late(entry, policy), policy.late, entry.days_spent);
}

std::optional<course::ClassResults> StudentWork::grade() const {
  const bool is_set = course::in_force(entry.decisions, course::Decision::Kind::set) != nullptr;
  if (is_dropped() ||
      (!is_set && !assignment.reader.outcome_key(entry.work, assignment.problem()->fingerprint)))
    return std::nullopt;
  return course::read_student_results(assignment.reader, entry);
}

std::optional<grading::Result> StudentWork::visible_result(
    const course::StoredSubmission& version) const {
  using grading::Verdict;
  // If staff picked some of its files, those are what was graded.
  const course::StoredSubmission& work =
      version.version == entry.work.version ? entry.work : version;
  const auto outcome = assignment.reader.outcome(work);
  if (!outcome || outcome->fingerprint != assignment.problem()->fingerprint) return std::nullopt;
  grading::Result part = visible_part(outcome->result, assignment.config.has_early_findings);
  if (part.verdict == Verdict::held) {
    const auto why = why_held(assignment, assignment.reader.submission_of(work));
    part.message =
        (why ? for_sender(*why) + " " : "") + "Your work is kept, and the staff will look at it.";
  } else if (part.verdict == Verdict::je) {
    part.message = "The grader failed, which is not your fault. Your work is kept, with its time.";
  } else if (const size_t skipped =
                 skipped_visible_cases(assignment.problem()->model, outcome->result);
             skipped > 0 && grading::passes(part.verdict)) {
    part.verdict = outcome->result.verdict;
    part.message = "Your program went over a limit too often, so the tests stopped. Not run: " +
                   count_of(skipped, "visible case") + ".";
  } else if (part.cases_run > 0 || part.verdict == Verdict::ac) {
    part.message = visible_summary(part);
  }
  const course::Policy& policy = assignment.config.policy;
  const Words uses = source::banned_uses(source::code_of(assignment.reader.files(work.bundle)),
                                         policy.banned.names);
  const auto warn = [&](const std::string& text) {
    part.findings.insert(part.findings.begin(),
                         {"not-allowed", text + ". Change that, and hand in again."});
  };
  if (!uses.empty()) warn(join(uses, ", ") + ", which this course does not allow");
  if (!part.language.empty() && !policy.languages.empty() &&
      !contains(policy.languages, part.language))
    warn("This course allows only " + list_of(policy.languages));
  return part;
}

std::vector<StudentWork> work_in_term(TermService& service, const std::string& student) {
  std::vector<StudentWork> all;
  int days_spent = 0;
  for (Assignment& one : service.assignments)
    days_spent += all.emplace_back(service, one, student, days_spent).free_days_used();
  return all;
}

StudentWork work_on(TermService& service, Assignment& assignment, const std::string& student) {
  int days_spent = 0;
  for (Assignment& one : service.assignments) {
    if (&one == &assignment || assignment.config.policy.late.free_days == 0) break;
    if (one.config.policy.late.free_days > 0)
      days_spent += StudentWork(service, one, student, days_spent).free_days_used();
  }
  return {service, assignment, student, days_spent};
}

}  // namespace nonet::term
