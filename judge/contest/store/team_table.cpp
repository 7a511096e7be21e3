#include "judge/contest/store/team_table.hpp"

#include <spdlog/spdlog.h>
#include <nlohmann/json.hpp>

#include "judge/base/formats/json.hpp"
#include "judge/base/text/unicode.hpp"
#include "judge/contest/model/teams.hpp"

namespace nonet::contest::tables {
namespace {

struct StoredTeam {
  Team team;
  std::optional<Team> listing;  // as the file last had it, perhaps with another id
  bool is_claimed = false;
};

Team team_in(const store::QueryRow& row) {
  return {row.text("id"),
          row.text("name"),
          row.text("affiliation"),
          row.integer("is_hidden") != 0,
          row.integer("is_disqualified") != 0,
          Span(row.integer("extra_time")),
          Span(row.integer("late_start"))};
}

std::string listing_text(const Team& team) {
  return json_text(Json::array({team.id, team.name, team.affiliation, team.is_hidden,
                                team.extra_time.count(), team.late_start.count()}),
                   -1);
}

std::optional<Team> listing_in(const store::QueryRow& row) {
  if (row.integer("is_listed") == 0) return std::nullopt;
  if (row.is_null("listing")) return team_in(row);
  const Json list = Json::parse(row.text("listing"));
  return Team{list[0],
              list[1],
              list[2],
              list[3],
              false,
              Span(list[4].get<std::int64_t>()),
              Span(list[5].get<std::int64_t>())};
}

void apply_listing(store::Database& database, const StoredTeam& stored, const Team& listed) {
  Team team = stored.team;
  const Team before = stored.listing.value_or(Team());
  const auto follow = [&](auto field) {
    if (listed.*field != before.*field) team.*field = listed.*field;
  };
  follow(&Team::name);
  follow(&Team::affiliation);
  follow(&Team::is_hidden);
  follow(&Team::extra_time);
  follow(&Team::late_start);
  put(database, team);
  database.execute("set_listing", {listing_text(listed), team.id});
}

// The one team, among those that have left the list, whose name `listed` corrects; or null.
StoredTeam* corrected_team(std::vector<StoredTeam>& stored, const Team& listed) {
  std::vector<StoredTeam*> found;
  for (StoredTeam& one : stored) {
    if (!one.is_claimed && one.listing && is_correction(*one.listing, listed))
      found.push_back(&one);
  }
  if (found.size() != 1) return nullptr;
  spdlog::info("{} is taken to be the team {}, and keeps the user name {}", in_quotes(listed.name),
               in_quotes(found.front()->listing->name), found.front()->team.id);
  return found.front();
}

}  // namespace

std::vector<Team> stored_teams(store::Database& database) {
  return mapped(database.select("teams"), team_in);
}

void put(store::Database& database, const Team& team) {
  database.execute("put_team",
                   {team.id, team.name, team.affiliation, team.is_hidden, team.is_disqualified,
                    team.extra_time.count(), team.late_start.count()});
}

void follow_team_list(store::Database& database, const ContestConfig& config) {
  std::vector<StoredTeam> stored = mapped(database.select("teams"), [](const store::QueryRow& row) {
    return StoredTeam{team_in(row), listing_in(row)};
  });
  std::map<std::string, StoredTeam*> by_id;
  for (StoredTeam& one : stored) {
    if (one.listing) by_id[lower(one.listing->id)] = &one;
  }
  for (StoredTeam& one : stored) by_id[lower(one.team.id)] = &one;
  std::vector<const Team*> unknown;
  for (const Team& listed : config.teams) {
    StoredTeam* known = by_id[lower(listed.id)];
    if (known == nullptr || std::exchange(known->is_claimed, true)) {
      unknown.push_back(&listed);
    } else {
      apply_listing(database, *known, listed);
    }
  }
  for (const Team* listed : unknown) {
    if (const StoredTeam* other = by_id[lower(listed->id)]) {
      throw InputError("two teams in the list would both be the user " + other->team.id +
                       "; give each of them a \"user\"");
    }
    StoredTeam* known = corrected_team(stored, *listed);
    if (known != nullptr) known->is_claimed = true;
    apply_listing(database, known != nullptr ? *known : StoredTeam{*listed}, *listed);
  }
  for (const StoredTeam& one : stored) {
    if (!one.listing || one.is_claimed || database.execute("drop_idle_team", {one.team.id}) > 0)
      continue;
    spdlog::warn("team {} is no longer listed, but it has submitted, so it stays", one.team.id);
  }
}

}  // namespace nonet::contest::tables
