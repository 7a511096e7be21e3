#include "judge/input/generate.hpp"

#include <cmath>
#include <numeric>
#include <set>

#include <fmt/format.h>

#include "judge/base/error.hpp"
#include "judge/input/graph.hpp"
#include "judge/input/numbers.hpp"

namespace nonet::input {
namespace {

enum class Size : std::uint8_t { smallest, tiny, small, medium, largest, uneven };
enum class Arrangement : std::uint8_t { none, sorted, reversed, mirrored };

struct Style {
  Size size = Size::small;
  NumberStyle numbers = NumberStyle::uniform;
  Arrangement arrangement = Arrangement::none;
};

// Every group starts with these. Later inputs get a style at random.
constexpr std::array<Style, 12> first_styles{{
    {Size::smallest, NumberStyle::lowest},
    {Size::small, NumberStyle::uniform},
    {Size::largest, NumberStyle::uniform},
    {Size::small, NumberStyle::ties},
    {Size::largest, NumberStyle::highest},
    {Size::small, NumberStyle::bounds},
    {Size::small, NumberStyle::equal},
    {Size::small, NumberStyle::uniform, Arrangement::sorted},
    {Size::largest, NumberStyle::uniform, Arrangement::reversed},
    {Size::smallest, NumberStyle::highest},
    {Size::small, NumberStyle::lowest},
    {Size::largest, NumberStyle::uniform, Arrangement::sorted},
}};

Style random_style(Random& random) {
  using enum NumberStyle;
  Style style{random.pick(
      std::array{Size::tiny, Size::tiny, Size::small, Size::small, Size::small, Size::medium})};
  if (random.one_in(25)) style.size = random.one_in(2) ? Size::largest : Size::uneven;
  style.numbers =
      random.pick(std::array{NumberStyle::uniform, NumberStyle::uniform, equal, ties, ties, ties,
                             bounds, magnitudes, magnitudes, mixed, mixed, mixed});
  if (random.one_in(4)) style.arrangement = static_cast<Arrangement>(1 + random.below(3));
  return style;
}

std::string name_of(Style style, const Description& description, size_t number) {
  constexpr std::array sizes{"smallest-", "tiny-", "small-", "medium-", "largest-", "uneven-"};
  constexpr std::array numbers{"lowest", "highest", "random",     "equal",
                               "ties",   "bounds",  "magnitudes", "mixed"};
  constexpr std::array arrangements{"", "-sorted", "-reversed", "-mirrored"};
  const std::function<bool(const Part&)> has_list = [&](const Part& part) {
    return part.kind == Part::Kind::list || std::ranges::any_of(part.parts, has_list);
  };
  if (!has_list(description.root))
    return fmt::format("{}-{}", numbers[static_cast<size_t>(style.numbers)], number);
  return fmt::format("{}{}{}-{}", sizes[static_cast<size_t>(style.size)],
                     numbers[static_cast<size_t>(style.numbers)],
                     arrangements[static_cast<size_t>(style.arrangement)], number);
}

// The numbers that were drawn so far leave no way to go on.
struct DeadEnd {
  const Part* part;
  std::string_view reason;
};

constexpr std::string_view too_large = "makes the input too large";

struct SizeLimits {
  size_t values;    // once an input has this many, sizes are as small as they may be
  size_t one_size;  // it is lowered if sizes multiply, as a grid's do
};

class InputGenerator {
 public:
  InputGenerator(const Description& description, Style style, Random& random, SizeLimits limits)
      : description_(description),
        style_(style),
        random_(random),
        numbers_(style.numbers, random),
        variables_(description),
        limits_(limits) {}

  Value make(const Part& part) {
    if (part.kind == Part::Kind::list) return make_list(part);
    Value value;
    for (const Part& inner : part.parts) value.parts.push_back(make(inner));
    if (part.kind == Part::Kind::line) count_values(part, 1);
    if (part.takes_whole_lines()) return value;
    count_values(part, 1);
    const Interval allowed = allowed_for(part);
    value.number = part.variable && description_.is_size[*part.variable]
                       ? draw_size(allowed)
                       : numbers_.draw(allowed, std::llround(power_of_ten(part.decimals)));
    variables_.note(part, value.number);
    return value;
  }

 private:
  void count_values(const Part& part, size_t count) {
    const size_t most = style_.size < Size::medium ? value_limit : limits_.values;
    if ((made_ += count) > 2 * most) throw DeadEnd{&part, too_large};
  }

  Interval allowed_for(const Part& part) const {
    const Interval allowed = variables_.allowed(part);
    if (allowed.is_empty()) throw DeadEnd{&part, "has a lower bound above its upper bound"};
    return allowed;
  }

  std::int64_t draw_size(Interval allowed) {
    const auto room = static_cast<Number>(
        std::min(limits_.one_size, limits_.values - std::min(made_, limits_.values)));
    const auto up_to = [&](Number extra) {
      return allowed.nearest(static_cast<Number>(allowed.low) + std::min(extra, room));
    };
    switch (style_.size) {
      case Size::smallest: return allowed.low;
      case Size::tiny: return random_.within({allowed.low, up_to(3)});
      case Size::small: return random_.within({up_to(1), up_to(9)});
      case Size::medium: return random_.within({allowed.low, up_to(60)});
      case Size::largest: return up_to(room);
      default: return random_.one_in(2) ? up_to(room) : random_.within({allowed.low, up_to(1)});
    }
  }

