#include "judge/lms/gradebook/gradebook.hpp"

#include <cmath>
#include <map>

#include <fmt/format.h>

#include "judge/base/text/escape.hpp"
#include "judge/base/text/unicode.hpp"
#include "judge/lms/download/download.hpp"
#include "judge/lms/gradebook/columns.hpp"
#include "judge/lms/gradebook/upload_file.hpp"
#include "judge/lms/roster/match.hpp"
#include "judge/lms/roster/names.hpp"

namespace nonet::lms {
namespace {

void require_sheet_of(Lms lms, const LmsSheet& table) {
  if (table.lms == lms && lms != Lms::none) return;
  if (lms == Lms::moodle && is_moodle_gradebook(table)) return;
  if (table.lms != Lms::none) {
    throw InputError(fmt::format("{}: this sheet is {}'s; give --lms {}, or another sheet",
                                 table.sheet.name, lms_name(table.lms),
                                 lower(lms_name(table.lms))));
  }
  const char* wanted = lms == Lms::canvas   ? "the gradebook, with Student, ID and the assignment"
                       : lms == Lms::moodle ? "the assignment's grading worksheet"
                       : lms == Lms::blackboard
                           ? "the Grade Center, with Username and the assignment"
                           : "the grades as points, with OrgDefinedId or Username";
  throw InputError(fmt::format("{}: this is not a sheet that {} can import; export {}",
                               table.sheet.name, lms_name(lms), wanted));
}

// "1,000.00" and "1.000,00" are both a thousand.
std::optional<double> read_maximum(std::string text) {
  if (has_text(text, ",") && has_text(text, ".")) std::erase(text, text[text.find_first_of(",.")]);
  if (text.ends_with(",000") && text.size() <= 6) text.erase(text.size() - 4, 1);
  const auto number = parse_number(text);
  return number > 0 ? number : std::nullopt;
}

// Both LMSs that take a comment show it as HTML.
std::string comment_html(std::string text) {
  return replace_all(escape_markup(std::move(text)), "\n", "<br>");
}

// The rows that get a grade in any column, by their place in the sheet.
using ChangedRows = std::map<const sheet::Row*, sheet::Row>;

class ColumnFiller {
 public:
  ColumnFiller(const GradebookRequest& request, const LmsSheet& table, ChangedRows& changed)
      : request_(request),
        table_(table),
        members_(members_of(table)),
        column_(choose_column(table, request.column)),
        maximum_(read_maximum(column_.maximum)),
        changed_(changed),
        comments_(table.column("feedbackcomments feedbacktolearner feedbackalskommentar")),
        can_change_(table.column("gradecanbechanged bewertungkanngeändertwerden")) {}

  size_t column() const { return column_.index; }

  FilledColumn run() {
    choose_scale();
    match_work();
    filled_.owners.resize(request_.marks.size());
    for (const SheetStudent& member : members_) {
      if (!member.submitter) {
        fill_missing(member);
      } else if (*member.submitter < request_.marks.size()) {
        filled_.owners[*member.submitter].push_back({member.name, member.lms_id});
        fill_mark(member, request_.marks[*member.submitter]);
      } else {
        remark("left out, since they have no grade yet", member);
      }
    }
    require_safe_zeros();
    for (const auto& [what, names] : remarks_) {
      filled_.notes.push_back(count_of(names.size(), "student") + " " + what + ": " +
                              first_few(names));
    }
    filled_.heading = printable_line(table_.headings.at(column_.index));
    return filled_;
  }

 private:
  void choose_scale() {
    const std::string column = "the column " + in_quotes(column_.title);
    if (!maximum_ && !column_.maximum.empty() && !parse_number(column_.maximum)) {
      table_.sheet.fail(table_.headings,
                        column + " is out of " + in_quotes(column_.maximum) +
                            ", which is not a plain number; write it as 100 or 7.5");
    }
    if (!maximum_ && request_.rescale) {
      table_.sheet.fail(table_.headings, "the sheet does not say what " + column +
                                             " is out of; export it again, or leave out --rescale");
    }
    if (!maximum_ || std::abs(*maximum_ - request_.max_score) < 0.005) return;
    const std::string difference =
        fmt::format("{} is out of {}, and the problem is out of {}", column, points_text(*maximum_),
                    points_text(request_.max_score));
    if (!request_.rescale || request_.max_score <= 0) {
      table_.sheet.fail(table_.headings, difference + "; give --rescale, or change one of them");
    }
    factor_ = *maximum_ / request_.max_score;
    filled_.notes.push_back(difference + ", so the grades are rescaled");
  }

