#include "judge/course/review/review.hpp"

#include <fmt/format.h>

#include "judge/base/text/unicode.hpp"
#include "judge/course/decisions/decision_text.hpp"
#include "judge/course/decisions/pick.hpp"
#include "judge/course/review/class_failure.hpp"
#include "judge/course/review/commands.hpp"
#include "judge/course/review/review_text.hpp"

namespace nonet::course {
namespace {

constexpr size_t offered_pick_limit = 4;

size_t error_count(std::string_view compiler_output) {
  return std::ranges::count_if(split_lines(compiler_output), [](std::string_view line) {
    return has_text(lower(line), "error:") && !line.starts_with("collect2");
  });
}

bool has_finding(const grading::Result& result, std::string_view code) {
  return std::ranges::count(result.findings, code, &grading::Finding::code) > 0;
}

// Why a zero may come from a small mistake, and not from a lack of understanding. Empty if not.
std::string doubt_about_zero(const grading::Result& result) {
  if (result.verdict == grading::Verdict::ce) {
    if (!result.findings.empty()) return "it does not compile. " + result.findings.front().message;
    return error_count(result.compiler_output) == 1 ? "it has only one compile error" : "";
  }
  const Words format_errors = problem::format_error_names();
  std::vector<grading::Finding> findings = result.findings;
  std::erase_if(findings, grading::is_hint);
  for (const grading::Finding& finding : findings) {
    if (contains(format_errors, finding.code) && findings.size() == 1) {
      return "its answers are right, but have a format error (" + finding.code + ")";
    }
  }
  const bool is_explained = std::ranges::any_of(findings, [&](const auto& finding) {
    return finding.code != "unexplained" && finding.code != "undefined-behaviour" &&
           !contains(format_errors, finding.code);
  });
  if (is_explained || result.cases_run == 0) return "";
  if (result.cases_passed == 0) {
    return "it fails every case, which one small mistake can cause: " +
           report::one_line_note(result);
  }
  if (2 * result.cases_passed < result.cases_run) return "";
  return fmt::format("it passes {} of {}", result.cases_passed, count_of(result.cases_run, "case"));
}

class Reviewer {
 public:
  using Kind = ReviewItem::Kind;

  Reviewer(CourseStore& store, const ClassResults& grades)
      : store_(store), grades_(grades), folder_(grades.folder) {}

  std::vector<ReviewItem> run() {
    for (size_t index = 0; index < grades_.entries.size(); ++index) {
      look_at_grade(index);
      look_at_decisions(grades_.entries[index], {index});
    }
    for (const StudentRecord& entry : grades_.dropped) look_at_decisions(entry, {});
    if (auto item = class_failure(grades_)) items_.push_back(std::move(*item));
    look_at_faults();
    look_at_marks();
    look_at_lateness();
    look_at_unreadable_times();
    look_at_roster();
    look_at_cases();
    for (std::vector<size_t>& identical_sets : grades_.identical_sets()) {
      items_.push_back({Kind::identical, std::move(identical_sets), "",
                        "these differ only in comments, spacing and names; no penalty is taken"});
    }
    std::ranges::stable_sort(items_, {}, &ReviewItem::kind);
    return std::move(items_);
  }

 private:
  const std::string& id(size_t index) const { return grades_.entries[index].work.id; }

  std::string set_command(size_t index, const std::string& points = "POINTS") const {
    return command_line("adjust", {folder_, id(index), points}, {"--set", "--reason", "WHY"});
  }

  Words commands_for_held(size_t index) {
    const GradeBreakdown& breakdown = grades_.breakdowns[index];
    if (breakdown.breaks_policy) return {set_command(index, points_text(*breakdown.tests_score))};
    if (has_finding(grades_.sheet.results[index], grading::sandbox_refused))
      return {command_line("show", {folder_, id(index)}), set_command(index)};
    const StoredSubmission& work = grades_.entries[index].work;
    Words candidates = possible_programs(store_.files(work.bundle), languages_);
    Words commands;
    if (candidates.empty()) candidates = {"FILE_THEY_SEND"};
    if (grades_.sheet.results[index].cases_run > 0) candidates.clear();
    if (candidates.size() > offered_pick_limit) candidates.resize(offered_pick_limit);
    for (const std::string& name : candidates) {
      commands.push_back(command_line("pick", {folder_, work.id, name}));
    }
    if (work.version > 1) {
      commands.push_back(command_line("pick", {folder_, work.id},
                                      {"--version", std::to_string(work.version - 1)}));
    }
    commands.push_back(set_command(index));
    return commands;
  }

  void look_at_grade(size_t index) {
    const grading::Result& result = grades_.sheet.results[index];
    const StudentRecord& entry = grades_.entries[index];
    const bool is_refused = has_finding(result, grading::sandbox_refused);
    if (result.verdict == grading::Verdict::held) {
      const std::string code = is_refused ? "sandbox-refused: " : "";
      items_.push_back({Kind::held, {index}, "", code + result.message, commands_for_held(index)});
    }
    const bool is_decided = in_force(entry.decisions, Decision::Kind::set) != nullptr ||
                            in_force(entry.decisions, Decision::Kind::add) != nullptr;
    if (is_decided || !result.score) return;
    const auto note = [&](Kind kind, const std::string& what) {
      items_.push_back({kind, {index}, "", what, {command_line("show", {folder_, id(index)})}});
    };
    if (!entry.banned_uses.empty()) note(Kind::banned, join(entry.banned_uses, ", "));
    if (is_refused) {
      note(Kind::unfair_zero, "sandbox-refused: " + result.findings.front().message);
    } else if (has_finding(result, "flaky")) {
      note(Kind::flaky, "its answers change from run to run, so its score may too");
    } else if (grades_.breakdowns[index].tests_score == 0 && result.max_score > 0) {
      if (const std::string doubt = doubt_about_zero(result); !doubt.empty()) {
        note(Kind::unfair_zero, doubt);
      }
    }
  }

