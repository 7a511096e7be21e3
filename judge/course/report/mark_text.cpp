#include "judge/course/report/mark_text.hpp"

#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include "judge/base/text/unicode.hpp"

namespace nonet::course {

CommentText comment_text_of(const Comment& comment, const problem::Rubric& rubric) {
  const Decision& decision = comment.decision;
  Words details;
  const auto criterion = std::ranges::find(rubric, decision.criterion, &problem::Criterion::id);
  if (criterion != rubric.end()) details.push_back(criterion->title);
  if (comment.deduction() > 0 && (criterion != rubric.end() || decision.criterion.empty()))
    details.push_back(report::signed_points(-comment.deduction()));
  std::string heading = join(details, ", ");
  if (decision.line > 0) {
    heading = fmt::format("{}:{}{}", decision.file, decision.line,
                          heading.empty() ? "" : " (" + heading + ")");
  }
  return {printable_line(heading), printable(comment.code), printable(decision.comment)};
}

std::vector<CommentText> comment_texts(const ClassResults& grades, size_t index) {
  const Marks& marks = grades.breakdowns[index].marks;
  std::vector<CommentText> texts;
  for (const CriterionMark& one : marks.criteria) {
    if (!one.comment.empty())
      texts.push_back({printable_line(one.criterion.title), "", printable(one.comment)});
  }
  for (const Comment& comment : marks.comments) {
    CommentText& text = texts.emplace_back(comment_text_of(comment, grades.setup.rubric));
    if (comment.decision.line > 0 && comment.decision.bundle != grades.entries[index].work.bundle)
      text.heading += ", in an earlier version";
  }
  return texts;
}

std::string comments_as_text(const ClassResults& grades, size_t index) {
  std::string text;
  for (const CommentText& comment : comment_texts(grades, index)) {
    if (!comment.heading.empty()) text += "  " + comment.heading + "\n";
    if (!comment.code.empty()) text += "    > " + comment.code + "\n";
    text += report::indented(comment.text + "\n", comment.heading.empty() ? 2 : 4);
  }
  return text.empty() ? "" : "\nComments from the staff\n" + text;
}

void add_marks(Json& json, const ClassResults& grades, size_t index) {
  const Marks& marks = grades.breakdowns[index].marks;
  for (const CriterionMark& one : marks.criteria) {
    Json mark{{"criterion", one.criterion.id},
              {"title", one.criterion.title},
              {"points", one.mark ? json_number(one.points()) : Json()},
              {"max_points", json_number(one.criterion.points)},
              {"comment", one.comment}};
    if (one.mark) {
      mark.update(Json{{"decision", one.mark->number},
                       {"who", one.mark->who},
                       {"when", iso_text(one.mark->when)}});
    }
    json["marks"].push_back(std::move(mark));
  }
  if (!marks.criteria.empty()) json["unmarked"] = marks.unmarked;
  for (const Comment& comment : marks.comments) {
    const Decision& decision = comment.decision;
    Json one{{"decision", decision.number},
             {"criterion", decision.criterion},
             {"text", decision.comment},
             {"deduction", json_number(comment.deduction())}};
    if (decision.line > 0) one.update(Json{{"file", decision.file}, {"line", decision.line}});
    json["comments"].push_back(std::move(one));
  }
}

}  // namespace nonet::course
