#pragma once

#include <array>
#include <cstdint>
#include <string_view>
#include <utility>

namespace nonet::sudoku {

// SplitMix64. The standard's distributions and std::shuffle differ between libraries; this gives
// the same numbers everywhere. Draw at most once in an expression: compilers evaluate operands and
// arguments in different orders.
class Random {
 public:
  // Each `stream` of a seed is an unrelated sequence.
  explicit Random(std::uint64_t seed, std::string_view stream = {}) : state_(seed) {
    for (const char byte : stream) state_ = next() ^ static_cast<unsigned char>(byte);
  }

  std::uint64_t next() {
    std::uint64_t bits = state_ += 0x9E3779B97F4A7C15;
    bits = (bits ^ (bits >> 30)) * 0xBF58476D1CE4E5B9;
    bits = (bits ^ (bits >> 27)) * 0x94D049BB133111EB;
    return bits ^ (bits >> 31);
  }

  // From 0 to bound - 1.
  int below(std::size_t bound) { return static_cast<int>(next() % bound); }

  template <class Range>
  const auto& pick(const Range& range) {
    return range[below(range.size())];
  }

  template <class Range>
  void shuffle(Range& range) {
    for (std::size_t size = range.size(); size > 1; --size) {
      std::swap(range[size - 1], range[below(size)]);
    }
  }

 private:
  std::uint64_t state_;
};

// An unpredictable seed from the operating system.
std::uint64_t fresh_seed();

}  // namespace nonet::sudoku
