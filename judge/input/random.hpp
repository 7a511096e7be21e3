#pragma once

#include <random>

#include "judge/input/description.hpp"

namespace nonet::input {

// The same seed gives the same numbers with every standard library, which std::shuffle and the
// distributions do not. Draw at most once in an expression: compilers evaluate operands in
// different orders.
class Random {
 public:
  explicit Random(std::uint64_t seed) : engine_(seed) {}

  std::uint64_t next() { return engine_(); }
  size_t below(size_t bound) { return next() % bound; }
  bool one_in(size_t count) { return below(count) == 0; }

  std::int64_t within(Interval interval) {
    const std::uint64_t count = interval.width() + 1;  // 0 if it holds every number
    return static_cast<std::int64_t>(interval.low + (count == 0 ? next() : next() % count));
  }

  template <class List>
  auto pick(const List& list) {
    return list[below(list.size())];
  }

  template <class List>
  void shuffle(List& list) {
    for (size_t size = list.size(); size > 1; --size) std::swap(list[size - 1], list[below(size)]);
  }

 private:
  std::mt19937_64 engine_;
};

}  // namespace nonet::input
