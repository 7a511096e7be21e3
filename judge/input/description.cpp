#include "judge/input/description.hpp"

#include <cmath>
#include <limits>

namespace nonet::input {
namespace {

constexpr Interval every_number{std::numeric_limits<std::int64_t>::min(),
                                std::numeric_limits<std::int64_t>::max()};

std::string number_text(std::int64_t number, size_t decimals) {
  std::string text = std::to_string(number);
  if (decimals == 0) return text;
  const size_t sign = number < 0 ? 1 : 0;
  if (text.size() - sign <= decimals) text.insert(sign, decimals + 1 + sign - text.size(), '0');
  return text.insert(text.size() - decimals, ".");
}

void append_text(const Part& part, const Value& value, std::string& text) {
  if (part.kind == Part::Kind::number) text += number_text(value.number, part.decimals);
  if (!part.choices.empty()) text += part.choices[value.number];
  const bool is_spaced =
      part.kind == Part::Kind::line || (!part.takes_whole_lines() && !part.is_word());
  const size_t start = text.size();
  for (size_t at = 0; at < value.parts.size(); ++at) {
    const Part& inner = part.kind == Part::Kind::list ? part.item() : part.parts[at];
    const bool is_nothing = inner.kind == Part::Kind::list && value.parts[at].parts.empty();
    if (is_spaced && text.size() > start && !is_nothing) text += ' ';
    append_text(inner, value.parts[at], text);
  }
  if (part.kind == Part::Kind::line) text += '\n';
  if (!part.end_line.empty()) text += part.end_line + "\n";
}

}  // namespace

bool Part::takes_whole_lines() const {
  return kind == Kind::line || kind == Kind::block ||
         (kind == Kind::list && item().takes_whole_lines());
}

std::int64_t Interval::nearest(Number number) const {
  if (!(number > static_cast<Number>(low))) return low;
  return number >= static_cast<Number>(high) ? high : static_cast<std::int64_t>(number);
}

Interval Variables::allowed(const Part& part) const {
  if (!part.choices.empty()) return {0, std::ssize(part.choices) - 1};
  Interval result = every_number;
  if (part.kind == Part::Kind::list) result.low = 0;
  const auto scaled = [&](const Expression& bound) {
    return every_number.nearest(std::round(bound.evaluate(values_) * power_of_ten(part.decimals)));
  };
  for (const auto& [low, high] : part.ranges)
    result = {std::max(result.low, scaled(low)), std::min(result.high, scaled(high))};
  return result;
}

void Variables::note(const Part& part, std::int64_t number) {
  if (part.variable)
    values_[*part.variable] = static_cast<Number>(number) / power_of_ten(part.decimals);
}

std::string text_of(const Part& part, const Value& value) {
  std::string text;
  append_text(part, value, text);
  return text;
}

bool comes_before(const Part& part, const Value& first, const Value& second) {
  return part.kind == Part::Kind::number ? first.number < second.number
                                         : text_of(part, first) < text_of(part, second);
}

}  // namespace nonet::input
