#include "judge/input/parse.hpp"

#include <charconv>
#include <cmath>

#include <fmt/format.h>

#include "judge/base/text/unicode.hpp"
#include "judge/input/graph.hpp"

namespace nonet::input {
namespace {

struct InvalidInput {
  std::string reason;
};

std::string interval_text(const Part& part, Interval allowed) {
  const Part number{.kind = Part::Kind::number, .decimals = part.decimals};
  const std::string low = text_of(number, {allowed.low});
  return allowed.low == allowed.high ? low
                                     : "from " + low + " to " + text_of(number, {allowed.high});
}

// Times 10^decimals. A real number may have more decimals than that.
std::optional<Number> scaled_number(std::string_view word, int decimals) {
  const bool is_negative = word.starts_with('-');
  const auto [whole, fraction] = cut(word.substr(is_negative ? 1 : 0), ".");
  const auto is_digits = [](std::string_view part) {
    return !part.empty() && std::ranges::all_of(part, is_digit);
  };
  if (!is_digits(whole) || (has_text(word, ".") && (decimals == 0 || !is_digits(fraction))))
    return std::nullopt;
  Number number = 0;
  for (const char digit : whole) number = number * 10 + (digit - '0');
  for (int at = 0; at < decimals; ++at)
    number = number * 10 + (at < std::ssize(fraction) ? fraction[at] - '0' : 0);
  if (fraction.find_first_not_of('0', decimals) != std::string_view::npos) number += 0.25;
  return is_negative ? -number : number;
}

class InputParser {
 public:
  InputParser(const Description& description, std::string_view text)
      : lines_(split_lines(text)), variables_(description), end_(lines_.size()) {
    while (end_ > 0 && trim(lines_[end_ - 1]).empty()) --end_;
  }

  Value parse(const Part& root) {
    Value value = read(root);
    if (next_line_ >= end_) return value;
    ++next_line_;
    fail("the input goes on, where it should end");
  }

 private:
  [[noreturn]] void fail(const std::string& what) const {
    throw InvalidInput{fmt::format("line {}: {}", next_line_, what)};
  }

  Value read(const Part& part) {
    if (part.kind == Part::Kind::number) return read_number(part);
    if (part.kind == Part::Kind::choice) return read_choice(part, take_word(part));
    if (part.kind == Part::Kind::list) return read_list(part);
    if (part.kind == Part::Kind::line) start_line();
    Value value;
    for (const Part& inner : part.parts) value.parts.push_back(read(inner));
    if (part.kind == Part::Kind::line && !trim(rest_).empty())
      fail(in_quotes(trim(rest_)) + " stands where the line should end");
    return value;
  }

  // One line after the last counts as empty, since an editor may drop an empty last line.
  void start_line() {
    rest_ = next_line_ < lines_.size() ? lines_[next_line_] : "";
    if (rest_.ends_with('\r')) rest_.remove_suffix(1);
    if (++next_line_ > lines_.size() + 1) fail("the input ends too soon");
  }

  std::string_view take_word(const Part& part) {
    while (!rest_.empty() && is_blank(rest_.front())) rest_.remove_prefix(1);
    if (rest_.empty()) fail(part.name + " is missing");
    const std::string_view word(rest_.begin(), std::ranges::find_if(rest_, is_blank));
    rest_.remove_prefix(word.size());
    return word;
  }

  Value read_number(const Part& part) {
    const std::string_view word = take_word(part);
    const auto number = scaled_number(word, part.decimals);
    if (!number) {
      fail(fmt::format("{} is {}, which is not a {}number", part.name, in_quotes(word),
                       part.decimals == 0 ? "whole " : ""));
    }
    const Interval allowed = variables_.allowed(part);
    if (*number < static_cast<Number>(allowed.low) || *number > static_cast<Number>(allowed.high)) {
      fail(fmt::format("{} is {}, and must be {}", part.name, clip(word, 40),
                       interval_text(part, allowed)));
    }
    variables_.note(part, allowed.nearest(*number));
    return {allowed.nearest(*number)};
  }

