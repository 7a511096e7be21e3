#include "judge/course/decisions/new_marks.hpp"

#include <fmt/format.h>
#include <spdlog/spdlog.h>

#include "judge/base/formats/sheet.hpp"
#include "judge/base/text/unicode.hpp"

namespace nonet::course {
namespace {

constexpr size_t comment_limit = 10'000;
constexpr size_t named_row_limit = 20;

// By its id or its title, in any letter case.
const problem::Criterion& criterion_named(const problem::Rubric& rubric, const std::string& typed) {
  if (rubric.empty()) {
    throw InputError(
        "this assignment has no rubric; add one to its problem.yaml, as in \"rubric: [{id: style, "
        "points: 20}]\", and grade it again");
  }
  for (const auto name : {&problem::Criterion::id, &problem::Criterion::title}) {
    for (const problem::Criterion& one : rubric) {
      if (lower(one.*name) == lower(trim(typed))) return one;
    }
  }
  throw InputError("the rubric has no criterion " + in_quotes(typed) + "; " +
                   suggest(typed, mapped(rubric, &problem::Criterion::id)));
}

double points_up_to(double most, const std::string& typed, const std::string& what) {
  const auto points = parse_number(trim(typed));
  if (!points || *points > most) {
    throw InputError(fmt::format("{} can't be {}; write a number from 0 to {}", in_quotes(typed),
                                 what, points_text(most)));
  }
  return round_points(*points);
}

std::string comment_text(const std::string& typed) {
  std::string text(trim(unix_line_ends(to_utf8(typed))));
  if (character_count(text) > comment_limit)
    throw InputError("a comment may have " + count_of(comment_limit, "character") + "; shorten it");
  return text;
}

void set_place(Decision& decision, const std::vector<NamedBlob>& files, const std::string& at) {
  const size_t colon = at.rfind(':');
  const auto line = parse_whole(colon == std::string::npos ? "" : at.substr(colon + 1));
  if (!line) throw InputError(in_quotes(at) + " is not a place; write one such as main.c:12");
  const std::string name = at.substr(0, colon);
  const auto file = std::ranges::find(files, name, &NamedBlob::name);
  if (file == files.end()) {
    throw InputError("the submission has no file " + in_quotes(name) + "; " +
                     suggest(name, mapped(files, &NamedBlob::name)));
  }
  const size_t lines = split_lines(unix_line_ends(to_utf8(file->contents.text()))).size();
  decision.file = name;
  decision.line = *line;
  if (decision.line == 0 || decision.line > lines) {
    throw InputError(fmt::format("{} has no line {}; choose one from 1 to {}", in_quotes(name),
                                 decision.line, lines));
  }
}

Decision about_work(Decision::Kind kind, CourseStore& store, const StudentRecord& entry,
                    const std::string& at) {
  Decision decision{.id = entry.work.id, .kind = kind, .bundle = entry.work.bundle};
  if (!at.empty()) set_place(decision, store.files(entry.work.bundle), at);
  return decision;
}

using MarkColumns = std::vector<std::pair<size_t, std::string TypedMark::*>>;

MarkColumns mark_columns(const sheet::Sheet& table) {
  const std::map<std::string, std::string TypedMark::*> known{
      {"id", &TypedMark::student},       {"criterion", &TypedMark::criterion},
      {"points", &TypedMark::points},    {"comment", &TypedMark::comment},
      {"comments", &TypedMark::comment}, {"at", &TypedMark::at}};
  const sheet::Row& headings = table.rows.front();
  const Words keys = mapped(headings.cells, sheet::heading_key);
  for (const std::string key : {"id", "criterion", "points"}) {
    if (std::ranges::count(keys, key) == 1) continue;
    table.fail(headings, "one column must have the heading " + in_quotes(key) +
                             "; write \"id,criterion,points,comment\" as the first row");
  }
  MarkColumns columns;
  for (size_t index = 0; index < keys.size(); ++index) {
    if (known.contains(keys[index])) {
      columns.emplace_back(index, known.at(keys[index]));
    } else if (!keys[index].empty()) {
      spdlog::info("{}: the column {} is not used", table.name, in_quotes(headings.cells[index]));
    }
  }
  return columns;
}

TypedMark mark_in_row(const sheet::Row& row, const MarkColumns& columns, size_t width) {
  for (size_t index = width; index < row.cells.size(); ++index) {
    if (row.cells[index].empty()) continue;
    throw InputError("it has more cells than there are headings; if one has a comma, quote it");
  }
  TypedMark typed;
  for (const auto& [index, field] : columns) typed.*field = row.at(index);
  return typed;
}

}  // namespace

Decision mark_decision(CourseStore& store, const problem::Rubric& rubric,
                       const StudentRecord& entry, const TypedMark& typed) {
  const problem::Criterion& criterion = criterion_named(rubric, typed.criterion);
  if (const Decision* set = in_force(entry.decisions, Decision::Kind::set)) {
    throw InputError(
        fmt::format("this student's grade was set by hand, so a mark would not count; change that "
                    "grade with `nonet adjust`, or first `nonet undo` decision {}",
                    set->number));
  }
  Decision decision = about_work(Decision::Kind::mark, store, entry, typed.at);
  decision.criterion = criterion.id;
  decision.max_score = criterion.points;
  decision.points = points_up_to(criterion.points, typed.points, "a mark for " + criterion.title);
  decision.comment = comment_text(typed.comment);
  if (decision.line > 0 && decision.comment.empty())
    throw InputError("there is a line, but no comment for it; add the comment");
  return decision;
}

Decision comment_decision(CourseStore& store, const StudentRecord& entry,
                          const SavedComment& comment, const std::string& at) {
  Decision decision = about_work(Decision::Kind::comment, store, entry, at);
  decision.criterion = comment.criterion;
  decision.comment = comment.text;
  decision.points = comment.deduction;
  decision.saved = comment.id;
  return decision;
}

SavedComment checked_comment(const problem::Rubric& rubric, const std::string& text,
                             const std::string& criterion, const std::string& deduction) {
  SavedComment comment{.text = comment_text(text)};
  if (comment.text.empty()) throw InputError("the comment is empty; write it first");
  double most = 1000;
  if (!criterion.empty()) {
    const problem::Criterion& named = criterion_named(rubric, criterion);
    comment.criterion = named.id;
    most = named.points;
  }
  // People write a deduction as 2 and as -2.
  const std::string number(trim(deduction).substr(trim(deduction).starts_with('-') ? 1 : 0));
  if (!number.empty()) comment.deduction = points_up_to(most, number, "the points to take off");
  return comment;
}

bool is_repeat(const Decision& mark, const StudentRecord& entry, const problem::Rubric& rubric) {
  const Decision* old = mark_in_force(entry.decisions, mark.criterion);
  if (old == nullptr || old->points != mark.points || old->bundle != mark.bundle ||
      old->max_score != mark.max_score)
    return false;
  const Marks marks = marks_of(entry, rubric);
  const auto is_its_criterion = [&](const CriterionMark& one) {
    return one.criterion.id == mark.criterion && one.comment == mark.comment;
  };
  const auto is_its_comment = [&](const Comment& one) {
    return one.decision.file == mark.file && one.decision.line == mark.line &&
           one.decision.comment == mark.comment;
  };
  return mark.line == 0 ? std::ranges::any_of(marks.criteria, is_its_criterion)
                        : std::ranges::any_of(marks.comments, is_its_comment);
}

std::vector<Decision> marks_in_sheet(CourseStore& store, const ClassResults& grades,
                                     const fs::path& file, const std::string& encoding) {
  const std::string name = to_text(file);
  sheet::Sheet table =
      sheet::parse(sheet::decoded(read_file(file, sheet::file_limit), name, encoding), name);
  // A title may stand above the headings.
  const auto headings = std::ranges::find_if(table.rows, [](const sheet::Row& row) {
    return contains(mapped(row.cells, sheet::heading_key), "criterion");
  });
  if (headings != table.rows.end()) table.rows.erase(table.rows.begin(), headings);
  if (table.rows.size() < 2) {
    throw InputError(name +
                     " has no marks; write \"id,criterion,points\", and then a row for each");
  }
  const MarkColumns columns = mark_columns(table);
  std::vector<Decision> marks;
  std::map<std::pair<std::string, std::string>, std::vector<std::pair<int, Decision>>> earlier;
  Words faults;
  for (const sheet::Row& row : std::span(table.rows).subspan(1)) {
    try {
      const TypedMark typed = mark_in_row(row, columns, table.rows.front().cells.size());
      const StudentRecord& entry = grades.entries[grades.find(typed.student)];
      const Decision mark = mark_decision(store, grades.setup.rubric, entry, typed);
      auto& same_criterion = earlier[{mark.id, mark.criterion}];
      for (const auto& [line, other] : same_criterion) {
        if (other.points == mark.points && (other.file != mark.file || other.line != mark.line))
          continue;
        throw InputError(fmt::format("line {} has this student and criterion too; keep one", line));
      }
      same_criterion.emplace_back(row.line, mark);
      marks.push_back(mark);
    } catch (const InputError& error) {
      faults.push_back(table.place(row) + ": " + error.what());
      if (faults.size() == named_row_limit) break;
    }
  }
  if (!faults.empty()) throw InputError(join(faults, "\n") + "\nNo mark was stored.");
  return marks;
}

}  // namespace nonet::course
