#include "judge/cli/mark.hpp"

#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include "judge/cli/course_commands.hpp"
#include "judge/course/decisions/decision_text.hpp"
#include "judge/course/report/student_text.hpp"
#include "judge/marking/serve.hpp"

namespace nonet::cli {
namespace {

struct MarkArguments : DecisionArguments {
  course::TypedMark typed;
  std::string sheet;
  std::string encoding;
  std::string listen = marking::MarkingOptions().listen;
};

Exit open_pages(const MarkArguments& arguments) {
  const auto on_link = [&](const std::string& link, bool is_first) {
    if (arguments.json) return print(json_text({{"format", 1}, {"url", link}}, -1));
    print(is_first
              ? fmt::format("Open this link to mark as {}. It works once.\n  {}\nEvery action is "
                            "saved at once. Ctrl-C stops the pages.\n",
                            arguments.who(), link)
              : fmt::format("That link is used. For another browser:\n  {}\n", link));
  };
  marking::serve_marking(arguments.folder, {arguments.listen, arguments.who()}, on_link);
  return Exit::done;
}

std::string marking_text(const course::MarkingResult& result, bool is_one) {
  const course::ClassResults& grades = result.report.grades;
  std::string text = "Stored " + count_of(result.stored.size(), "mark") + ".\n";
  if (is_one && !result.stored.empty()) {
    const course::Decision& mark = result.stored.front();
    text = fmt::format("Decision {}, for {}: {}.\n", mark.number, mark.id,
                       course::decision_text(mark, grades.policy.zone));
    for (const auto& one : grades.breakdowns[grades.find(mark.id)].marks.criteria) {
      if (one.criterion.id == mark.criterion && one.deduction > 0)
        text += fmt::format("Comments take {} off it.\n", points_text(one.deduction));
    }
  }
  if (result.repeats > 0) text += "There already: " + count_of(result.repeats, "mark") + ".\n";
  for (const std::string& line : result.replaced) text += report::wrapped(line, 0);
  const size_t left = grades.unmarked().size();
  return text + result.report.changes +
         (left == 0 ? "Everyone is marked.\n"
                    : "Still to mark: " + count_of(left, "student") + ".\n");
}

Exit mark_work(const MarkArguments& arguments) {
  const course::TypedMark& typed = arguments.typed;
  const bool is_one = !typed.student.empty();
  if (!is_one && arguments.sheet.empty()) return open_pages(arguments);
  if (is_one && typed.points.empty())
    throw InputError("give the student, the criterion and the points, as in: cedar style 15");
  course::DecisionSession session = arguments.open();
  const course::MarkingResult result =
      is_one ? session.mark(typed) : session.mark_from(arguments.sheet, arguments.encoding);
  const course::ClassResults& grades = result.report.grades;
  const std::string text = marking_text(result, is_one);
  if (!arguments.json) {
    print(text);
    return Exit::done;
  }
  std::fputs(text.c_str(), stderr);
  const Words unmarked =
      mapped(grades.unmarked(), [&](size_t at) { return grades.entries[at].work.id; });
  print(is_one ? course::student_json(grades, grades.find(typed.student))
               : json_text({{"format", 1},
                            {"stored", result.stored.size()},
                            {"unchanged", result.repeats},
                            {"unmarked", unmarked}}));
  return Exit::done;
}

}  // namespace

Subcommand add_mark(CLI::App& app) {
  Subcommand command(
      app, "mark", "Mark by hand: in the browser, from a CSV file, or one mark",
      "nonet mark week3 cedar style 15 --comment \"Name this better.\" --at main.c:12");
  auto& arguments = command.calls(mark_work);
  course::TypedMark& typed = arguments.typed;
  add_folder(command, arguments);
  CLI::Option* id =
      command.argument("ID", typed.student, "The student; without it, the marking pages open")
          ->required(false);
  command.argument("CRITERION", typed.criterion, "An id in the problem's rubric")->required(false);
  command.argument("POINTS", typed.points, "From 0 to the criterion's points")->required(false);
  command.option("--comment TEXT", typed.comment, "What the student reads")->needs(id);
  command.option("--at FILE:LINE", typed.at, "The line that the comment is about")->needs(id);
  CLI::Option* from = command
                          .option("--from FILE", arguments.sheet,
                                  "A CSV file with id, criterion, points and comment")
                          ->excludes(id);
  command.encoding_option(arguments.encoding,
                          "Of that file, if it is not UTF-8 (default: as graded)");
  command
      .option("--listen HOST:PORT", arguments.listen,
              "Where the pages are (default: 127.0.0.1:8082)")
      ->excludes(id)
      ->excludes(from);
  command.option("--by NAME", arguments.by, "Who marks (default: your login name)");
  command.json_flag(arguments.json);
  return command;
}

}  // namespace nonet::cli
