#include "judge/lms/gradebook/columns.hpp"

#include "judge/base/text/unicode.hpp"
#include "judge/lms/download/download.hpp"

namespace nonet::lms {
namespace {

constexpr std::string_view moodle_points = " (Real)";

// The number that follows `mark` in a heading.
std::string number_after(std::string_view heading, std::string_view mark) {
  const size_t at = lower(heading).rfind(mark);
  if (at == std::string::npos) return "";
  const std::string_view rest = trim(heading.substr(at + mark.size()));
  return std::string(rest.substr(0, rest.find_first_not_of("0123456789.,")));
}

// In any language, the maximum follows the grade, and is the same on every row.
GradeColumn moodle_column(const LmsSheet& table, size_t index) {
  const size_t maximum = table.column("maximumgrade").value_or(index + 1);
  return {index, table.headings.at(index), table.sheet.rows[table.first_row].at(maximum)};
}

std::optional<GradeColumn> as_grade_column(const LmsSheet& table, size_t index) {
  const std::string& heading = table.headings.cells[index];
  const auto before = [&](size_t end) { return std::string(trim(heading.substr(0, end))); };
  if (table.lms == Lms::none) {  // "Assignment: Week 3 (Real)" in Moodle's gradebook
    const std::string_view title = cut(heading, ": ").second;
    if (!title.ends_with(moodle_points)) return std::nullopt;
    return GradeColumn{index, std::string(title.substr(0, title.size() - moodle_points.size()))};
  }
  if (table.lms == Lms::moodle) {
    static const auto known =
        split_blanks("grade bewertung note calificación valutazione nota cijfer");
    if (!contains(known, sheet::heading_key(heading))) return std::nullopt;
    return moodle_column(table, index);
  }
  if (table.lms == Lms::brightspace) {
    const size_t mark = lower(heading).rfind(" points grade");
    if (mark == std::string::npos) return std::nullopt;
    return GradeColumn{index, before(mark), number_after(heading, "maxpoints:")};
  }
  if (column_id(table.lms, heading).empty()) return std::nullopt;
  if (table.lms == Lms::canvas) {
    const sheet::Row* points = points_row(table);
    return GradeColumn{index, before(heading.rfind('(')), points ? points->at(index) : ""};
  }
  const size_t details = std::min(heading.rfind('['), heading.rfind('|'));
  return GradeColumn{index, before(details), number_after(heading.substr(details), ":")};
}

// Blackboard exports the totals that it works out itself in the same form.
bool is_calculated(const LmsSheet& table, const GradeColumn& column) {
  return table.lms == Lms::blackboard &&
         (has_text(lower(table.headings.at(column.index)), ": up to ") ||
          contains(split_blanks("total weightedtotal overallgrade"),
                   sheet::heading_key(column.title)));
}

void require_points(const LmsSheet& table, const GradeColumn& column) {
  const std::string heading = lower(table.headings.at(column.index));
  const bool is_scale = table.lms == Lms::moodle && !parse_number(column.maximum) &&
                        (table.column("scale") || !table.column("grade"));
  const bool is_not_points =
      table.lms == Lms::blackboard &&
      std::ranges::any_of(split_blanks("percentage] letter] text] incomplete]"),
                          [&](std::string_view kind) { return has_text(heading, kind); });
  if (!is_scale && !is_not_points) return;
  table.sheet.fail(table.headings, "the column " + in_quotes(column.title) +
                                       " does not hold points; have " + lms_name(table.lms) +
                                       " show it as points, and export it again");
}

}  // namespace

const sheet::Row* points_row(const LmsSheet& table) {
  if (table.lms != Lms::canvas) return nullptr;
  bool is_at_top = true;
  for (size_t index = table.first_row; index < table.sheet.rows.size(); ++index) {
    const sheet::Row& row = table.sheet.rows[index];
    const std::string& name = row.at(table.column("student lastname").value_or(0));
    is_at_top = is_at_top && row.at(*table.lms_id).empty();
    // "Points Possible" may be translated. The row of posting policies has an empty name.
    if (is_at_top ? !name.empty() : sheet::heading_key(name) == "pointspossible") {
      return &row;
    }
  }
  return nullptr;
}

GradeColumn choose_column(const LmsSheet& table, const std::string& wanted) {
  Words all;
  std::vector<GradeColumn> fitting;
  const std::string lowered = lower(trim(wanted));
  for (size_t index = 0; index < table.headings.cells.size(); ++index) {
    const std::string& heading = table.headings.cells[index];
    std::optional<GradeColumn> column = as_grade_column(table, index);
    const bool is_named = !wanted.empty() && lower(heading) == lowered;
    if (!column && is_named && table.lms == Lms::moodle && !table.column("grade")) {
      column = moodle_column(table, index);
    }
    if (!column || is_calculated(table, *column)) continue;
    all.push_back("\"" + printable_line(heading) + "\"");
    if (wanted.empty() || is_named || lower(column->title) == lowered ||
        column_id(table.lms, heading) == lowered) {
      fitting.push_back(*column);
    }
  }
  if (fitting.size() == 1) {
    require_points(table, fitting.front());
    return fitting.front();
  }
  if (all.empty()) {
    table.sheet.fail(table.headings,
                     table.lms == Lms::moodle
                         ? "cannot tell which column is for the grade; name it with --column"
                         : "it has no column for an assignment's points; make the assignment in " +
                               lms_name(table.lms) + ", and export the sheet again");
  }
  const std::string trouble = wanted.empty()    ? "it has " + count_of(all.size(), "assignment")
                              : fitting.empty() ? "no column is named " + in_quotes(wanted)
                                                : "several columns are named " + in_quotes(wanted);
  table.sheet.fail(table.headings, trouble + "; give --column one of " + list_of(all, "or"));
}

std::string heading_with_title(const LmsSheet& table, const Words& titles) {
  for (const std::string& title : titles) {
    const std::string key = sheet::heading_key(title);
    Words found;
    for (size_t index = 0; !key.empty() && index < table.headings.cells.size(); ++index) {
      const auto column = as_grade_column(table, index);
      if (column && !is_calculated(table, *column) && sheet::heading_key(column->title) == key)
        found.push_back(table.headings.cells[index]);
    }
    if (found.size() == 1) return found.front();
    if (found.empty()) continue;
    table.sheet.fail(table.headings, "several columns are named " + in_quotes(title) +
                                         "; give a --column for each folder, in their order");
  }
  return "";
}

bool is_moodle_gradebook(const LmsSheet& table) {
  return table.lms == Lms::none &&
         std::ranges::any_of(table.headings.cells,
                             [](const auto& heading) { return heading.ends_with(moodle_points); });
}

std::vector<size_t> columns_to_upload(const LmsSheet& table, const std::vector<size_t>& chosen) {
  const auto section = table.column("section");
  const auto end_mark = table.column("endoflineindicator");
  std::vector<size_t> columns;
  for (size_t index = 0; index < table.headings.cells.size(); ++index) {
    const Role role = table.roles[index];
    const std::string& heading = table.headings.cells[index];
    bool is_kept = !heading.empty() && role != Role::choice;
    if (table.lms == Lms::blackboard) is_kept = is_kept && column_id(table.lms, heading).empty();
    if (table.lms == Lms::canvas) {
      const bool is_split_name = index < 2 && !table.column("student");
      is_kept = is_kept && (index == table.column("student") || is_split_name || index == section ||
                            index == table.column("rootaccount") || role == Role::key);
    }
    if (table.lms == Lms::brightspace || table.lms == Lms::none) {
      is_kept = is_kept && role != Role::other && role != Role::group && role != Role::time;
    }
    if (is_kept || contains(chosen, index) || index == end_mark) columns.push_back(index);
  }
  return columns;
}

}  // namespace nonet::lms
