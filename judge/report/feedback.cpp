#include "judge/report/feedback.hpp"

#include <fmt/format.h>

#include "judge/base/text/unicode.hpp"

namespace nonet::report {
namespace {

constexpr size_t shown_line_limit = 30;
constexpr size_t listed_line_limit = 6;

// A traceback names files by their place in the box, which means nothing to a student.
std::string without_box_paths(std::string_view errors) {
  std::string text = printable(errors);
  constexpr std::string_view folder = "/program/";
  for (size_t at = text.find(folder); at != std::string::npos; at = text.find(folder, at + 1)) {
    const size_t start = text.find_last_of("\" \n", at);
    if (start == std::string::npos || !text.substr(start, 2).starts_with("\"/")) continue;
    text.erase(start + 1, at + folder.size() - start - 1);
    at = start;
  }
  return text;
}

// A diff from grading::diff_of(), with what is missing in green and what is wrong in red.
std::string coloured_diff(std::string_view diff, const Style& style, size_t indent) {
  std::string text;
  for (const std::string_view view : split_lines(diff)) {
    const std::string line(view);
    text += std::string(indent, ' ') +
            (line.starts_with('-')   ? style.good(line)
             : line.starts_with('+') ? style.bad(line)
                                     : line) +
            "\n";
  }
  return text;
}

// Whether failures() has its details.
bool is_shown_in_full(const grading::ListedCase& one, const grading::Result& result) {
  return result.visible_failure && result.visible_failure->group == one.group &&
         result.visible_failure->name == one.name;
}

std::string visible_case_list(const grading::Result& result, const Style& style) {
  if (result.visible_cases.empty()) return "";
  std::string text = "\n  Visible cases\n";
  for (const grading::ListedCase& one : result.visible_cases) {
    const std::string padding(5 - to_text(one.verdict).size(), ' ');
    text += "    " + style.verdict(one.verdict) + padding +
            printable_line(one.group + "/" + one.name) + "\n";
    if (one.verdict == grading::Verdict::ac || is_shown_in_full(one, result)) continue;
    if (!one.reason.empty()) text += wrapped(one.reason, 9);
    if (one.place) text += indented("At " + one.place->in_words(), 9);
    if (!one.message.empty()) text += indented(short_message(one), 9);
    text += coloured_diff(one.diff, style, 9);
  }
  return text;
}

std::string group_table(const grading::Result& result, const Style& style) {
  std::vector<TableRow> rows{{"Group", "Verdict", "Passed", "Points"}};
  for (const grading::GroupResult& group : result.groups) {
    rows.push_back({group.name, group.cases_run == 0 ? "skipped" : style.verdict(group.verdict),
                    fmt::format("{}/{}", group.cases_passed, group.cases), group_points(group),
                    group_note(group)});
  }
  if (result.penalty > 0)
    rows.push_back(
        {"penalty", "", "", "-" + points_text(result.penalty), "for the format errors below"});
  return indented(table(rows, "llrr"), 2);
}

std::string finding_text(const grading::Finding& finding, const Style& style) {
  std::string text = "\n" + style.bold(printable_line(finding.code)) + "\n" +
                     wrapped(printable(finding.message), 2);
  if (!finding.edit.empty()) text += wrapped("The fix, for staff: " + printable(finding.edit), 2);
  if (!finding.counterexample) return text;
  const grading::Counterexample& example = *finding.counterexample;
  if (finding.code == grading::failing_input) {
    text += excerpt("Input", example.input, printable);
  } else {
    text += "\n  Your program gets this one wrong:\n\n" +
            indented(printable(example.text.empty() ? example.input : example.text), 4) + "\n";
  }
  if (!example.note.empty()) text += wrapped(printable(example.note), 2);
  if (!example.text.empty()) text += excerpt("As input", example.input, printable);
  return text + excerpt("Expected", example.expected, show_invisibles) +
         excerpt("Your output", example.output, show_invisibles);
}

std::string failure_heading(const grading::FailedCase& failure, const grading::Result& result,
                            const Style& style) {
  std::string where = failure.visible ? "case " + failure.group + "/" + failure.name
                                      : "a hidden case of the group " + failure.group;
  const auto is_its_advisory_group = [&](const grading::GroupResult& group) {
    return group.advisory && group.name == failure.group;
  };
  if (std::ranges::any_of(result.groups, is_its_advisory_group)) where += ", which does not count";
  return "\n" + wrapped(fmt::format("{} on {}{}", style.verdict(failure.verdict), where,
                                    failure.reason.empty() ? "" : ": " + failure.reason),
                        0);
}

}  // namespace

std::string excerpt(const std::string& heading, std::string_view text,
                    std::string (*show)(std::string_view)) {
  if (text.empty()) return "  " + heading + ": (nothing)\n";
  const auto lines = split_lines(text);
  const bool is_cut = lines.size() > shown_line_limit || text.size() >= grading::excerpt_limit;
  if (lines.size() > shown_line_limit) text = {text.begin(), lines[shown_line_limit].begin()};
  return "  " + heading + ":\n" + indented(show(text), 4) + (is_cut ? "    [and more]\n" : "");
}

std::string group_points(const grading::GroupResult& group) {
  return group.max_score == 0 ? "-" : points_text(group.score) + "/" + points_text(group.max_score);
}

std::string group_note(const grading::GroupResult& group) {
  if (group.advisory) return "does not count";
  if (!group.blocked_by.empty() && group.max_score > 0) return "needs " + list_of(group.blocked_by);
  if (group.cases_run > 0 && group.cases_run < group.cases) {
    return count_of(group.cases - group.cases_run, "case") + " skipped";
  }
  return "";
}

std::string short_message(const grading::ListedCase& one) {
  const auto lines = split_lines(one.message);
  if (lines.size() <= listed_line_limit) return printable(one.message);
  return printable({lines.front().begin(), lines[listed_line_limit].begin()}) + "[and more]";
}

std::string failures(const grading::Result& result, const Style& style) {
  std::string text;
  const auto& first = result.first_failure;
  const auto hint_of = [](const grading::FailedCase& failure) {
    return failure.hint.empty() ? "" : wrapped("Hint: " + printable(failure.hint), 2);
  };
  if (first && !first->visible) text += failure_heading(*first, result, style) + hint_of(*first);
  if (const auto& visible = result.visible_failure) {
    text += failure_heading(*visible, result, style) + case_details(*visible, style) +
            hint_of(*visible);
  }
  for (const grading::GroupResult& group : result.groups) {
    // If the submission failed, an advisory group's hint would distract, so it is shown only with
    // that group's failed case.
    const bool is_shown = result.visible_failure && result.visible_failure->group == group.name;
    if (group.hint.empty() || (group.advisory && !is_shown && !grading::passes(result.verdict)))
      continue;
    text += "\n" + wrapped("Hint for " + group.name + ": " + printable(group.hint), 0);
  }
  return text;
}

std::string case_details(const grading::FailedCase& failure, const Style& style) {
  const auto if_any = [](const std::string& heading, const std::string& text,
                         std::string (*show)(std::string_view)) {
    return text.empty() ? "" : excerpt(heading, text, show);
  };
  const Words words = mapped(failure.arguments, [](const std::string& word) {
    return word.empty() || has_text(word, " ") ? '"' + word + '"' : word;
  });
  std::string text = if_any("Arguments", join(words, " "), printable);
  const std::string where = failure.file.empty() ? "" : " in " + printable_line(failure.file);
  if (failure.place) text += "  At " + failure.place->in_words() + "\n";
  if (failure.is_unit_test) {
    return text + if_any("The test says", failure.message, printable) +
           if_any("It printed", failure.output, printable) +
           if_any("Standard error", failure.errors, without_box_paths);
  }
  if (failure.is_interaction) {
    text += excerpt("What it read (<) and printed (>)", failure.output, printable);
  } else {
    text += excerpt("Input", failure.input, show_invisibles);
    // With a checker, or if the output is not checked, there may be no expected output to show.
    if (!failure.expected.empty() || !failure.file.empty() ||
        (failure.message.empty() && failure.requirements.empty())) {
      text += excerpt("Expected" + where, failure.expected, show_invisibles);
    }
    text += excerpt("Actual" + where, failure.output, show_invisibles);
  }
  if (!failure.diff.empty())
    text += "  Difference (- expected, + actual):\n" + coloured_diff(failure.diff, style, 4);
  if (!failure.requirements.empty()) text += wrapped(failure.requirements, 2);
  return text + if_any("The checker says", failure.message, printable) +
         if_any("Standard error", failure.errors, without_box_paths);
}

std::string feedback(const grading::Result& result, const Style& style) {
  std::string text = fmt::format("{}: {} ({})", style.bold(result.id),
                                 style.verdict(result.verdict), grading::in_words(result.verdict));
  if (result.score) {
    text +=
        fmt::format(", {} of {} points", points_text(*result.score), points_text(result.max_score));
  }
  text += "\n";
  if (!result.message.empty() && result.verdict != grading::Verdict::ce) {
    text += wrapped(printable(result.message), 2);
  }
  for (const std::string& repair : result.repairs) text += "  (" + repair + ")\n";
  if (result.cases_run > 0)
    text += (result.groups.empty() ? "" : "\n" + group_table(result, style)) +
            visible_case_list(result, style) + failures(result, style);
  if (!trim(result.compiler_output).empty() && result.verdict != grading::Verdict::ac) {
    text += "\n" + excerpt("The compiler said", result.compiler_output, printable);
  }
  for (const grading::Finding& finding : result.findings) text += finding_text(finding, style);
  return text;
}

}  // namespace nonet::report
