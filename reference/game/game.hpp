#pragma once

#include <stdexcept>

#include "judge/base/text/time.hpp"
#include "reference/techniques/levels.hpp"

// The rules of the game. Nothing here reads a clock or a file.
namespace nonet::game {

using Elapsed = std::chrono::milliseconds;
using sudoku::Grid;
using techniques::Level;

// Not `extreme`: the hints and the machine must be able to finish every puzzle.
inline constexpr std::array<Level, 4> levels = {Level::easy, Level::medium, Level::hard,
                                                Level::expert};

inline constexpr int wrong_cost = 20;
inline constexpr int hint_cost = 50;
inline constexpr int match_bonus = 50;

// What a right digit earns: 130 in the centre, falling by 10 a ring to 90 at the edge.
int cell_value(int cell);

// A move that the rules forbid. The message is for the player.
struct IllegalMove : std::runtime_error {
  using std::runtime_error::runtime_error;
};

// One line of the history of points.
struct Award {
  enum class Kind : std::uint8_t { right, wrong, hint, match };
  static constexpr std::array<std::string_view, 4> kind_names = {"right", "wrong", "hint", "match"};

  Elapsed at{};
  Kind kind = Kind::right;
  int points = 0;
  techniques::Mark mark;  // its digit is 0 for a hint that places nothing
};

struct MachineMove {
  int cell = 0;
  Elapsed at{};
};

enum class Phase : std::uint8_t { playing, done, matched };
inline constexpr std::array<std::string_view, 3> phase_names = {"playing", "done", "matched"};

struct Game {
  std::int64_t id = 0;  // given by the store
  Level level = Level::easy;
  Instant started;
  Grid puzzle{};
  Grid solution{};
  Grid machine_solution{};
  std::vector<MachineMove> machine_moves;  // one for each empty cell of its puzzle, in order

  Phase phase = Phase::playing;
  Elapsed final_time{};         // set by Done
  Grid entries{};               // the player's digits, right and wrong
  techniques::Marks ruled_out;  // by hints
  std::string hint;             // the step being shown, as JSON, or ""
  std::vector<Award> history;

  Elapsed clock(Instant now) const;
  int score() const;
  bool is_right(int cell) const { return entries[cell] == solution[cell]; }  // false for a given
  // The givens and the right entries, with pencil marks.
  techniques::Board board() const;
  // How many of its moves the machine has made. After Done, all of them.
  std::size_t machine_progress(Instant now) const;

  // Each throws IllegalMove, and changes nothing, if the rules forbid it. Repeating a call changes
  // nothing, so a request may safely be sent twice. The exception is a hint that removes marks.
  void enter(int cell, int digit, Instant now);  // digit 0 erases a wrong one
  void take_hint(Instant now);
  void finish(Instant now);
  void match();
};

// Each puzzle has a seed of its own, so that one tells nothing of the other.
Game make_game(Level level, std::uint64_t player_seed, std::uint64_t machine_seed, Instant now);

}  // namespace nonet::game
