#include "judge/lms/roster/members.hpp"

#include <map>

#include <fmt/format.h>

#include "judge/base/error.hpp"
#include "judge/base/text/time.hpp"
#include "judge/base/text/unicode.hpp"
#include "judge/lms/roster/names.hpp"

namespace nonet::lms {
namespace {

// Brightspace writes "#" before an id, and people add an apostrophe to keep leading zeros.
std::string bare_key(const LmsSheet& table, const sheet::Row& row, size_t column) {
  std::string_view cell = row.at(column);
  if (cell.starts_with('#') || cell.starts_with('\'')) cell.remove_prefix(1);
  if (table.lms == Lms::moodle && column == table.lms_id) return participant_number(cell);
  const size_t point = cell.find_first_not_of("0123456789");
  if (point == 1 && has_text(".,", cell.substr(1, 1)) && has_text(lower(cell), "e+")) {
    table.sheet.fail(row, "a spreadsheet has rounded an id to " + in_quotes(cell) +
                              "; export the sheet again, or open that column as text");
  }
  if (point != std::string_view::npos && point > 0 && cell.substr(point) == ".0") {
    cell.remove_suffix(2);
  }
  return std::string(cell == "-" ? "" : cell);
}

// The date, the time of day and the zone may each have a column.
std::string written_time(const LmsSheet& table, const sheet::Row& row) {
  const auto first = table.column(Role::time);
  if (!first || row.at(*first).empty() || row.at(*first) == "-") return "";
  std::string time = row.at(*first);
  const auto is_clock = [](const std::string& cell) { return cell.find(':') < 3; };
  for (size_t column = *first + 1; column < table.roles.size(); ++column) {
    const std::string& cell = row.at(column);
    if (table.roles[column] != Role::time && column != table.column("time")) continue;
    if (is_clock(cell) && !has_text(time, ":")) time += " " + cell;
    if (is_clock(time) && !has_text(cell, ":")) time.insert(0, cell + " ");
  }
  const auto zone = table.column(Role::zone);
  const auto whole = parse_time(time);
  return zone && !(whole && whole->zone) ? time + " " + row.at(*zone) : time;
}

SheetStudent member_of(const LmsSheet& table, const sheet::Row& row) {
  const auto cell = [&](Role role) {
    const auto column = table.column(role);
    return column ? row.at(*column) : "";
  };
  SheetStudent member{{&row}, cell(Role::full_name)};
  if (member.name.empty()) member.name = trim(cell(Role::first_name) + " " + cell(Role::last_name));
  if (table.lms_id) member.lms_id = bare_key(table, row, *table.lms_id);
  for (size_t column = 0; column < table.roles.size(); ++column) {
    if (table.roles[column] == Role::key) member.keys.push_back(bare_key(table, row, column));
  }
  member.group = cell(Role::group);
  member.choice = cell(Role::choice);
  member.time = written_time(table, row);
  return member;
}

// With no headings, a cell of several words is a name, and any other is a key.
SheetStudent member_of_bare_list(const LmsSheet& table, const sheet::Row& row) {
  SheetStudent member{{&row}};
  for (size_t column = 0; column < row.cells.size(); ++column) {
    if (!has_text(row.cells[column], " ")) {
      member.keys.push_back(bare_key(table, row, column));
    } else if (member.name.empty()) {
      member.name = row.cells[column];
    }
  }
  return member;
}

bool is_student(const LmsSheet& table, const SheetStudent& member) {
  const sheet::Row& row = *member.rows.front();
  if (row.cells == table.headings.cells) return false;
  if (table.lms == Lms::canvas || table.lms == Lms::moodle) {
    // Canvas has rows for the points possible and posting policies, and one for Student View.
    return !member.lms_id.empty() && member.name != "Student, Test" &&
           member.name != "Test Student";
  }
  const std::string first = sheet::heading_key(row.at(0));
  const bool is_footer = first == "total" || lower(row.at(0)).starts_with("total:") ||
                         lower(row.at(0)).starts_with("total ");
  return !is_footer && !name_words(member.name + join(member.keys, "")).empty();
}

}  // namespace

std::string SheetStudent::label() const {
  std::string key = lms_id;
  for (const std::string& other : keys) {
    if (key.empty()) key = other;
  }
  return printable_line(key.empty() || name.empty() ? key + name : key + " (" + name + ")");
}

std::vector<SheetStudent> members_of(const LmsSheet& table) {
  std::vector<SheetStudent> members;
  std::map<std::string, size_t> seen;
  for (size_t index = table.first_row; index < table.sheet.rows.size(); ++index) {
    const sheet::Row& row = table.sheet.rows[index];
    const size_t width = table.headings.cells.size();
    if (width > 0 && row.cells.size() > width &&
        !std::all_of(row.cells.begin() + width, row.cells.end(),
                     std::mem_fn(&std::string::empty))) {
      table.sheet.fail(row, fmt::format("this row has {} cells, and there are {}; put a name that "
                                        "has a comma in quotes",
                                        row.cells.size(), count_of(width, "heading")));
    }
    SheetStudent member = width == 0 ? member_of_bare_list(table, row) : member_of(table, row);
    if (!is_student(table, member)) continue;
    // Two rows with only a name in common may be two people.
    const bool has_key = !std::ranges::all_of(member.keys, &std::string::empty);
    const auto [first, is_new] =
        seen.emplace(lower(join(member.keys, "\n") + "\n" + member.name), members.size());
    if (is_new || !has_key) {
      members.push_back(std::move(member));
    } else {
      members[first->second].rows.push_back(&row);
    }
  }
  if (members.empty()) {
    throw InputError(table.sheet.name + ": it lists no students; export the whole class");
  }
  return members;
}

std::string label_of(const Submitter& submitter) {
  Words names;
  for (const submission::Person& person : submitter.receipt.people) {
    if (!person.name.empty()) names.push_back(person.name);
  }
  return printable_line(names.empty() ? submitter.id : submitter.id + " (" + list_of(names) + ")");
}

}  // namespace nonet::lms