  void match_work() {
    auto submitters = mapped(request_.marks, &StudentGrade::submitter);
    submitters.insert(submitters.end(), request_.left_out.begin(), request_.left_out.end());
    const Matching matching = match(table_, members_, submitters);
    Words troubles = matching.ambiguities;
    Words unmatched;
    for (const size_t index : matching.unmatched) {
      if (index < request_.marks.size()) unmatched.push_back(label_of(submitters[index]));
    }
    if (unmatched.size() == request_.marks.size() && matching.ambiguities.empty() &&
        !unmatched.empty()) {
      throw InputError(table_.sheet.name + ": the sheet has no row for any of " +
                       first_few(unmatched) +
                       "; export the sheet of this course and assignment, or add a column " +
                       "\"Nonet ID\" that has each student's submission");
    }
    if (!unmatched.empty()) {
      troubles.push_back(table_.sheet.name + ": the sheet has no certain row for " +
                         first_few(unmatched));
    }
    if (!troubles.empty() && !request_.skip_unmatched) {
      troubles.resize(std::min<size_t>(troubles.size(), 20));
      throw InputError(join(troubles, "\n") + "\nWrite each such id on its student's row, in a " +
                       "column \"Nonet ID\", or give --skip-unmatched to leave that work out");
    }
    filled_.notes.insert(filled_.notes.end(), troubles.begin(), troubles.end());
    if (!unmatched.empty() && request_.zero_for_missing) {
      filled_.notes.emplace_back("check that none of that work is by a student who is given 0");
    }
    if (matching.by_name == 0) return;
    filled_.notes.push_back("found " + count_of(matching.by_name, "student") +
                            " by name, since the sheet does not have their submissions' ids");
  }

  // Nothing in Canvas's download or sheet says for certain whether there are groups.
  void require_safe_zeros() const {
    if (table_.lms != Lms::canvas || request_.has_no_groups || zeroed_.empty()) return;
    throw InputError("--zero-missing would give 0 to " + first_few(zeroed_) +
                     ". In a group assignment, Canvas gives that 0 to the student's whole group, "
                     "even if another member handed in the work. If this assignment has no groups, "
                     "add --no-groups. If it has "
                     "groups, leave out --zero-missing");
  }

  void fill_mark(const SheetStudent& member, const StudentGrade& mark) {
    const submission::Receipt& receipt = mark.submitter.receipt;
    if (receipt.lms == Lms::canvas && !receipt.people.empty() && member.choice.empty() &&
        !could_be_same_name(member.name, receipt.people.front().name)) {
      remark("may have handed in for a group, whose other members need its id under \"Nonet ID\"",
             member);
    }
    double points = mark.score * factor_;
    // Moodle would skip the row with no warning.
    if (table_.lms == Lms::moodle && (points < 0 || points > maximum_.value_or(points) + 0.004)) {
      points = points < 0 ? 0 : *maximum_;
      remark("given the nearest grade from 0 to the maximum, since Moodle takes no other", member);
    }
    fill(member, points, mark.comment);
  }

  void fill_missing(const SheetStudent& member) {
    const std::string& old = member.rows.front()->at(column_.index);
    if (member.in_doubt) return remark("left out, since some work may be theirs", member);
    if (!member.time.empty() || lower(old) == "needs grading" || lower(old) == "needs marking") {
      return remark("left out, since they handed in work that is not in the download", member);
    }
    if (!request_.zero_for_missing) return remark("left out, with no submission", member);
    if (!old.empty() && old != "-") {
      return remark("with no submission kept their existing grade", member);
    }
    if (!fill(member, 0, "")) return;
    remark("given 0, with no submission", member);
    zeroed_.push_back(member.label());
  }

