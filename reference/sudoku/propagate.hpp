#pragma once

#include <vector>

#include "reference/sudoku/grid.hpp"

// The solver's inner loop: every deduction that it makes between two guesses.
namespace nonet::sudoku {

// A set of cells as one word for each band of three rows, and a fourth that stays zero. A row takes
// ten bits of its word: nine cells, and a spare that stops a subtraction from reaching the next
// row.
using Bands = std::array<std::uint32_t, 4>;

inline constexpr int row_bits = 10;
inline constexpr std::uint32_t row_starts = 1U | 1U << row_bits | 1U << 2 * row_bits;
inline constexpr std::uint32_t whole_band = row_starts * 0x1FF;

constexpr int band_of(int cell) { return row_of(cell) / 3; }
constexpr int band_bit(int cell) { return row_of(cell) % 3 * row_bits + column_of(cell); }
constexpr int band_cell(int band, int bit) {
  return cell_at(band * 3 + bit / row_bits, bit % row_bits);
}

// Where each digit may still go, the 1s first. The last three stay empty, and fill out a vector.
struct alignas(64) Places {
  std::array<Bands, 12> digits;

  bool operator==(const Places&) const = default;
};

// Applies singles and locked candidates until nothing changes. Returns false at a contradiction,
// and `places` is then of no use.
struct Propagator {
  std::string_view name;
  bool (*run)(Places& places);
};

// Those that this processor can run, from "portable" to the fastest. All give the same results.
const std::vector<Propagator>& propagators();

}  // namespace nonet::sudoku
