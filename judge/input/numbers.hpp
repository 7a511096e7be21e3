#pragma once

#include "judge/input/random.hpp"

namespace nonet::input {

enum class NumberStyle : std::uint8_t {
  lowest,
  highest,
  uniform,
  equal,
  ties,        // a few neighbouring values
  bounds,      // at or next to the bounds, and around 0
  magnitudes,  // of every length, and often round
  mixed,       // any of these, or next to an earlier number
};

// Chooses the numbers and the letters of one input, all in one style.
class NumberSource {
 public:
  NumberSource(NumberStyle style, Random& random);

  // `allowed` is not empty. `unit` is the number that stands for 1.
  std::int64_t draw(Interval allowed, std::int64_t unit);

 private:
  Number draw_in_style(NumberStyle style, Interval allowed, Number unit);
  Number draw_tie(Interval allowed, Number unit, std::int64_t spread);
  Number draw_magnitude(Interval allowed);

  NumberStyle style_;
  Random& random_;
  std::uint64_t centre_;  // it decides where in a range the ties lie
  std::int64_t spread_;
  std::vector<Number> earlier_;
};

}  // namespace nonet::input
