#include "judge/course/policy/final_grade.hpp"

#include <fmt/format.h>

namespace nonet::course {
namespace {

using Kind = Decision::Kind;

std::string why_policy_holds(const grading::Result& result, const StudentRecord& entry,
                             const Policy& policy) {
  if (!policy.languages.empty() && !contains(policy.languages, result.language)) {
    return fmt::format("it is in {}, and the course allows only {}", result.language,
                       list_of(policy.languages));
  }
  if (entry.banned_uses.empty() || policy.banned.penalty) return "";
  return join(entry.banned_uses, ", ") + ", which the course bans";
}

// Adds up steps, and lets no deduction take the score below zero.
struct Sum {
  std::vector<GradeStep> steps;
  double score = 0;

  void add(GradeStep step) {
    if (round_points(step.points) < -score) step.uncapped = step.points;
    step.points = round_points(std::max(step.points, -score));
    score = round_points(score + step.points);
    steps.push_back(std::move(step));
  }
};

void add_marks_given(Sum& sum, const Marks& marks) {
  for (const CriterionMark& one : marks.criteria) {
    const std::string most = points_text(one.criterion.points);
    sum.add({"mark",
             one.criterion.title + ": " +
                 (one.mark ? points_text(one.points()) + " of " + most
                           : "not marked yet, out of " + most),
             one.points()});
  }
  if (marks.deduction > 0) sum.add({"comments", "Comments from the staff", -marks.deduction});
}

void add_penalties(Sum& sum, const grading::Result& result, const StudentRecord& entry,
                   const Lateness& lateness, const Policy& policy) {
  if (const double penalty = late_penalty(lateness, policy.late, result.max_score); penalty > 0) {
    std::string what = lateness.handed_in ? "Late by " + lateness_text(lateness.by) : "Late";
    if (lateness.free_days > 0) what += ", less " + count_of(lateness.free_days, "free day");
    sum.add({"late", what, -penalty});
  }
  if (!entry.banned_uses.empty() && policy.banned.penalty) {
    sum.add({"banned", "Not allowed: " + join(entry.banned_uses, ", "),
             -policy.banned.penalty->of(result.max_score)});
  }
}

}  // namespace

std::string changed_since(const Decision& decision, const StudentRecord& entry,
                          const GradingSetup& setup) {
  if (decision.is_undone || decision.kind == Kind::undo) return "";
  const Decision* set = in_force(entry.decisions, Kind::set);
  if (decision.is_marking())
    return set != nullptr ? "" : changed_since_marked(decision, entry, setup.rubric);
  const bool counts = decision.kind == Kind::add
                          ? set == nullptr || set->number < decision.number
                          : &decision == in_force(entry.decisions, decision.kind);
  if (!counts) return "";
  if (!decision.bundle.empty() && decision.bundle != entry.latest_bundle) {
    return "the submission has changed";
  }
  if (decision.kind > Kind::set || decision.max_score == setup.max_score) return "";
  return fmt::format("the maximum has changed from {} to {}", points_text(decision.max_score),
                     points_text(setup.max_score));
}

GradeBreakdown final_grade(grading::Result& result, const StudentRecord& entry,
                           const Policy& policy, const problem::Rubric& rubric) {
  GradeBreakdown breakdown{result.score, lateness_of(entry, policy)};
  breakdown.marks = marks_of(entry, rubric);
  result.max_score += problem::total_points(rubric);
  const Decision* set = in_force(entry.decisions, Kind::set);
  const std::string held = result.score ? why_policy_holds(result, entry, policy) : "";
  breakdown.breaks_policy = !held.empty();
  if (set == nullptr && breakdown.breaks_policy) {
    result.message = held;
    result.verdict = grading::Verdict::held;
    result.score.reset();
  }
  if (set == nullptr && !result.score) return breakdown;

  Sum sum;
  if (result.score) {
    sum.add({"tests", "The tests", *result.score});
    if (set == nullptr) add_marks_given(sum, breakdown.marks);
    add_penalties(sum, result, entry, breakdown.lateness, policy);
  }
  if (set != nullptr) {
    sum.add({"set", "Set to " + points_text(set->points) + " by staff", set->points - sum.score,
             set->number});
    if (!result.score) {
      result.verdict = grading::Verdict::set;
      result.message.clear();
    }
  }
  for (const Decision& decision : entry.decisions) {
    if (decision.kind != Kind::add || decision.is_undone) continue;
    if (set != nullptr && decision.number < set->number) continue;
    sum.add({"add", "Adjusted by staff", decision.points, decision.number});
  }
  result.score = sum.score;
  breakdown.steps = std::move(sum.steps);
  return breakdown;
}

}  // namespace nonet::course
