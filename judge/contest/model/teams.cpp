#include "judge/contest/model/teams.hpp"

#include <span>

#include <spdlog/spdlog.h>

#include "judge/base/formats/sheet.hpp"
#include "judge/base/text/encoding.hpp"
#include "judge/base/text/unicode.hpp"
#include "judge/web/accounts.hpp"

namespace nonet::contest {
namespace {

constexpr size_t team_text_limit = 200;
constexpr size_t no_column = -1;

std::string one_line(std::string_view text) {
  const std::vector<std::string_view> words = split_blanks(text);
  return printable_line(join({words.begin(), words.end()}, " "));
}

// "Red Pandas!" is red-pandas, and "Équipe Été" is equipe-ete.
std::string user_name_from(const std::string& name) {
  if (web::user_name_fault(name).empty()) return name;
  std::string spaced = folded(name);
  std::erase_if(spaced, [](unsigned char c) { return c > 127 || c == '\''; });
  std::ranges::replace_if(
      spaced, [](char c) { return !is_letter(c) && !is_digit(c); }, ' ');
  return replace_all(one_line(one_line(spaced).substr(0, 36)), " ", "-");
}

// Tries `headings` in order, and returns the first one's column that it finds, or no_column.
size_t column_of(const sheet::Row& row, std::initializer_list<std::string_view> headings) {
  for (const std::string_view heading : headings) {
    for (size_t column = 0; column < row.cells.size(); ++column) {
      if (sheet::heading_key(row.cells[column]) == heading) return column;
    }
  }
  return no_column;
}

struct TeamColumns {
  size_t id = 0;
  size_t name = 1;
  size_t affiliation = 2;
  size_t first_row = 0;
};

// There may be a title above the headings, so take the row that names the most columns.
TeamColumns find_team_columns(const sheet::Sheet& table) {
  TeamColumns best;
  int most = 0;
  for (size_t index = 0; index < std::min<size_t>(table.rows.size(), 10); ++index) {
    const sheet::Row& row = table.rows[index];
    TeamColumns found{column_of(row, {"user", "username", "login", "userid", "teamid", "id"}),
                      column_of(row, {"teamname", "teamnames", "team", "teams", "name", "names",
                                      "displayname", "fullname"}),
                      column_of(row, {"affiliation", "organization", "organisation", "institution",
                                      "school", "university"}),
                      index + 1};
    // In "Team,Name", the first column holds user names, unless they can't be that.
    const size_t second = column_of(row, {"name", "displayname", "fullname"});
    const auto has_user_name = [&](const sheet::Row& one) {
      return web::user_name_fault(one.at(found.name)).empty();
    };
    if (found.id == no_column && second != no_column && found.name == column_of(row, {"team"}) &&
        std::ranges::all_of(std::span(table.rows).subspan(index + 1), has_user_name)) {
      found.id = std::exchange(found.name, second);
    }
    const int named = (found.id != no_column ? 2 : 0) + (found.name != no_column ? 2 : 0);
    if (named > most) std::tie(best, most) = std::pair(found, named);
  }
  if (most == 0 && !table.rows.empty() && table.rows.back().cells.size() > 1) {
    table.fail(table.rows.front(),
               R"(no column is headed "user" or "name"; add a first row such as user,name)");
  }
  if (most > 0 && column_of(table.rows[best.first_row - 1], {"password"}) != no_column) {
    spdlog::warn("{}: its passwords are not used; Nonet makes its own", table.name);
  }
  return most > 0 ? best : TeamColumns{no_column, 0, no_column};
}

std::vector<Team> read_teams_file(const fs::path& file) {
  const std::string bytes = read_file(file, sheet::file_limit);
  const sheet::Sheet table = sheet::parse(bytes, to_text(file));
  warn_unless_unicode(bytes, to_text(file));
  const TeamColumns columns = find_team_columns(table);
  std::vector<Team> teams;
  for (size_t index = columns.first_row; index < table.rows.size(); ++index) {
    const sheet::Row& row = table.rows[index];
    try {
      teams.push_back(make_team(
          {row.at(columns.id), row.at(columns.name), row.at(columns.affiliation)}, teams));
    } catch (const InputError& error) {
      table.fail(row, error.what());
    }
  }
  if (teams.empty()) throw InputError(table.name + " lists no team; add a row for each");
  return teams;
}

Team typed_team(const yaml::Node& item) {
  if (!item.is_map()) return {"", item.text()};
  item.allow_keys({"user", "name", "affiliation", "hidden", "extra_time", "late_start"});
  const auto text = [&](std::string_view key) {
    return item.find(key) != nullptr ? item.at(key).text() : "";
  };
  Team team{text("user"), text("name"), text("affiliation")};
  if (const auto* hidden = item.find("hidden")) team.is_hidden = hidden->boolean();
  if (const auto* time = item.find("extra_time")) team.extra_time = read_span(*time);
  if (const auto* time = item.find("late_start")) team.late_start = read_span(*time);
  return team;
}

}  // namespace

Span read_span(const yaml::Node& node) {
  const Duration span = node.text() == "0" ? Duration() : node.duration();
  if (span > longest_span) node.fail(node.key() + " can be a year at most");
  return std::chrono::floor<Span>(span);
}

void require_free_user_name(const std::string& name, const std::vector<Team>& others) {
  if (const std::string fault = web::user_name_fault(name); !fault.empty())
    throw InputError(in_quotes(name) + " is not allowed: " + fault);
  const std::string key = lower(name);
  if (key == jury_role ||
      std::ranges::any_of(others, [&](const Team& other) { return lower(other.id) == key; })) {
    throw InputError("the user name " + in_quotes(name) + " is taken; choose another");
  }
}

bool is_correction(const Team& before, const Team& now) {
  const auto digits_of = [](std::string text) {
    std::erase_if(text, std::not_fn(is_digit));
    return text;
  };
  const std::string old_name = folded(before.name);
  return now.id == user_name_from(now.name) && digits_of(before.name) == digits_of(now.name) &&
         edit_distance(old_name, folded(now.name)) <= (old_name.size() + 1) / 3;
}

Team make_team(const Team& typed, const std::vector<Team>& others) {
  Team team = typed;
  team.id = trim(typed.id);
  team.name = one_line(typed.name);
  team.affiliation = one_line(typed.affiliation);
  if (team.id.empty()) team.id = user_name_from(team.name);
  if (team.id.empty()) throw InputError("this team needs a user name; give it one, such as team1");
  if (team.name.empty()) team.name = team.id;
  require_free_user_name(team.id, others);
  if (std::max(character_count(team.name), character_count(team.affiliation)) > team_text_limit) {
    throw InputError("a team's name and affiliation may have " +
                     count_of(team_text_limit, "character") + " each; shorten it");
  }
  if (others.size() >= team_limit) {
    throw InputError("a contest may have " + count_of(team_limit, "team"));
  }
  return team;
}

std::vector<Team> read_teams(const yaml::Node& node, const fs::path& folder) {
  if (node.is_scalar()) {
    const fs::path file = folder / replace_all(node.text(), "\\", "/");
    if (!is_file(file)) {
      node.fail("there is no file " + to_text(file) +
                "; name a CSV file, or list the teams, as [ada, bo]");
    }
    return read_teams_file(file);
  }
  std::vector<Team> teams;
  for (const yaml::Node& item : node.items()) {
    const Team typed = typed_team(item);
    try {
      teams.push_back(make_team(typed, teams));
    } catch (const InputError& error) {
      item.fail(error.what());
    }
  }
  return teams;
}

}  // namespace nonet::contest
