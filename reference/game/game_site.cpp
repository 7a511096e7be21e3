#include "reference/game/game_site.hpp"

#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include "judge/page/page.hpp"
#include "reference/game/assets.hpp"
#include "reference/game/view.hpp"
#include "reference/walkthrough/html.hpp"

namespace nonet::game {
namespace {

Assets with_board(Assets assets) {
  assets["static/board.css"] = walkthrough::board_style();
  assets["static/board.js"] = walkthrough::board_script();
  return assets;
}

constexpr std::size_t scores_shown = 10;

web::Response show_page(const web::RequestContext& context, const std::string& name,
                        const std::string& title, Json values = Json::object(), int status = 200) {
  values["title"] = title;
  values["at_" + name] = true;
  values["csrf"] = context.csrf;
  if (context.user) values["user"] = context.user->name;
  return web::html(page::render(embedded::game_assets(), name, values), status);
}

// The form to log in or register. After a refusal it says why, and keeps the name.
web::Response show_login_form(const web::RequestContext& context, bool registers,
                              const web::HttpError* refusal = nullptr) {
  Json values;
  values["registers"] = registers;
  values["name"] = context.field("user");
  if (refusal != nullptr) values["refusal"] = refusal->what();
  return show_page(context, "door", registers ? "Register" : "Log in", values,
                   refusal != nullptr ? refusal->status : 200);
}

// The first ten, and the visitor's own wherever it ranks.
Json score_rows(const std::vector<BestScore>& scores, const web::RequestContext& context) {
  Json rows = Json::array();
  for (std::size_t index = 0; index < scores.size(); ++index) {
    const BestScore& best = scores[index];
    const bool is_own = context.user && context.user->name == best.player;
    if (index >= scores_shown && !is_own) continue;
    const auto seconds = std::chrono::floor<std::chrono::seconds>(best.time).count();
    Json& row = rows.emplace_back();
    row["rank"] = index + 1;
    row["player"] = best.player;
    row["is_own"] = is_own;
    row["score"] = best.score;
    row["time"] = seconds < 3600 ? fmt::format("{}:{:02}", seconds / 60, seconds % 60)
                                 : fmt::format("{}:{:02}:{:02}", seconds / 3600, seconds / 60 % 60,
                                               seconds % 60);
  }
  return rows;
}

int number_field(const web::RequestContext& context, std::string_view name, int least, int most) {
  const std::optional<std::int64_t> number = parse_whole(context.field(name));
  if (!number || *number < least || *number > most) {
    throw web::HttpError(400,
                         fmt::format("The {} must be a number from {} to {}.", name, least, most));
  }
  return *number;
}

Level chosen_level(const web::RequestContext& context) {
  for (const Level level : levels) {
    if (level_name(level) == context.field("level")) return level;
  }
  throw web::HttpError(400, "The level must be easy, medium, hard or expert.");
}

web::Handler catching_illegal_moves(web::Handler handler) {
  return [handler = std::move(handler)](const web::RequestContext& context) {
    try {
      return handler(context);
    } catch (const IllegalMove& illegal) {
      throw web::HttpError(409, illegal.what());
    }
  };
}

}  // namespace

GameSite::GameSite(const fs::path& folder, web::Accounts::Now clock)
    : lock_(folder, "another nonet-sudoku play", "stop it, or choose another folder with --data"),
      now_(std::move(clock)),
      accounts_(folder / "accounts.db", std::chrono::days(30), now_),
      games_(folder / "games.db"),
      assets_(with_board(embedded::game_assets())),
      site_(accounts_, "nonet_sudoku", assets_) {
  add_pages();
  add_api();
}

void GameSite::add_pages() {
  using web::RequestContext;
  site_.get("/", web::members, [](const RequestContext& context) {
    return show_page(
        context, "play", "Play",
        {{"wrong_cost", wrong_cost}, {"hint_cost", hint_cost}, {"match_bonus", match_bonus}});
  });
  site_.get("/scores", web::anyone, [this](const RequestContext& context) {
    Json values;
    for (const Level level : levels) {
      Json& table = values["levels"].emplace_back();
      table["level"] = level_name(level);
      table["rows"] = score_rows(games_.best_scores(level), context);
      table["has_rows"] = !table["rows"].empty();
    }
    return show_page(context, "scores", "Best scores", values);
  });

  for (const bool registers : {false, true}) {
    const std::string path = registers ? "/register" : "/login";
    site_.get(path, web::anyone, [registers](const RequestContext& context) {
      return context.user ? web::redirect("/") : show_login_form(context, registers);
    });
    const auto submit_login_form = [this, registers](const RequestContext& context) {
      try {
        const web::User user =
            registers ? accounts_.register_from(context.request.address,
                                                std::string(trim(context.field("user"))),
                                                context.field("password"), "player")
                      : site_.check_login(context);
        return site_.log_in(context, user, "/");
      } catch (const web::HttpError& refusal) {
        return show_login_form(context, registers, &refusal);
      }
    };
    site_.post(path, web::anyone, submit_login_form, web::HandlerPool::password);
  }
  site_.post("/logout", web::anyone,
             [this](const RequestContext& context) { return site_.log_out(context, "/login"); });
}

// What the page's script calls. Each route answers with the whole of the player's view.
web::Response GameSite::view_of(const Game& game) const {
  return web::json(player_view(game, now_()));
}

void GameSite::add_api() {
  using web::RequestContext;
  site_.get("/api/game", web::members, [this](const RequestContext& context) {
    const std::optional<Game> game = games_.latest(*context.user);
    return game ? view_of(*game) : web::json(nullptr);
  });
  site_.post(
      "/api/games", web::members, catching_illegal_moves([this](const RequestContext& context) {
        Game game =
            make_game(chosen_level(context), sudoku::fresh_seed(), sudoku::fresh_seed(), now_());
        return view_of(games_.add(*context.user, std::move(game)));
      }));

  using Move = std::function<void(Game&, const RequestContext&)>;
  const auto add_move = [this](const std::string& name, const Move& move) {
    site_.post("/api/games/{id}/" + name, web::members,
               catching_illegal_moves([this, move](const RequestContext& context) {
                 const std::int64_t id = parse_whole(context.part("id")).value_or(0);
                 return view_of(
                     games_.change(*context.user, id, [&](Game& game) { move(game, context); }));
               }));
  };
  add_move("digit", [this](Game& game, const RequestContext& context) {
    const int row = number_field(context, "row", 1, sudoku::side);
    const int column = number_field(context, "column", 1, sudoku::side);
    const int digit = number_field(context, "digit", 0, sudoku::side);
    game.enter(sudoku::cell_at(row - 1, column - 1), digit, now_());
  });
  add_move("hint",
           [this](Game& game, const RequestContext& /*context*/) { game.take_hint(now_()); });
  add_move("done", [this](Game& game, const RequestContext& /*context*/) { game.finish(now_()); });
  add_move("match", [](Game& game, const RequestContext& /*context*/) { game.match(); });
}

}  // namespace nonet::game
