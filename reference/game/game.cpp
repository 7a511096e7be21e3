#include "reference/game/game.hpp"

#include <algorithm>
#include <cmath>
#include <cstdlib>

#include <nlohmann/json.hpp>

#include "reference/walkthrough/json.hpp"

namespace nonet::game {
namespace {

using namespace std::chrono_literals;

// The machine follows the steps that hints would give. It spends 50% to 150% of this time on a
// single, and three times as long on any other step.
constexpr std::array<Elapsed, levels.size()> machine_pace = {8s, 10s, 12s, 14s};

std::vector<MachineMove> plan_machine(const Grid& puzzle, Level level, sudoku::Random& random) {
  const Elapsed pace = machine_pace.at(static_cast<int>(level));
  std::vector<MachineMove> moves;
  Elapsed clock{};
  for (const techniques::Step& step : techniques::find_path(puzzle).steps) {
    clock += (pace / 2 + Elapsed(random.below(pace.count()))) * (step.place.empty() ? 3 : 1);
    for (const techniques::Mark mark : step.place) moves.push_back({mark.cell, clock});
  }
  return moves;
}

void require_playing(const Game& game) {
  if (game.phase != Phase::playing) throw IllegalMove("The board is frozen: you pressed Done.");
}

// The last hint names a digit that the player has yet to enter.
bool hint_is_open(const Game& game) {
  const auto last =
      std::find_if(game.history.rbegin(), game.history.rend(),
                   [](const Award& award) { return award.kind == Award::Kind::hint; });
  return last != game.history.rend() && last->mark.digit != 0 && !game.is_right(last->mark.cell);
}

}  // namespace

int cell_value(int cell) {
  constexpr int centre = sudoku::side / 2;
  return 130 - 10 * std::max(std::abs(sudoku::row_of(cell) - centre),
                             std::abs(sudoku::column_of(cell) - centre));
}

Elapsed Game::clock(Instant now) const {
  return phase == Phase::playing ? std::max(now - started, Elapsed{}) : final_time;
}

int Game::score() const {
  int total = 0;
  for (const Award& award : history) total += award.points;
  return total;
}

techniques::Board Game::board() const {
  techniques::Board board(puzzle);
  for (const int cell : board.open_cells()) {
    if (is_right(cell)) board.place({cell, entries[cell]});
  }
  for (const techniques::Mark mark : ruled_out) board.remove(mark);
  return board;
}

std::size_t Game::machine_progress(Instant now) const {
  if (phase != Phase::playing) return machine_moves.size();
  return std::ranges::count_if(machine_moves,
                               [&](const MachineMove& move) { return move.at <= clock(now); });
}

void Game::enter(int cell, int digit, Instant now) {
  require_playing(*this);
  if (puzzle[cell] != 0) throw IllegalMove("That digit is a given, and can't be changed.");
  if (entries[cell] == digit) return;
  if (is_right(cell)) throw IllegalMove("That cell is already right.");
  entries[cell] = digit;
  if (is_right(cell)) {
    history.push_back({clock(now), Award::Kind::right, cell_value(cell), {cell, digit}});
    if (!hint_is_open(*this)) hint.clear();
  } else if (digit != 0) {
    history.push_back({clock(now), Award::Kind::wrong, -wrong_cost, {cell, digit}});
  }
}

void Game::take_hint(Instant now) {
  require_playing(*this);
  if (hint_is_open(*this)) return;
  const techniques::Board marked = board();
  if (marked.open_cells().empty()) throw IllegalMove("Your board is complete. Press Done.");
  const techniques::Found step = techniques::next_step(marked);
  if (!step) throw IllegalMove("No technique applies here, so there is no hint and no charge.");
  hint = walkthrough::step_json(*step).dump();
  ruled_out.insert(ruled_out.end(), step->remove.begin(), step->remove.end());
  history.push_back({clock(now), Award::Kind::hint, -hint_cost,
                     step->place.empty() ? techniques::Mark{} : step->place.front()});
}

void Game::finish(Instant now) {
  if (phase != Phase::playing) return;
  final_time = clock(now);
  phase = Phase::done;
  hint.clear();
}

void Game::match() {
  if (phase == Phase::playing) throw IllegalMove("Press Done before Match.");
  if (phase == Phase::matched) return;
  phase = Phase::matched;
  for (int cell = 0; cell < sudoku::cell_count; ++cell) {
    if (is_right(cell) && entries[cell] == machine_solution[cell]) {
      history.push_back({final_time, Award::Kind::match, match_bonus, {cell, entries[cell]}});
    }
  }
}

Game make_game(Level level, std::uint64_t player_seed, std::uint64_t machine_seed, Instant now) {
  constexpr auto symmetry = sudoku::Symmetry::half_turn;
  sudoku::Random player_random(player_seed);
  sudoku::Random machine_random(machine_seed);
  Game game{.level = level, .started = now};
  game.puzzle = random_puzzle_at(level, player_random, symmetry);
  game.solution = sudoku::solve(game.puzzle).grid;
  const Grid machine_puzzle = random_puzzle_at(level, machine_random, symmetry);
  game.machine_solution = sudoku::solve(machine_puzzle).grid;
  game.machine_moves = plan_machine(machine_puzzle, level, machine_random);
  return game;
}

}  // namespace nonet::game
