// One routine, written with the compiler's generic vectors and compiled for three widths: one, two
// or four digits at a time. A round has no branch that depends on the puzzle.

#include "reference/sudoku/propagate.hpp"

#include <cstring>
#include <utility>

// Each helper must be compiled as part of its caller, with the caller's instruction set.
#define NONET_INLINE [[gnu::always_inline]] inline

namespace nonet::sudoku {
namespace {

using OneDigit [[gnu::vector_size(16)]] = std::uint32_t;
using TwoDigits [[gnu::vector_size(32)]] = std::uint32_t;
using FourDigits [[gnu::vector_size(64)]] = std::uint32_t;

template <class V>
constexpr int digits_in = sizeof(V) / sizeof(Bands);
template <class V>
constexpr auto lanes_of = std::make_index_sequence<sizeof(V) / sizeof(std::uint32_t)>();

constexpr std::uint32_t spare_bits = row_starts << side;
constexpr std::uint32_t sign_bit = 1U << 31;

// 1 for each band of a real digit.
constexpr Places real_bands = [] {
  Places places{};
  for (int digit = 0; digit < side; ++digit) places.digits[digit] = {1, 1, 1, 0};
  return places;
}();

template <std::size_t... from, class V>
NONET_INLINE V shuffled(V v) {
#ifdef __clang__
  return __builtin_shufflevector(v, v, from...);
#else
  return __builtin_shuffle(v, V{from...});
#endif
}

template <class V, std::size_t... lane>
NONET_INLINE V next_band(V v, std::index_sequence<lane...>) {
  return shuffled<(lane % 4 == 3 ? lane : lane / 4 * 4 + (lane % 4 + 1) % 3)...>(v);
}

template <std::size_t distance, class V, std::size_t... lane>
NONET_INLINE V swap_lanes(V v, std::index_sequence<lane...>) {
  return shuffled<(lane ^ distance)...>(v);
}

template <class V>
NONET_INLINE V next_row(V v) {
  return v >> row_bits | v << 2 * row_bits;
}

template <class V>
NONET_INLINE V load(const Places& places, int index) {
  V v;
  std::memcpy(&v, &places.digits[index * digits_in<V>], sizeof v);
  return v;
}

// In a band, a digit pairs the three rows with the three boxes. It can lie where a row meets a box
// only if the other two rows can take the other two boxes.
template <class V>
NONET_INLINE V fit_rows_to_boxes(V cells) {
  const V meets = (cells | cells >> 1 | cells >> 2) & row_starts * 0b001'001'001;
  const V second = meets >> 3 | meets << 6;
  const V third = meets >> 6 | meets << 3;
  const V kept = meets & next_row((second & next_row(third)) | (third & next_row(second)));
  return cells & ((kept << 3) - kept);
}

// The same for the three columns and three boxes of each stack.
template <class V>
NONET_INLINE V fit_columns_to_boxes(V cells) {
  const V meets = cells | cells >> row_bits | cells >> 2 * row_bits;
  const V second = (meets >> 1 & 0b011'011'011) | (meets << 2 & 0b100'100'100);
  const V third = (meets >> 2 & 0b001'001'001) | (meets << 1 & 0b110'110'110);
  const V others =
      (second & next_band(third, lanes_of<V>)) | (third & next_band(second, lanes_of<V>));
  const V kept = next_band(others, lanes_of<V>);
  return cells & (kept | kept << row_bits | kept << 2 * row_bits);
}

// Every cell of the rows that hold one of `cells`.
template <class V>
NONET_INLINE V rows_with(V cells) {
  const V carried = (cells + whole_band) & spare_bits;
  return carried - (carried >> side);
}

template <class V>
NONET_INLINE V but_first_in_row(V cells) {
  return cells & ((cells | spare_bits) - row_starts);
}

// The cells that are in at least one, and in at least two, of some sets.
template <class V>
struct Overlap {
  V once{};
  V twice{};

  NONET_INLINE void add(V cells) {
    twice |= once & cells;
    once |= cells;
  }

  // Gives each digit of the vector the total of them all.
  template <std::size_t distance = 4>
  NONET_INLINE void share() {
    if constexpr (distance < 4 * digits_in<V>) {
      twice |= swap_lanes<distance>(twice, lanes_of<V>);
      add(swap_lanes<distance>(once, lanes_of<V>));
      share<2 * distance>();
    }
  }
};

template <std::size_t distance = 1, class V>
NONET_INLINE std::uint32_t union_of_lanes(V v) {
  if constexpr (distance < 4 * digits_in<V>) {
    return union_of_lanes<2 * distance>(v | swap_lanes<distance>(v, lanes_of<V>));
  } else {
    return v[0];
  }
}

// Returns the sign bit for a contradiction, and other bits if anything changed. It looks for
// singles only in rows: the two fit_*_to_boxes functions turn a single in a box or a column into
// one in a row.
template <class V>
NONET_INLINE std::uint32_t one_round(Places& places) {
  constexpr int count = (side + digits_in<V> - 1) / digits_in<V>;
  V fitted[count];
  V alone[count];
  Overlap<V> possible;
  Overlap<V> placed;
  V signs{};
#pragma GCC unroll 9
  for (int i = 0; i < count; ++i) {
    fitted[i] = fit_columns_to_boxes(fit_rows_to_boxes(load<V>(places, i)));
    alone[i] = fitted[i] & ~rows_with(but_first_in_row(fitted[i]));
    possible.add(fitted[i]);
    placed.add(alone[i]);
    signs |= fitted[i] - load<V>(real_bands, i);  // negative if a digit has no place in a band
  }
  possible.share();
  placed.share();
  const V every_cell = load<V>(real_bands, 0) * whole_band;
  signs |= -(placed.twice | (possible.once ^ every_cell));

  V changed{};
#pragma GCC unroll 9
  for (int i = 0; i < count; ++i) {
    // Of two naked singles in a row, the second is emptied, which the next round notices.
    const V naked = fitted[i] & ~possible.twice;
    const V lost = (placed.once ^ alone[i]) | (rows_with(naked) ^ naked) | but_first_in_row(naked);
    const V kept = fitted[i] & ~lost;
    changed |= kept ^ load<V>(places, i);
    std::memcpy(&places.digits[i * digits_in<V>], &kept, sizeof kept);
  }
  return union_of_lanes(changed | (signs & sign_bit));
}

template <class V>
NONET_INLINE bool propagate_with(Places& places) {
  for (;;) {
    const std::uint32_t round_result = one_round<V>(places);
    if (round_result == 0 || (round_result & sign_bit) != 0) return round_result == 0;
  }
}

bool propagate_portably(Places& places) { return propagate_with<OneDigit>(places); }

#ifdef __x86_64__
[[gnu::target("avx2")]] bool propagate_avx2(Places& places) {
  return propagate_with<TwoDigits>(places);
}

[[gnu::target("avx512f")]] bool propagate_avx512(Places& places) {
  return propagate_with<FourDigits>(places);
}
#endif

}  // namespace

const std::vector<Propagator>& propagators() {
  static const std::vector<Propagator> usable = [] {
    std::vector<Propagator> found = {{"portable", propagate_portably}};
#ifdef __x86_64__
    if (__builtin_cpu_supports("avx2")) found.push_back({"avx2", propagate_avx2});
    if (__builtin_cpu_supports("avx512f")) found.push_back({"avx512", propagate_avx512});
#endif
    return found;
  }();
  return usable;
}

}  // namespace nonet::sudoku

#undef NONET_INLINE
