#pragma once

#include "reference/suite/model/symptoms.hpp"

namespace nonet::suite {

enum class Answer : std::uint8_t {
  yes,
  no,
  unreadable,  // the program ended normally, but its output is neither
  failed,      // it crashed or hit a limit
  not_run,
};

// One case, and the program's answer to it.
struct Observation {
  sudoku::Grid grid;
  Diagnosis diagnosis;
  Answer answer = Answer::not_run;
  bool visible = false;

  bool valid() const { return diagnosis.broken == 0; }
  bool answered() const { return answer == Answer::yes || answer == Answer::no; }
  bool right() const { return answer == (valid() ? Answer::yes : Answer::no); }
  bool wrongly_accepted() const { return answer == Answer::yes && !valid(); }
  bool wrongly_rejected() const { return answer == Answer::no && valid(); }
};

using Observations = std::vector<Observation>;

// Where no model fits exactly, a claim about all grids of some sort needs `enough_grids` of them,
// and a pattern whose probability with random answers is below `negligible_chance`.
inline constexpr int enough_grids = 10;
inline constexpr double negligible_chance = 1e-4;

}  // namespace nonet::suite
