#include <algorithm>

#include <gtest/gtest.h>
#include <nlohmann/json.hpp>

#include "reference/game/game.hpp"
#include "reference/game/game_store.hpp"
#include "reference/game/view.hpp"

namespace nonet::game {
namespace {

using namespace std::chrono_literals;

constexpr Instant start{1'000'000s};

class Rules : public testing::Test {
 protected:
  int wrong_digit() const { return game.solution[cell] % 9 + 1; }
  void fill_rightly() {
    for (const int open : game.board().open_cells()) game.enter(open, game.solution[open], start);
  }

  Game game = make_game(Level::easy, 1, 2, start);
  int cell = game.board().open_cells().first();
};

TEST(CellValue, IsAboutAHundredAndHighestInTheCentre) {
  int total = 0;
  for (int cell = 0; cell < sudoku::cell_count; ++cell) total += cell_value(cell);
  EXPECT_EQ(total / sudoku::cell_count, 100);
  EXPECT_EQ(cell_value(sudoku::cell_at(4, 4)), 130);
  EXPECT_EQ(cell_value(sudoku::cell_at(0, 4)), 90);
}

TEST_F(Rules, ACellPaysOnceAndThenStays) {
  game.enter(cell, game.solution[cell], start);
  game.enter(cell, game.solution[cell], start);
  EXPECT_THROW(game.enter(cell, 0, start), IllegalMove);
  EXPECT_THROW(game.enter(cell, wrong_digit(), start), IllegalMove);
  EXPECT_EQ(game.score(), cell_value(cell));
}

TEST_F(Rules, AWrongDigitCostsTwentyAndLeavesTheMarksAlone) {
  const techniques::Board before = game.board();
  game.enter(cell, wrong_digit(), start);
  game.enter(cell, wrong_digit(), start);
  EXPECT_EQ(game.score(), -20);
  EXPECT_EQ(game.board().marks_in(before.open_cells()), before.marks_in(before.open_cells()));
  game.enter(cell, 0, start);
  EXPECT_EQ(game.entries[cell], 0);
  EXPECT_EQ(game.score(), -20);
}

TEST_F(Rules, AGivenPaysNothing) {
  const int given = std::ranges::max_element(game.puzzle) - game.puzzle.begin();
  EXPECT_THROW(game.enter(given, game.puzzle[given], start), IllegalMove);
}

TEST_F(Rules, AHintIsPaidForOnceAndStaysUntilItIsFollowed) {
  game.take_hint(start);
  const techniques::Mark hinted = game.history.back().mark;
  const int other = (game.board().open_cells() - techniques::Cells{hinted.cell}).first();
  game.enter(other, game.solution[other], start);
  game.take_hint(start);
  EXPECT_EQ(game.score(), cell_value(other) - hint_cost);
  EXPECT_NE(game.hint, "");
  game.enter(hinted.cell, hinted.digit, start);
  EXPECT_EQ(game.hint, "");
}

TEST_F(Rules, HintsAloneFinishAnExpertPuzzle) {
  game = make_game(Level::expert, 3, 4, start);
  for (int hints = 0; hints < 200 && !game.board().open_cells().empty(); ++hints) {
    game.take_hint(start);
    const techniques::Mark hinted = game.history.back().mark;
    if (hinted.digit != 0) game.enter(hinted.cell, hinted.digit, start);
  }
  EXPECT_EQ(game.board().grid(), game.solution);
  EXPECT_FALSE(game.ruled_out.empty());
  EXPECT_THROW(game.take_hint(start), IllegalMove);
}

TEST_F(Rules, TheMachineWorksThroughItsBoardAndTakesLongerAtAHarderLevel) {
  const Elapsed total = game.machine_moves.back().at;
  EXPECT_EQ(game.machine_progress(start), 0U);
  EXPECT_NEAR(game.machine_progress(start + total / 2), game.machine_moves.size() / 2.0, 5);
  EXPECT_EQ(game.machine_progress(start + total), game.machine_moves.size());
  EXPECT_GT(make_game(Level::medium, 1, 2, start).machine_moves.back().at, total);
}

TEST_F(Rules, DoneFreezesTheBoardStopsTheClockAndLetsTheMachineFinish) {
  game.finish(start + 20s);
  game.finish(start + 30s);
  EXPECT_EQ(game.clock(start + 1h), 20s);
  EXPECT_EQ(game.machine_progress(start + 20s), game.machine_moves.size());
  EXPECT_THROW(game.enter(cell, game.solution[cell], start), IllegalMove);
  EXPECT_THROW(game.take_hint(start), IllegalMove);
}

TEST_F(Rules, MatchPaysOnceForRightEntriesThatTheMachineShares) {
  // The machine agrees with every given, one right entry, one wrong one and every empty cell.
  const int right = (game.board().open_cells() - techniques::Cells{cell}).first();
  const int unshared = (game.board().open_cells() - techniques::Cells{cell, right}).first();
  game.machine_solution = game.solution;
  game.machine_solution[cell] = wrong_digit();
  game.machine_solution[unshared] = game.solution[unshared] % 9 + 1;
  game.enter(cell, wrong_digit(), start);
  for (const int filled : {right, unshared}) game.enter(filled, game.solution[filled], start);
  const int before = game.score();

  EXPECT_THROW(game.match(), IllegalMove);
  game.finish(start);
  game.match();
  game.finish(start);
  game.match();
  EXPECT_EQ(game.score(), before + match_bonus);
  EXPECT_EQ(game.history.back().mark.cell, right);
}

TEST_F(Rules, TheViewTellsNothingOfEitherSolutionUntilMatch) {
  Game other = game;
  other.solution.fill(1);
  other.machine_solution.fill(1);
  EXPECT_EQ(player_view(game, start + 1h), player_view(other, start + 1h));
  for (Game* each : {&game, &other}) each->finish(start);
  EXPECT_EQ(player_view(game, start), player_view(other, start));
  game.match();
  const Json view = player_view(game, start);
  EXPECT_EQ(view["solution"], sudoku::format_line(game.solution));
  EXPECT_EQ(view["machine"]["solution"], sudoku::format_line(game.machine_solution));
}

class Saved : public Rules {
 protected:
  // A game with that many right digits, ended after `time`.
  void play(const web::User& player, int digits, Elapsed time) {
    saves.change(player, saves.add(player, game).id, [&](Game& own) {
      for (int count = 0; count < digits; ++count) {
        const int open = own.board().open_cells().first();
        own.enter(open, own.solution[open], start);
      }
      own.finish(start + time);
      own.match();
    });
  }

