#include "reference/sudoku/solve.hpp"

#include <bit>

namespace nonet::sudoku {
namespace {

struct BandPlace {
  std::uint32_t band;
  std::uint32_t mask;
};

constexpr std::array<BandPlace, cell_count> band_places = [] {
  std::array<BandPlace, cell_count> places{};
  for (int cell = 0; cell < cell_count; ++cell) {
    places[cell] = {static_cast<std::uint32_t>(band_of(cell)), 1U << band_bit(cell)};
  }
  return places;
}();

Places places_of(const Grid& puzzle) {
  std::array<Bands, side + 1> holding{};
  for (int cell = 0; cell < cell_count; ++cell) {
    holding[puzzle[cell]][band_places[cell].band] |= band_places[cell].mask;
  }
  Places places{};
  for (int digit = 0; digit < side; ++digit) {
    for (int band = 0; band < 4; ++band) {
      places.digits[digit][band] = holding[0][band] | holding[digit + 1][band];
    }
  }
  return places;
}

// `places` must leave exactly one digit for each cell.
Grid grid_of(const Places& places) {
  Grid grid{};
  for (int digit = 0; digit < side; ++digit) {
    for (int row = 0; row < side; ++row) {
      const int column = std::countr_zero(places.digits[digit][row / 3] >> row % 3 * row_bits);
      grid[cell_at(row, column)] = digit + 1;
    }
  }
  return grid;
}

// A cell with two candidates if there is one, else any with more, else -1.
int cell_with_few_candidates(const Places& places) {
  Bands once{};
  Bands twice{};
  Bands thrice{};
  for (int digit = 0; digit < side; ++digit) {
    for (int band = 0; band < 4; ++band) {
      const std::uint32_t cells = places.digits[digit][band];
      thrice[band] |= twice[band] & cells;
      twice[band] |= once[band] & cells;
      once[band] |= cells;
    }
  }
  for (int band = 0; band < 3; ++band) {
    const std::uint32_t pairs = twice[band] & ~thrice[band];
    if (pairs != 0) return band_cell(band, std::countr_zero(pairs));
  }
  for (int band = 0; band < 3; ++band) {
    if (twice[band] != 0) return band_cell(band, std::countr_zero(twice[band]));
  }
  return -1;
}

// A depth-first search that stops at the second solution.
//
// A sparse puzzle can hide a small contradiction that plain backtracking meets again under millions
// of unrelated guesses. So a search that uses up its guesses starts again with twice as many, and
// then guesses first in the cells where guesses have failed most.
class Search {
 public:
  explicit Search(const Propagator& propagator) : propagate_(propagator.run) {}

  Solved run(Places start) {
    if (!propagate_(start)) return {};
    for (std::int64_t budget = first_budget;; budget *= 2) {
      found_ = {};
      guesses_left_ = budget;
      descend(start);
      if (guesses_left_ > 0 || found_.solutions == Solutions::multiple) return found_;
      restarted_ = true;
    }
  }

 private:
  static constexpr std::int64_t first_budget = 1000;

  int most_failed_cell(const Places& places) const {
    int best = -1;
    double best_score = 0;
    for (int cell = 0; cell < cell_count; ++cell) {
      const auto [band, mask] = band_places[cell];
      int count = 0;
      for (int digit = 0; digit < side; ++digit) count += (places.digits[digit][band] & mask) != 0;
      const double score = (1.0 + failures_[cell]) / (count * count);
      if (count > 1 && score > best_score) {
        best = cell;
        best_score = score;
      }
    }
    return best;
  }

  void descend(const Places& places) {
    const int cell = restarted_ ? most_failed_cell(places) : cell_with_few_candidates(places);
    if (cell < 0) {
      const bool is_first = found_.solutions == Solutions::none;
      found_.solutions = is_first ? Solutions::one : Solutions::multiple;
      if (is_first) found_.grid = grid_of(places);
      return;
    }
    const auto [band, mask] = band_places[cell];
    unsigned digits = 0;
    for (int digit = 0; digit < side; ++digit) {
      digits |= static_cast<unsigned>((places.digits[digit][band] & mask) != 0) << digit;
    }
    for (; digits != 0; digits &= digits - 1) {
      if (found_.solutions == Solutions::multiple || --guesses_left_ <= 0) return;
      Places guess = places;
      const std::uint32_t row = 0x1FFU << row_of(cell) % 3 * row_bits;
      guess.digits[std::countr_zero(digits)][band] &= ~row | mask;
      if (propagate_(guess)) {
        descend(guess);
      } else {
        ++failures_[cell];
      }
    }
  }

  bool (*propagate_)(Places&);
  Solved found_;
  std::int64_t guesses_left_ = 0;
  bool restarted_ = false;
  std::array<std::uint32_t, cell_count> failures_{};
};

}  // namespace

std::string_view solutions_name(Solutions solutions) {
  constexpr std::array<std::string_view, 3> names = {"none", "one", "multiple"};
  return names[static_cast<int>(solutions)];
}

Solved solve(const Grid& puzzle, const Propagator& propagator) {
  return Search(propagator).run(places_of(puzzle));
}

}  // namespace nonet::sudoku