  bool fill(const SheetStudent& member, double points, const std::string& comment) {
    const sheet::Row* exported = member.rows.front();
    sheet::Row row = changed_.contains(exported) ? changed_.at(exported) : *exported;
    row.cells.resize(table_.headings.cells.size());
    std::string& grade = row.cells[column_.index];
    const bool is_excused = contains(split_blanks("ex excused exempt"), lower(grade));
    if (is_excused ||
        (can_change_ && contains(split_blanks("no nein"), lower(row.at(*can_change_))))) {
      remark(is_excused ? "left out, as excused" : "left out, since their grade is locked", member);
      return false;
    }
    const std::string text = points_text(points);
    if (parse_number(grade) && parse_number(grade) != parse_number(text)) {
      remark("had another grade, which is replaced", member);
    }
    const size_t mark = column_.maximum.find_last_of(",.");
    const bool has_comma = mark != std::string::npos && column_.maximum[mark] == ',' &&
                           column_.maximum.size() - mark != 4 && table_.lms != Lms::brightspace;
    grade = has_comma ? replace_all(text, ".", ",") : text;
    if (comments_ && !comment.empty()) add_comment(row.cells[*comments_], comment_html(comment));
    changed_[exported] = row;
    ++filled_.rows;
    return true;
  }

  // What a teacher wrote stays.
  static void add_comment(std::string& cell, const std::string& comment) {
    if (!has_text(cell, comment)) cell += (cell.empty() ? "" : "<br>") + comment;
  }

  void remark(const std::string& what, const SheetStudent& member) {
    remarks_[what].push_back(member.label());
  }

  const GradebookRequest& request_;
  const LmsSheet& table_;
  std::vector<SheetStudent> members_;
  GradeColumn column_;
  std::optional<double> maximum_;
  ChangedRows& changed_;
  std::optional<size_t> comments_;
  std::optional<size_t> can_change_;
  double factor_ = 1;
  std::map<std::string, Words> remarks_;
  Words zeroed_;
  FilledColumn filled_;
};

std::vector<Words> rows_to_upload(const LmsSheet& table, const std::vector<size_t>& filled,
                                  const ChangedRows& changed) {
  const std::vector<size_t> columns = columns_to_upload(table, filled);
  const bool needs_end_mark = table.lms == Lms::brightspace && !table.column("endoflineindicator");
  std::vector<Words> rows;
  const auto add = [&](const sheet::Row& row) {
    Words& cells = rows.emplace_back(mapped(columns, [&](size_t index) { return row.at(index); }));
    if (needs_end_mark) cells.emplace_back(rows.size() == 1 ? "End-of-Line Indicator" : "#");
  };
  add(table.headings);
  if (const sheet::Row* points = points_row(table)) add(*points);
  for (const auto& [exported, row] : changed) add(row);
  return rows;
}

LmsSheet gradebook_in(std::string_view bytes, const GradebookRequest& request) {
  LmsSheet table = read_table(bytes, to_text(request.sheet));
  require_sheet_of(request.lms, table);
  return table;
}

}  // namespace

std::vector<archive::ZipEntry> StudentFeedback::files(const std::string& prefix) const {
  std::vector<archive::ZipEntry> entries{{prefix + "feedback.txt", Blob(text)}};
  if (!html.empty()) entries.push_back({prefix + "feedback.html", Blob(html)});
  return entries;
}

LmsSheet read_gradebook(const GradebookRequest& request) {
  return gradebook_in(sheet::decoded(read_file(request.sheet, sheet::file_limit),
                                     to_text(request.sheet), request.encoding),
                      request);
}

FilledSheet fill_columns(const LmsSheet& table, const std::vector<GradebookRequest>& requests) {
  FilledSheet filled;
  ChangedRows changed;
  std::vector<size_t> columns;
  for (const GradebookRequest& request : requests) {
    ColumnFiller filler(request, table, changed);
    if (contains(columns, filler.column())) {
      table.sheet.fail(table.headings, "two assignments match the column " +
                                           in_quotes(table.headings.at(filler.column())) +
                                           "; give a --column for each folder, in their order");
    }
    columns.push_back(filler.column());
    filled.columns.push_back(filler.run());
  }
  filled.bytes = upload_file(table, rows_to_upload(table, columns, changed));
  return filled;
}

FilledSheet fill_sheet(std::string_view bytes, const GradebookRequest& request) {
  return fill_columns(gradebook_in(bytes, request), {request});
}

}  // namespace nonet::lms
