#include "judge/course/decision_session.hpp"

#include <fmt/format.h>
#include <spdlog/spdlog.h>

#include "judge/base/text/unicode.hpp"
#include "judge/course/decisions/decision_text.hpp"
#include "judge/course/decisions/pick.hpp"
#include "judge/course/intake/backlog.hpp"
#include "judge/course/intake/setup.hpp"
#include "judge/course/report/repair.hpp"
#include "judge/grading/complete.hpp"
#include "judge/sandbox/guarantees.hpp"

namespace nonet::course {

double signed_points_in(const std::string& typed) {
  const std::string text = replace_all(std::string(trim(typed)), "\u2212", "-");
  const bool has_sign = text.starts_with('-') || text.starts_with('+');
  const auto number = parse_number(text.substr(has_sign ? 1 : 0));
  if (!number || *number > 1e9) {
    throw InputError(in_quotes(typed) + " is not a number of points; write one such as 5 or -2.5");
  }
  return text.starts_with('-') ? -*number : *number;
}

Instant extended_deadline(const Policy& policy, const WrittenTime& until) {
  const Instant instant = until.in(policy.zone, true);
  if (policy.deadline > instant) {
    throw InputError("that time is before the course's own deadline, " +
                     to_text(*policy.deadline, policy.zone) + "; give a later time");
  }
  return instant;
}

DecisionSession::DecisionSession(const fs::path& folder, std::string who, std::string reason)
    : store_(folder, CourseStore::Use::change),
      grades_(read_class_results(store_)),
      who_(std::move(who)),
      reason_(std::move(reason)) {
  repair_reports(store_);
  require_whole_class(grades_);
}

DecisionResult DecisionSession::add_points(const std::string& student, double points) {
  Decision decision = about_student(Decision::Kind::add, student);
  decision.points = points;
  return record(decision);
}

DecisionResult DecisionSession::set_grade(const std::string& student, double points) {
  if (points < 0)
    throw InputError("a grade can't be set below 0; to take points off, leave out --set");
  Decision decision = about_student(Decision::Kind::set, student);
  decision.points = points;
  return record(decision);
}

DecisionResult DecisionSession::extend(const std::string& student, const WrittenTime& until) {
  const Policy& policy = grades_.policy;
  Decision decision = about_student(Decision::Kind::extend, student);
  decision.until = extended_deadline(policy, until);
  if (!policy.late.penalty) spdlog::info("this folder's policy takes no late penalty");
  return record(decision);
}

DecisionResult DecisionSession::drop(const std::string& student) {
  return record(about_student(Decision::Kind::drop, student));
}

DecisionResult DecisionSession::undo(size_t number) {
  const std::vector<Decision> all = store_.decisions();
  const auto target = std::ranges::find(all, number, &Decision::number);
  if (target == all.end()) {
    throw InputError(
        fmt::format("there is no decision {}; `nonet show` gives a student's numbers", number));
  }
  if (target->is_undone || target->kind == Decision::Kind::undo) {
    throw InputError(fmt::format("decision {} is {}; make a new decision instead", number,
                                 target->is_undone ? "undone already" : "itself an undo"));
  }
  Decision decision = about_id(Decision::Kind::undo, target->id);
  decision.target = number;
  return record(decision);
}

MarkingResult DecisionSession::mark(const TypedMark& typed) {
  const StudentRecord& entry = grades_.entries[grades_.find(typed.student)];
  return record_marks({mark_decision(store_, grades_.setup.rubric, entry, typed)});
}

MarkingResult DecisionSession::mark_from(const fs::path& sheet, const std::string& encoding) {
  return record_marks(
      marks_in_sheet(store_, grades_, sheet, encoding.empty() ? grades_.setup.encoding : encoding));
}

DecisionResult DecisionSession::pick(const std::string& student, const Words& files, size_t version,
                                     grading::JudgeSettings settings,
                                     const std::string& languages_file) {
  Decision decision = about_student(Decision::Kind::pick, student);
  GradingSetup setup = grades_.setup;
  const problem::ProblemSpec spec =
      problem::ProblemChoice{setup.location, setup.groups, {}, setup.link_root}.load();
  settings.language_files = load_language_files(setup, languages_file);
  if (!settings.sandbox && setup.sandbox != "none")
    settings.sandbox = sandbox::mode_named(setup.sandbox);
  settings.cache_folder = Cache::default_folder();
  grading::JudgeContext context(settings);
  apply_flags(grades_.policy, context.languages);
  context.warn_of_weak_isolation();
  prepare_pick(store_, decision, files, version, context.languages);
  const problem::Problem problem = grading::complete(context, spec);
  const grading::PreparedProblem prepared(context, problem, {setup.fail_fast});
  require_same_problem(context, prepared);
  return record(decision,
                [&] { Backlog(store_, context, prepared, Reuse::same_fingerprint).grade({}); });
}

// Another build of Nonet may give the same problem another fingerprint. Then only grading the class
// again can show whether the problem has changed.
void DecisionSession::require_same_problem(grading::JudgeContext& context,
                                           const grading::PreparedProblem& prepared) {
  const GradingSetup& old = grades_.setup;
  GradingSetup next = old;
  describe_problem(next, prepared, context.languages);
  if (old.finished && next.fingerprint == old.fingerprint) return;
  if (!old.finished || next.nonet_build == old.nonet_build ||
      !gives_stored_results(store_, context, prepared)) {
    throw InputError(
        "the class is not graded on the problem as it now is; run `nonet grade` first");
  }
  store_.in_transaction([&] {
    store_.replace_fingerprint(old.fingerprint, next.fingerprint);
    store_.save(next);
  });
}

Decision DecisionSession::about_id(Decision::Kind kind, const std::string& id) const {
  return {.id = id,
          .kind = kind,
          .who = who_,
          .when = now(),
          .why = reason_,
          .max_score = grades_.setup.max_score};
}

// A student who has handed nothing in can still get an extension or a grade.
Decision DecisionSession::about_student(Decision::Kind kind, const std::string& student) const {
  using enum Decision::Kind;
  if (const lms::Student* missing = grades_.find_missing(student);
      missing != nullptr && (kind == set || kind == extend)) {
    Decision decision = about_id(kind, missing->id);
    // If work arrives after a grade was set, review flags it. After an extension it is expected.
    if (kind == set) decision.bundle = no_work;
    return decision;
  }
  const StudentRecord& entry = grades_.entries[grades_.find(student)];
  Decision decision = about_id(kind, entry.work.id);
  decision.bundle = entry.latest_bundle;
  return decision;
}

DecisionResult DecisionSession::record(Decision decision, const std::function<void()>& then) {
  decision.number = store_.add(decision);
  if (then) then();
  // A change of files, or of who is in the class, can change other students' grades and names too.
  const bool affects_others = decision.kind > Decision::Kind::extend;
  return {decision, write_reports(affects_others ? "" : decision.id)};
}

MarkingResult DecisionSession::record_marks(std::vector<Decision> marks) {
  MarkingResult result;
  store_.in_transaction([&] {
    for (Decision& mark : marks) {
      const StudentRecord& entry = grades_.entries[grades_.index_of(mark.id).value()];
      if (is_repeat(mark, entry, grades_.setup.rubric)) {
        ++result.repeats;
        continue;
      }
      const Decision* old = mark_in_force(entry.decisions, mark.criterion);
      if (old != nullptr && old->points != mark.points) {
        add_new(result.replaced,
                {fmt::format("For {}, this replaces decision {}: {}.", title_of(entry), old->number,
                             decision_text(*old, grades_.policy.zone))});
      }
      mark.who = who_;
      mark.when = now();
      mark.number = store_.add(mark);
      result.stored.push_back(mark);
    }
  });
  result.report = write_reports(marks.size() == 1 ? marks.front().id : "");
  return result;
}

// A server may have changed other students meanwhile.
ClassReport DecisionSession::write_reports(const std::string& only) {
  ClassReport report =
      report_class(store_, store_.outside_changes() == grades_.read_at ? only : "");
  grades_ = report.grades;
  return report;
}

}  // namespace nonet::course
