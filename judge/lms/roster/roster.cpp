#include "judge/lms/roster/roster.hpp"

#include <map>

#include "judge/base/text/unicode.hpp"
#include "judge/lms/roster/match.hpp"

namespace nonet::lms {
namespace {

// Refuses a first row of unknown headings, which would otherwise count as a missing student.
void require_no_headings(const LmsSheet& table, const SheetStudent& first) {
  const sheet::Row& row = *first.rows.front();
  const bool holds_data = std::ranges::any_of(row.cells, [](const std::string& cell) {
    return cell.find_first_of("@0123456789") != std::string::npos && !has_text(cell, " ");
  });
  const bool is_one_column = std::ranges::all_of(
      table.sheet.rows, [](const sheet::Row& one) { return one.cells.size() == 1; });
  if (first.submitter || holds_data || is_one_column) return;
  table.sheet.fail(
      row,
      "no column says who the students are; give one the heading ID, Username, Email or "
      "Name");
}

// Which of the keys the submissions are named by, so that missing students are named by it too.
size_t usual_key(const std::vector<SheetStudent>& members,
                 const std::vector<Submitter>& submitters) {
  std::map<size_t, size_t> uses{{0, 0}};
  for (const SheetStudent& member : members) {
    for (size_t index = 0; member.submitter && index < member.keys.size(); ++index) {
      if (lower(member.keys[index]) == lower(submitters[*member.submitter].id)) ++uses[index];
    }
  }
  return std::ranges::max_element(uses, {}, [](const auto& use) { return use.second; })->first;
}

std::string own_id(const SheetStudent& member, size_t key) {
  if (key > 0 && key < member.keys.size() && !member.keys[key].empty()) return member.keys[key];
  if (!member.lms_id.empty()) return member.lms_id;
  const auto first = std::ranges::find_if_not(member.keys, &std::string::empty);
  return first == member.keys.end() ? member.name : *first;
}

Words aliases_of(const SheetStudent& member) {
  Words aliases{printable_line(own_id(member, 0))};
  for (const std::string& key : member.keys) {
    if (!key.empty()) aliases.push_back(printable_line(key));
  }
  return aliases;
}

}  // namespace

Enrolment enrol(std::string_view sheet, const std::string& name,
                const std::vector<Submitter>& submitters, DateOrder order) {
  const LmsSheet table = read_table(sheet, name);
  std::vector<SheetStudent> members = members_of(table);
  Matching matching = match(table, members, submitters);
  if (table.headings.cells.empty()) require_no_headings(table, members.front());

  Enrolment enrolment{{}, std::move(matching.unmatched), std::move(matching.ambiguities)};
  std::vector<size_t> team_size(submitters.size());
  for (const SheetStudent& member : members) {
    if (member.submitter) ++team_size[*member.submitter];
  }
  const size_t key = usual_key(members, submitters);
  const std::vector<TimeReading> times = read_times(mapped(members, &SheetStudent::time), order);
  for (size_t at = 0; at < members.size(); ++at) {
    const SheetStudent& member = members[at];
    const bool is_alone = member.submitter && team_size[*member.submitter] == 1;
    Student& student = enrolment.students.emplace_back();
    student.id = is_alone ? submitters[*member.submitter].id : printable_line(own_id(member, key));
    student.name = printable_line(member.name);
    student.time = times[at].time;
    student.submitter = member.submitter;
    student.aliases = aliases_of(member);
    if (times[at].fault.empty()) continue;
    student.time_fault = table.sheet.place(*member.rows.front()) + ": " + times[at].fault;
  }
  return enrolment;
}

}  // namespace nonet::lms