  TemporaryFolder folder;
  GameStore saves{folder.path() / "games.db"};
  web::User ada{1, "ada"};
  web::User bo{2, "bo"};
};

TEST_F(Saved, AGameReadsBackAsItWasLeft) {
  const Game left =
      saves.change(ada, saves.add(ada, make_game(Level::medium, 1, 2, start)).id, [](Game& own) {
        while (own.ruled_out.empty()) {
          own.take_hint(start + 5s);
          const techniques::Mark hinted = own.history.back().mark;
          if (hinted.digit != 0) own.enter(hinted.cell, hinted.digit, start + 6s);
        }
        const int open = own.board().open_cells().first();
        own.enter(open, own.solution[open] % 9 + 1, start + 7s);
      });
  const std::optional<Game> found = GameStore(folder.path() / "games.db").latest(ada);
  ASSERT_TRUE(found);
  EXPECT_EQ(player_view(*found, start + 1min), player_view(left, start + 1min));
}

TEST_F(Saved, APlayerHasOneGameAtATimeAndCannotMoveInAnothers) {
  const std::int64_t id = saves.add(ada, game).id;
  EXPECT_THROW(saves.add(ada, game), IllegalMove);
  saves.add(bo, game);
  EXPECT_THROW(saves.change(bo, id, [](Game& own) { own.finish(start); }), IllegalMove);
}

TEST_F(Saved, BestScoresHoldEachPlayersBestEndedGameAndTheQuickerWinsATie) {
  play(ada, 5, 90s);
  play(ada, 2, 10s);
  play(bo, 5, 60s);
  fill_rightly();
  saves.change(ada, saves.add(ada, make_game(Level::easy, 1, 2, start)).id,
               [&](Game& own) { own.history = game.history; });
  const std::vector<BestScore> best = saves.best_scores(Level::easy);
  ASSERT_EQ(best.size(), 2U);
  EXPECT_EQ(best[0].player, "bo");
  EXPECT_EQ(best[1].time, 90s);
  EXPECT_TRUE(saves.best_scores(Level::hard).empty());
}

}  // namespace
}  // namespace nonet::game
