#include "judge/lms/roster/table.hpp"

#include "judge/base/error.hpp"

namespace nonet::lms {
namespace {

constexpr size_t title_row_limit = 30;

bool is_among(std::string_view keys, std::string_view key) {
  return contains(split_blanks(keys), key);
}

Role role_of(const std::string& heading) {
  static const std::vector<std::pair<Role, std::string_view>> known{
      {Role::key,
       "id identifier studentid studentnumber studentno studentnr sid uid userid idnumber number "
       "username user login loginid netid account sisuserid sisloginid sisid integrationid "
       "orgdefinedid email emailaddress mail studentemail github githubusername rosteridentifier "
       "rollno rollnumber matriculationnumber matrikelnummer matrikelnr emailadresse benutzername "
       "anmeldename identifiant adressedecourriel courriel identificador direccióndecorreo correo "
       "identificativo indirizzoemail endereçodeemail emailadres mssv 学号 學號 学籍番号 학번"},
      {Role::full_name,
       "name fullname student studentname displayname vollständigername nomcomplet nombrecompleto "
       "nomecompleto volledigenaam họvàtên họtên фио 姓名 氏名 성명"},
      {Role::first_name,
       "firstname first givenname givennames forename vorname prénom nombre nome"},
      {Role::last_name,
       "lastname last surname familyname nachname nom nomdefamille apellido apellidos cognome "
       "sobrenome"},
      {Role::group, "group team gruppe groupe grupo gruppo groep"},
      {Role::time,
       "submitted submittedat submittedon submissiontime submissiondate datesubmitted "
       "timesubmitted handedin lastmodifiedsubmission"},
      {Role::zone, "timezone"},
      {Role::choice, "nonetid"}};
  if (heading.size() > 60) return Role::other;
  const std::string key = sheet::heading_key(heading);
  for (const auto& [role, keys] : known) {
    if (is_among(keys, key)) return role;
  }
  return Role::other;
}

// In any language, Moodle's worksheet has "Last modified (submission)" and then "... (grade)".
std::optional<size_t> last_modified_column(const sheet::Row& row) {
  for (size_t column = 0; column + 1 < row.cells.size(); ++column) {
    const std::string& heading = row.cells[column];
    const size_t open = heading.find('(');
    if (open == std::string::npos || open < 4 || !column_id(Lms::canvas, heading).empty()) continue;
    for (size_t later = column + 1; later < std::min(column + 6, row.cells.size()); ++later) {
      if (row.cells[later].starts_with(heading.substr(0, open + 1))) return column;
    }
  }
  return std::nullopt;
}

// Title rows may come first. The heading row is the one with the most known headings.
std::optional<size_t> heading_row(const sheet::Sheet& sheet) {
  std::optional<size_t> best;
  size_t best_count = 0;
  for (size_t index = 0; index < std::min(sheet.rows.size(), title_row_limit); ++index) {
    const sheet::Row& row = sheet.rows[index];
    size_t count = std::ranges::count_if(row.cells, [](const std::string& cell) {
      const Role role = role_of(cell);
      return role != Role::other && role != Role::group && role != Role::time && role != Role::zone;
    });
    if (last_modified_column(row) && index + 1 < sheet.rows.size() &&
        !participant_number(sheet.rows[index + 1].at(0)).empty() &&
        participant_number(row.at(0)).empty()) {
      ++count;
    }
    if (count <= best_count) continue;
    best = index;
    best_count = count;
  }
  return best;
}

bool recognise_moodle(LmsSheet& table) {
  const size_t column = table.column("identifier").value_or(0);
  const std::vector<sheet::Row>& rows = table.sheet.rows;
  const auto student =
      std::find_if(rows.begin() + table.first_row, rows.end(),
                   [&](const auto& row) { return !participant_number(row.at(column)).empty(); });
  if (student == rows.end()) return false;
  const auto modified_column = last_modified_column(table.headings);
  if (!modified_column && !lower(student->at(column)).starts_with("participant")) return false;
  table.first_row = student - rows.begin();
  table.lms_id = column;
  table.roles[column] = Role::key;
  if (modified_column && !table.column(Role::time) && !table.column("lastmodifiedgrade")) {
    table.roles[*modified_column] = Role::time;
  }
  return true;
}

Lms recognise_lms(LmsSheet& table) {
  const auto has_columns_of = [&](Lms lms) {
    return std::ranges::any_of(table.headings.cells,
                               [&](const auto& cell) { return !column_id(lms, cell).empty(); });
  };
  if (table.column("endoflineindicator orgdefinedid")) return Lms::brightspace;
  // A class list may well have Student, ID and Section too.
  const bool has_split_names = table.column("lastname") == 0 && table.column("firstname") == 1;
  if ((table.column("student") || (has_split_names && table.column("id") == 2)) &&
      table.column("id") && (has_columns_of(Lms::canvas) || table.column("sisuserid sisloginid"))) {
    table.lms_id = table.column("id");
    return Lms::canvas;
  }
  if (has_columns_of(Lms::blackboard) || (table.column("username") && table.column("lastaccess"))) {
    table.lms_id = table.column("username benutzername");
    return Lms::blackboard;
  }
  return recognise_moodle(table) ? Lms::moodle : Lms::none;
}

}  // namespace

std::optional<size_t> LmsSheet::column(std::string_view keys) const {
  for (size_t index = 0; index < headings.cells.size(); ++index) {
    if (is_among(keys, sheet::heading_key(headings.cells[index]))) return index;
  }
  return std::nullopt;
}

std::optional<size_t> LmsSheet::column(Role role) const {
  const auto found = std::ranges::find(roles, role);
  return found == roles.end() ? std::nullopt : std::optional<size_t>(found - roles.begin());
}

LmsSheet read_table(std::string_view bytes, const std::string& name) {
  LmsSheet table{sheet::parse(bytes, name)};
  if (table.sheet.rows.empty()) throw InputError(name + ": it is empty; export it again");
  const std::optional<size_t> index = heading_row(table.sheet);
  if (!index) return table;
  table.headings = table.sheet.rows[*index];
  table.first_row = *index + 1;
  for (const std::string& heading : table.headings.cells) table.roles.push_back(role_of(heading));
  // "Name" beside "First name" is the family name.
  if (const auto full = table.column(Role::full_name);
      full && table.column(Role::first_name) && !table.column(Role::last_name) &&
      sheet::heading_key(table.headings.cells[*full]) == "name") {
    table.roles[*full] = Role::last_name;
  }
  table.lms = recognise_lms(table);
  return table;
}

std::string column_id(Lms lms, std::string_view heading) {
  if (lms == Lms::canvas && !heading.ends_with(')')) return "";
  if (lms == Lms::canvas) heading.remove_suffix(1);
  const size_t mark = heading.find_last_not_of("0123456789");
  if (mark == std::string_view::npos || heading[mark] != (lms == Lms::canvas ? '(' : '|'))
    return "";
  return std::string(heading.substr(mark + 1));
}

std::string participant_number(std::string_view cell) {
  const size_t digits = cell.find_first_of("0123456789");
  if (digits == std::string_view::npos || digits < 3 ||
      cell.find_first_not_of("0123456789", digits) != std::string_view::npos) {
    return "";
  }
  return std::string(cell.substr(digits));
}

}  // namespace nonet::lms