  Value read_choice(const Part& part, std::string_view word) const {
    const auto found = std::ranges::find(part.choices, word);
    if (found != part.choices.end()) return {found - part.choices.begin()};
    if (part.kind == Part::Kind::letter)
      fail(fmt::format("{} has {}, which is not one of its letters", part.name, in_quotes(word)));
    fail(fmt::format("{} is {}, and must be {}", part.name, in_quotes(word),
                     printable_line(list_of(part.choices, "or"))));
  }

  Value read_letters(const Part& part) {
    if (part.is_text() && rest_.starts_with(' ') && rest_.data() != lines_[next_line_ - 1].data())
      rest_.remove_prefix(1);
    std::string_view word = part.is_text()        ? std::exchange(rest_, {})
                            : trim(rest_).empty() ? ""
                                                  : take_word(part);
    Value value;
    while (!word.empty()) {
      const char* const start = word.data();
      take_character(word);
      value.parts.push_back(read_choice(part.item(), {start, word.data()}));
    }
    return value;
  }

  bool has_another_item(const Part& list) const {
    if (!list.takes_whole_lines()) return !trim(rest_).empty();
    return next_line_ < end_ &&
           (list.end_line.empty() || trim(lines_[next_line_]) != list.end_line);
  }

  Value read_list(const Part& part) {
    const Interval length = variables_.allowed(part);
    Value value = part.is_word() ? read_letters(part) : Value();
    // Such an item may be an empty line, which has_another_item() would not see.
    const auto is_owed = [&] {
      return std::ssize(value.parts) < length.low && part.takes_whole_lines() &&
             part.end_line.empty();
    };
    while (!part.is_word() && std::ssize(value.parts) < length.high &&
           (has_another_item(part) || is_owed())) {
      const size_t before = next_line_;
      value.parts.push_back(read(part.item()));
      if (part.takes_whole_lines() && next_line_ == before) fail(part.name + " repeats no line");
    }
    if (!length.has(std::ssize(value.parts))) {
      fail(fmt::format("{} has {}, and must have {}", part.name,
                       count_of(value.parts.size(), part.is_word() ? "letter" : "item"),
                       interval_text({}, length)));
    }
    if (!part.end_line.empty()) {
      start_line();
      if (trim(rest_) != part.end_line) fail("this line should be " + in_quotes(part.end_line));
    }
    check_items(part, value.parts);
    return value;
  }

  void check_items(const Part& part, const std::vector<Value>& items) const {
    const auto less = [&](const Value& first, const Value& second) {
      return part.order == Order::descending ? comes_before(part.item(), second, first)
                                             : comes_before(part.item(), first, second);
    };
    if (part.order != Order::any && !std::ranges::is_sorted(items, less))
      fail(part.name + " is not sorted");
    if (part.is_distinct) {
      Words texts = mapped(items, [&](const Value& item) { return text_of(part.item(), item); });
      std::ranges::sort(texts);
      if (const auto twice = std::ranges::adjacent_find(texts); twice != texts.end())
        fail(fmt::format("{} has {} twice", part.name, in_quotes(trim(*twice))));
    }
    if (!part.graph) return;
    const auto edges = mapped(
        items, [](const Value& line) { return Edge(line.parts[0].number, line.parts[1].number); });
    const std::string fault =
        graph_fault(*part.graph, variables_.allowed(part.item().item()), edges);
    if (!fault.empty()) fail(part.name + " " + fault);
  }

  std::vector<std::string_view> lines_;
  Variables variables_;
  size_t end_;            // of the lines that are not empty
  size_t next_line_ = 0;  // it is also the number of the line that is being read
  std::string_view rest_;
};

}  // namespace

Parsed parse_input(const Description& description, std::string_view text) {
  try {
    return {InputParser(description, text).parse(description.root)};
  } catch (const InvalidInput& invalid) {
    return {.fault = invalid.reason};
  }
}

}  // namespace nonet::input
