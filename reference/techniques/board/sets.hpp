#pragma once

#include <bit>
#include <initializer_list>
#include <type_traits>

#include "reference/sudoku/units.hpp"

namespace nonet::techniques {

using sudoku::cell_count;
using sudoku::side;
using sudoku::unit_count;

// A set of small numbers, one bit each. A loop over it goes from the lowest up.
template <class Word>
class Bits {
 public:
  constexpr Bits() = default;
  constexpr Bits(std::initializer_list<int> members) {
    for (const int member : members) add(member);
  }

  constexpr void add(int member) { word_ |= Word{1} << member; }
  constexpr bool has(int member) const { return (word_ >> member & 1) != 0; }
  constexpr bool empty() const { return word_ == 0; }
  constexpr bool meets(Bits other) const { return (word_ & other.word_) != 0; }
  constexpr bool within(Bits other) const { return (word_ & ~other.word_) == 0; }
  constexpr int size() const { return std::popcount(low()) + std::popcount(high()); }
  constexpr int first() const {
    return low() != 0 ? std::countr_zero(low()) : 64 + std::countr_zero(high());
  }

  constexpr Bits operator|(Bits other) const { return of(word_ | other.word_); }
  constexpr Bits operator&(Bits other) const { return of(word_ & other.word_); }
  constexpr Bits operator-(Bits other) const { return of(word_ & ~other.word_); }
  constexpr Bits& operator|=(Bits other) { return *this = *this | other; }
  constexpr Bits& operator&=(Bits other) { return *this = *this & other; }
  constexpr Bits& operator-=(Bits other) { return *this = *this - other; }
  constexpr bool operator==(const Bits&) const = default;

  // A set is its own iterator: the members still to come.
  constexpr Bits begin() const { return *this; }
  constexpr Bits end() const { return {}; }
  constexpr int operator*() const { return first(); }
  constexpr void operator++() { word_ &= word_ - 1; }

 private:
  static constexpr Bits of(Word word) {
    Bits bits;
    bits.word_ = word;
    return bits;
  }
  constexpr std::uint64_t low() const { return static_cast<std::uint64_t>(word_); }
  constexpr std::uint64_t high() const { return static_cast<__uint128_t>(word_) >> 64; }

  Word word_ = 0;
};

using Cells = Bits<__uint128_t>;
using Digits = Bits<std::uint16_t>;  // 1 to 9
using Units = Bits<std::uint32_t>;

inline constexpr Digits all_digits = {1, 2, 3, 4, 5, 6, 7, 8, 9};

inline constexpr std::array<Cells, unit_count> cells_in = [] {
  std::array<Cells, unit_count> sets{};
  for (int unit = 0; unit < unit_count; ++unit) {
    for (const int cell : sudoku::unit_cells[unit]) sets[unit].add(cell);
  }
  return sets;
}();

// The 20 cells that a cell "sees": those that share a unit with it.
inline constexpr std::array<Cells, cell_count> peers = [] {
  std::array<Cells, cell_count> sets{};
  for (int cell = 0; cell < cell_count; ++cell) {
    for (const int unit : sudoku::units_at(cell)) sets[cell] |= cells_in[unit] - Cells{cell};
  }
  return sets;
}();

// The cells that see every one of `cells`, which is not empty.
constexpr Cells seeing_all(Cells cells) {
  Cells seeing = peers[cells.first()];
  for (const int cell : cells) seeing &= peers[cell];
  return seeing;
}

// Looks for `size` of the `keys` whose sets, from `set_of(key)`, have only `size` members between
// them. Calls `use(keys, members)` on each such choice until one gives a result. Subsets and fish
// are all this search.
template <class Keys, class SetOf, class Use, class Set = std::invoke_result_t<SetOf, int>>
std::invoke_result_t<Use, Keys, Set> find_tight_choice(Keys keys, int size, const SetOf& set_of,
                                                       const Use& use, Keys chosen = {},
                                                       Set members = {}) {
  if (chosen.size() == size) return members.size() == size ? use(chosen, members) : std::nullopt;
  for (const int key : Keys(keys)) {
    keys -= Keys{key};
    const Set own = set_of(key);
    if (own.empty() || (members | own).size() > size) continue;
    if (auto found =
            find_tight_choice(keys, size, set_of, use, chosen | Keys{key}, members | own)) {
      return found;
    }
  }
  return std::nullopt;
}

}  // namespace nonet::techniques