  Value make_list(const Part& part) {
    const auto length = static_cast<size_t>(draw_size(allowed_for(part)));
    if (length > 2 * value_limit) throw DeadEnd{&part, too_large};
    Value value;
    if (part.graph) {
      value.parts = make_edges(part, length);
    } else if (part.is_distinct) {
      value.parts = make_distinct(part, length);
    } else {
      while (value.parts.size() < length) value.parts.push_back(make_item(part));
    }
    if (!part.graph) arrange(part, value.parts);
    if (part.is_text()) keep_spaces_inside(part.item(), value.parts);
    return value;
  }

  Value make_item(const Part& list) {
    const Words& letters = list.item().choices;
    if (list.is_text() && random_.one_in(7))
      return {std::ranges::find(letters, " ") - letters.begin()};
    for (int tries = 0; tries < 100; ++tries) {
      Value item = make(list.item());
      if (list.end_line.empty() || cut(text_of(list.item(), item), "\n").first != list.end_line)
        return item;
    }
    throw DeadEnd{&list, "has only lines that end it"};
  }

  std::vector<Value> make_distinct(const Part& part, size_t length) {
    const Part& item = part.item();
    std::vector<Value> items;
    std::set<std::string> seen;
    if (item.parts.empty() && length > 0) {
      const Interval allowed = allowed_for(item);
      if (allowed.width() < length - 1) throw DeadEnd{&part, "has too few distinct values"};
      count_values(part, length);
      if (allowed.width() / 2 < length) {
        for (std::uint64_t step = 0; step <= allowed.width(); ++step)
          items.push_back({static_cast<std::int64_t>(allowed.low + step)});
        random_.shuffle(items);
        items.resize(length);
      }
      while (items.size() < length) {
        Value next{numbers_.draw(allowed, std::llround(power_of_ten(item.decimals)))};
        while (!seen.insert(text_of(item, next)).second) next.number = random_.within(allowed);
        items.push_back(next);
      }
    }
    for (size_t repeats = 0; items.size() < length;) {
      Value next = make_item(part);
      if (seen.insert(text_of(item, next)).second) {
        items.push_back(std::move(next));
      } else if (++repeats > 20 + 2 * items.size()) {
        throw DeadEnd{&part, "has too few distinct values"};
      }
    }
    return items;
  }

  std::vector<Value> make_edges(const Part& part, size_t count) {
    const Part& line = part.item();
    const auto edges = random_graph(*part.graph, variables_.allowed(line.item()), count, random_);
    if (!edges) throw DeadEnd{&part, "can't have that many edges, or that few"};
    return mapped(*edges, [&](const Edge& edge) {
      Value value = make(line);
      std::tie(value.parts[0].number, value.parts[1].number) = edge;
      return value;
    });
  }

  void arrange(const Part& part, std::vector<Value>& items) const {
    Arrangement arrangement = part.takes_whole_lines() ? Arrangement::none : style_.arrangement;
    if (part.order != Order::any)
      arrangement = part.order == Order::ascending ? Arrangement::sorted : Arrangement::reversed;
    if (arrangement == Arrangement::mirrored && !part.is_distinct)
      std::copy_n(items.begin(), items.size() / 2, items.rbegin());
    if (arrangement != Arrangement::sorted && arrangement != Arrangement::reversed) return;
    std::ranges::stable_sort(items, std::bind_front(comes_before, std::cref(part.item())));
    if (arrangement == Arrangement::reversed) std::ranges::reverse(items);
  }

  // Nobody can see a space at either end of a line, so it would make an unfair case.
  void keep_spaces_inside(const Part& letter, std::vector<Value>& text) {
    if (text.empty()) return;
    for (Value* end : {&text.front(), &text.back()}) {
      while (letter.choices[end->number] == " ") end->number = random_.within(allowed_for(letter));
    }
  }

  const Description& description_;
  Style style_;
  Random& random_;
  NumberSource numbers_;
  Variables variables_;
  SizeLimits limits_;
  size_t made_ = 0;
};

}  // namespace

std::vector<GeneratedInput> generate_inputs(const Description& description, std::uint64_t seed,
                                            size_t count, size_t most_values) {
  constexpr size_t tries_for_one_style = 8;
  constexpr size_t fruitless_limit = 400;
  Random random(seed);
  std::vector<GeneratedInput> inputs;
  std::set<size_t> seen;
  std::optional<DeadEnd> dead_end;
  SizeLimits limits{most_values, most_values};
  for (size_t turn = 0, fruitless = 0; inputs.size() < count && fruitless < fruitless_limit;
       ++turn) {
    const Style style = turn < first_styles.size() ? first_styles[turn] : random_style(random);
    for (size_t tries = 0; tries < tries_for_one_style; ++tries) {
      ++fruitless;
      try {
        const Value value =
            InputGenerator(description, style, random, limits).make(description.root);
        std::string text = text_of(description.root, value);
        if (!seen.insert(std::hash<std::string>()(text)).second) break;
        inputs.push_back({name_of(style, description, inputs.size() + 1), std::move(text)});
        fruitless = 0;
        break;
      } catch (const DeadEnd& found) {
        dead_end = found;
        if (found.reason == too_large) limits.one_size = std::max<size_t>(9, limits.one_size / 4);
      }
    }
  }
  if (!inputs.empty() || !dead_end) return inputs;
  throw InputError(
      fmt::format("{}: no input fits this description, because {} {}; change its bounds",
                  dead_end->part->place, dead_end->part->name, dead_end->reason));
}

}  // namespace nonet::input
