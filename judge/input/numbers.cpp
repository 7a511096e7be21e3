#include "judge/input/numbers.hpp"

#include <cmath>

namespace nonet::input {

NumberSource::NumberSource(NumberStyle style, Random& random)
    : style_(style), random_(random), centre_(random.next()), spread_(random.within({1, 4})) {}

std::int64_t NumberSource::draw(Interval allowed, std::int64_t unit) {
  constexpr size_t remembered = 64;
  const Number wanted = draw_in_style(style_, allowed, static_cast<Number>(unit));
  const bool fits = static_cast<Number>(allowed.nearest(wanted)) == std::trunc(wanted);
  const std::int64_t number = fits ? allowed.nearest(wanted) : random_.within(allowed);
  if (earlier_.size() < remembered)
    earlier_.push_back(static_cast<Number>(number) / static_cast<Number>(unit));
  return number;
}

Number NumberSource::draw_in_style(NumberStyle style, Interval allowed, Number unit) {
  const auto low = static_cast<Number>(allowed.low);
  const auto high = static_cast<Number>(allowed.high);
  switch (style) {
    case NumberStyle::lowest: return low;
    case NumberStyle::highest: return high;
    case NumberStyle::uniform: return static_cast<Number>(random_.within(allowed));
    case NumberStyle::equal: return draw_tie(allowed, unit, 0);
    case NumberStyle::ties: return draw_tie(allowed, unit, spread_);
    case NumberStyle::bounds:
      return random_.pick(std::array<Number, 9>{low, low, high, high, low + 1, high - 1, 0, 1, -1});
    case NumberStyle::magnitudes: return draw_magnitude(allowed);
    case NumberStyle::mixed: break;
  }
  if (!earlier_.empty() && random_.one_in(2)) {
    const Number earlier = std::round(random_.pick(earlier_) * unit);
    return random_.pick(std::array{earlier, earlier, earlier, earlier - 1, earlier + 1, -earlier});
  }
  using enum NumberStyle;
  return draw_in_style(random_.pick(std::array{uniform, uniform, ties, bounds, magnitudes}),
                       allowed, unit);
}

Number NumberSource::draw_tie(Interval allowed, Number unit, std::int64_t spread) {
  const Number width = static_cast<Number>(spread) * unit;
  const Interval starts{allowed.low, allowed.nearest(static_cast<Number>(allowed.high) - width)};
  const Number anywhere =
      static_cast<Number>(starts.low) + static_cast<Number>(starts.width()) * (centre_ / 0x1p64L);
  const std::array<Number, 6> places{0,        -unit,    static_cast<Number>(starts.low),
                                     anywhere, anywhere, static_cast<Number>(starts.high)};
  return static_cast<Number>(starts.nearest(places[centre_ % places.size()])) +
         unit * static_cast<Number>(random_.within({0, spread}));
}

Number NumberSource::draw_magnitude(Interval allowed) {
  const Number largest =
      std::max(-static_cast<Number>(allowed.low), static_cast<Number>(allowed.high));
  std::vector<Number> powers{1};
  const Number base = random_.one_in(4) ? 2 : 10;
  while (powers.back() * base <= largest) powers.push_back(powers.back() * base);
  const Number power = random_.pick(powers);
  const Number digit = random_.one_in(2) ? 1 : static_cast<Number>(random_.within({1, 9}));
  const auto rest = std::fmod(static_cast<Number>(random_.next()), power);
  const Number size = power * (base == 2 ? 1 : digit) +
                      random_.pick(std::array<Number, 6>{0, 0, -1, 1, rest, rest});
  return allowed.low < 0 && (allowed.high <= 0 || random_.one_in(2)) ? -size : size;
}

}  // namespace nonet::input