  bool applies(const Decision& decision) const {
    return decision.kind != Decision::Kind::pick &&
           (decision.criterion.empty() ||
            contains(mapped(grades_.setup.rubric, &problem::Criterion::id), decision.criterion));
  }

  void look_at_marks() {
    ReviewItem item{Kind::unmarked,
                    grades_.unmarked(),
                    "",
                    "some criteria of the rubric have no mark, and count as 0 for now",
                    {command_line("mark", {folder_})}};
    if (!item.entries.empty()) items_.push_back(std::move(item));
  }

  void look_at_decisions(const StudentRecord& entry, const std::vector<size_t>& about) {
    for (const Decision& decision : entry.decisions) {
      const std::string change = changed_since(decision, entry, grades_.setup);
      if (change.empty()) continue;
      items_.push_back({Kind::changed,
                        about,
                        about.empty() ? entry.work.id : "",
                        fmt::format("{} since decision {}: {}. It {}", change, decision.number,
                                    decision_text(decision, grades_.policy.zone),
                                    applies(decision) ? "still holds" : "no longer applies"),
                        {command_line("undo", {folder_, std::to_string(decision.number)})}});
    }
  }

  // Students with the same error are listed together, since one fix helps them all.
  void look_at_faults() {
    std::map<std::string, std::vector<size_t>> by_message;
    for (size_t index = 0; index < grades_.entries.size(); ++index) {
      const grading::Result& result = grades_.sheet.results[index];
      if (result.verdict == grading::Verdict::je) by_message[result.message].push_back(index);
    }
    for (auto& [message, entries] : by_message) {
      items_.push_back({Kind::judge_error, std::move(entries), "", message});
    }
  }

  void look_at_lateness() {
    ReviewItem item{
        .kind = Kind::lateness,
        .what =
            "the download has no times, so no penalty is taken. Give --roster a sheet with a "
            "\"Submitted\" column, or Moodle's grading worksheet. Or take the points off with "
            "`nonet adjust`; a student stays on this list unless you --set their grade"};
    for (size_t index = 0; index < grades_.entries.size(); ++index) {
      const GradeBreakdown& breakdown = grades_.breakdowns[index];
      if (!breakdown.lateness.fault.empty()) continue;
      // No late penalty can change a grade that is set. Added points may be for anything.
      const bool is_set =
          in_force(grades_.entries[index].decisions, Decision::Kind::set) != nullptr;
      if (breakdown.lateness.is_unknown && !is_set) item.entries.push_back(index);
    }
    if (!item.entries.empty()) items_.push_back(std::move(item));
  }

  // One mistake in a column can affect the whole class, so one item stands for all.
  void look_at_unreadable_times() {
    ReviewItem item{.kind = Kind::lateness, .entries = grades_.with_unreadable_time()};
    if (item.entries.empty()) return;
    const size_t first = item.entries.front();
    item.what = grades_.breakdowns[first].lateness.fault;
    if (item.entries.size() > 1) {
      item.what =
          "their times can't be used. For " + grades_.entries[first].work.id + ", " + item.what;
    }
    items_.push_back(std::move(item));
  }

  void look_at_roster() {
    for (const Decision& decision : grades_.orphans) {
      items_.push_back(
          {Kind::roster,
           {},
           decision.id,
           "no student or submission has this id any more, so this decision has no effect: " +
               decision_text(decision, grades_.policy.zone),
           {command_line("undo", {folder_, std::to_string(decision.number)})}});
    }
    if (!grades_.enrolment) return;
    for (const std::string& doubt : grades_.enrolment->ambiguities) {
      items_.push_back({Kind::roster, {}, "In doubt", doubt});
    }
    for (const size_t index : grades_.enrolment->unmatched) {
      items_.push_back({Kind::roster,
                        {index},
                        "",
                        "not on the roster; add the student to it, or drop the submission",
                        {command_line("drop", {folder_, id(index)}, {"--reason", "WHY"})}});
    }
  }

  void look_at_cases() {
    std::map<std::string, std::vector<size_t>> by_case;
    for (size_t index = 0; index < grades_.entries.size(); ++index) {
      // If the student's bug is known, their failure is no sign that the case is wrong.
      const auto& findings = grades_.sheet.results[index].findings;
      if (!findings.empty() && findings.front().counterexample &&
          !grading::is_hint(findings.front()))
        continue;
      for (const auto& label : grades_.entries[index].few_failures) by_case[label].push_back(index);
    }
    const size_t right =
        grades_.sheet.count(grading::Verdict::ac) + grades_.sheet.count(grading::Verdict::pe);
    for (auto& [label, entries] : by_case) {
      if (entries.size() == 1 && right > 0) continue;
      const std::string command = case_command(grades_, entries.front(), label);
      ReviewItem item{Kind::suspect_case, std::move(entries), "", "", {command}};
      item.what = fmt::format(
          "the case may be wrong: it is failed by {} who pass almost everything else: {}. Check "
          "its expected output, and that the statement covers it",
          count_of(item.entries.size(), "student"), subject_of(item, grades_));
      item.subject = label;
      items_.push_back(std::move(item));
    }
  }

  CourseStore& store_;
  const ClassResults& grades_;
  std::string folder_;
  language::Languages languages_ = language::load_languages({});
  std::vector<ReviewItem> items_;
};

}  // namespace

std::vector<ReviewItem> review(CourseStore& store, const ClassResults& grades) {
  return Reviewer(store, grades).run();
}

}  // namespace nonet::course
