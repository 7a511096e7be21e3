#include "judge/cli/course_commands.hpp"

#include <pwd.h>

#include <fmt/format.h>
#include <spdlog/spdlog.h>

#include "judge/base/text/unicode.hpp"
#include "judge/course/decisions/decision_text.hpp"
#include "judge/course/report/student_text.hpp"
#include "judge/course/report/summary.hpp"
#include "judge/course/review/commands.hpp"
#include "judge/course/review/review_text.hpp"

namespace nonet::cli {

std::string DecisionArguments::who() const {
  if (!by.empty()) return by;
  const passwd* account = ::getpwuid(::getuid());
  return account != nullptr ? account->pw_name : fmt::format("user {}", ::getuid());
}

void add_folder(const Subcommand& command, FolderArguments& arguments) {
  command.argument("DIR", arguments.folder, "The folder that `nonet grade` wrote");
}

void add_folder_and_student(const Subcommand& command, FolderArguments& arguments) {
  add_folder(command, arguments);
  command.argument("ID", arguments.id, "The submission's id, or the student's whole name");
}

void add_reason(const Subcommand& command, DecisionArguments& arguments, bool is_required) {
  command.option("--reason TEXT", arguments.reason, "Why you decided so; students don't see it")
      ->required(is_required)
      ->check([](const std::string& text) { return trim(text).empty() ? "say why" : ""; });
  command.option("--by NAME", arguments.by, "Who decided (default: your login name)");
}

void add_rule_files(const Subcommand& command, course::RuleFiles& rules) {
  command.option("--course FILE", rules.policy,
                 "The deadline and other rules; the folder remembers them");
  command.option("--roster FILE", rules.roster, "Who is enrolled, as CSV; the folder remembers it");
}

void print_class(const course::ClassReport& report, bool json) {
  const course::ClassResults& grades = report.grades;
  std::string notes;
  for (const std::string& note : course::class_notes(grades)) notes += report::wrapped(note, 0);
  notes += report.changes;
  if (grades.setup.shards == 0) {
    if (!report.to_review.empty()) {
      notes += fmt::format("{} to look at: {}\n", count_of(report.to_review.size(), "thing"),
                           course::command_line("review", {grades.folder}));
    }
    notes += "The report: " + to_text(grades.folder / "report/index.html") + "\n";
  }
  if (json) {
    print(course::class_json(grades));
    std::fputs(notes.c_str(), stderr);
  } else {
    print(report::class_summary(grades.sheet, output_style()) + (notes.empty() ? "" : "\n") +
          notes);
  }
  for (const course::ReviewItem& item : report.to_review) {
    if (item.kind != course::ReviewItem::Kind::class_failure) continue;
    spdlog::warn("DO NOT RETURN THESE GRADES YET.\n{}",
                 trim(course::review_text({item}, grades, {})));
  }
}

Exit print_decision(const course::DecisionResult& result, bool json) {
  const auto& [decision, report] = result;
  const std::optional<size_t> index = report.grades.index_of(decision.id);
  const std::string line = fmt::format("Decision {}, for {}: {}.\n", decision.number, decision.id,
                                       course::decision_text(decision, report.grades.policy.zone));
  if (json) std::fputs(line.c_str(), stderr);
  print(!json   ? line + report.changes
        : index ? course::student_json(report.grades, *index)
                : "null\n");
  if (!index) return Exit::done;
  const grading::Result& own = report.grades.sheet.results[*index];
  if (!json && !own.score) {
    print(report::wrapped(
        fmt::format("It has no grade yet ({}): {}.", to_text(own.verdict), printable(own.message)),
        0));
  }
  if (decision.kind <= course::Decision::Kind::set && own.score > own.max_score) {
    spdlog::warn("{} is over the maximum of {}", points_text(*own.score),
                 points_text(own.max_score));
  }
  return decision.kind == course::Decision::Kind::pick && own.verdict == grading::Verdict::je
             ? Exit::our_fault
             : Exit::done;
}

Exit require_no_faults(const course::ClassResults& grades) {
  for (const grading::Result& result : grades.sheet.results) {
    if (result.verdict != grading::Verdict::je) continue;
    throw JudgeError(fmt::format(
        "{} could not be graded (JE). This is not the student's fault, and the next run tries "
        "again. {}: {}",
        count_of(grades.sheet.count(result.verdict), "submission"), result.id, result.message));
  }
  return Exit::done;
}

}  // namespace nonet::cli
