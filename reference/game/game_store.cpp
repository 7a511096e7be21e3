#include "reference/game/game_store.hpp"

#include <nlohmann/json.hpp>

#include "reference/game/assets.hpp"

namespace nonet::game {
namespace {

constexpr std::int32_t games_application_id = 0x4E6E5347;  // "NnSG"

template <class Enum, std::size_t size>
Enum stored_choice(const std::array<std::string_view, size>& names, const std::string& name) {
  const auto found = std::ranges::find(names, name);
  if (found == names.end()) throw JudgeError("a saved game is damaged: it holds " + name);
  return static_cast<Enum>(found - names.begin());
}

Grid stored_grid(const store::QueryRow& row, std::string_view column) {
  const std::optional<Grid> grid = sudoku::parse_line(row.text(column));
  if (!grid) throw JudgeError("a saved game is damaged in its " + std::string(column));
  return *grid;
}

Game stored_game(const store::QueryRow& row) {
  Game game{.id = row.integer("id"),
            .level = stored_choice<Level>(techniques::level_names, row.text("level")),
            .started = Instant(Elapsed(row.integer("started"))),
            .puzzle = stored_grid(row, "puzzle"),
            .solution = stored_grid(row, "solution"),
            .machine_solution = stored_grid(row, "machine_solution"),
            .phase = stored_choice<Phase>(phase_names, row.text("phase")),
            .final_time = Elapsed(row.integer("final_time")),
            .entries = stored_grid(row, "entries"),
            .hint = row.text("hint")};
  for (const Json& move : Json::parse(row.text("machine_moves"))) {
    game.machine_moves.push_back({move.at(0).get<int>(), Elapsed(move.at(1).get<int>())});
  }
  for (const Json& mark : Json::parse(row.text("ruled_out"))) {
    game.ruled_out.push_back({mark.at(0).get<int>(), mark.at(1).get<int>()});
  }
  return game;
}

Award stored_award(const store::QueryRow& row) {
  const auto number = [&](std::string_view column) {
    return static_cast<int>(row.integer(column));
  };
  return {Elapsed(row.integer("at")),
          stored_choice<Award::Kind>(Award::kind_names, row.text("kind")),
          number("points"),
          {number("cell"), number("digit")}};
}

}  // namespace

GameStore::GameStore(const fs::path& file)
    : database_(file, {embedded::game_assets(), "games", games_application_id}) {}

std::optional<Game> GameStore::latest(const web::User& player) {
  std::optional<Game> game;
  database_.transaction([&] {
    const std::optional<store::QueryRow> row = database_.select_one("latest_game", {player.id});
    if (!row) return;
    game = stored_game(*row);
    for (const store::QueryRow& award : database_.select("awards", {game->id})) {
      game->history.push_back(stored_award(award));
    }
  });
  return game;
}

Game GameStore::add(const web::User& player, Game game) {
  Json moves = Json::array();
  for (const MachineMove& move : game.machine_moves) moves.push_back({move.cell, move.at.count()});
  database_.transaction([&] {
    if (const std::optional<Game> last = latest(player); last && last->phase != Phase::matched) {
      throw IllegalMove("You have a game under way. End it with Done and Match first.");
    }
    const store::Values values = {player.id,
                                  player.name,
                                  std::string(level_name(game.level)),
                                  game.started.time_since_epoch().count(),
                                  sudoku::format_line(game.puzzle),
                                  sudoku::format_line(game.solution),
                                  sudoku::format_line(game.machine_solution),
                                  moves.dump(),
                                  sudoku::format_line(game.entries)};
    game.id = database_.select("add_game", values).at(0).integer("id");
  });
  return game;
}

Game GameStore::change(const web::User& player, std::int64_t id,
                       const std::function<void(Game&)>& move) {
  Game game;
  database_.transaction([&] {
    std::optional<Game> last = latest(player);
    if (!last || last->id != id) throw IllegalMove("That is not your current game.");
    game = std::move(*last);
    const std::size_t old_awards = game.history.size();
    move(game);

    Json ruled_out = Json::array();
    for (const techniques::Mark mark : game.ruled_out) ruled_out.push_back({mark.cell, mark.digit});
    database_.execute("save_game", {std::string(phase_names[static_cast<int>(game.phase)]),
                                    game.final_time.count(), sudoku::format_line(game.entries),
                                    ruled_out.dump(), game.hint, game.score(), id});
    for (std::size_t number = old_awards; number < game.history.size(); ++number) {
      const Award& award = game.history[number];
      database_.execute("add_award", {id, number, award.at.count(),
                                      std::string(Award::kind_names[static_cast<int>(award.kind)]),
                                      award.points, award.mark.cell, award.mark.digit});
    }
  });
  return game;
}

std::vector<BestScore> GameStore::best_scores(Level level) {
  std::vector<BestScore> scores;
  for (const store::QueryRow& row :
       database_.select("best_scores", {std::string(level_name(level))})) {
    scores.push_back({row.text("player_name"), static_cast<int>(row.integer("score")),
                      Elapsed(row.integer("final_time"))});
  }
  return scores;
}

}  // namespace nonet::game
