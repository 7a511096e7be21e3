#pragma once

#include "judge/input/expression.hpp"

// What a problem's `input` key says: the form of a valid input. docs/input.md has its syntax.
namespace nonet::input {

struct Range {
  Expression low;
  Expression high;
};

enum class Order : std::uint8_t { any, ascending, descending };

// For a list whose items are edges. Each starts with the numbers of its two ends.
struct GraphRules {
  bool is_directed = false;
  bool is_connected = false;  // if directions are ignored
  bool is_acyclic = false;
  bool has_loops = false;
  bool has_parallel_edges = false;
};

// Every form of the syntax is made of these. A word is a list of letters, a grid is a list of
// lines, and a permutation is a list of distinct numbers.
struct Part {
  enum class Kind : std::uint8_t { number, choice, letter, list, line, block };

  Kind kind = Kind::block;
  std::string name;
  std::string place;
  std::vector<Range> ranges;       // of a number, or of a list's length; all of them hold
  Words choices;                   // the words or the letters
  int decimals = 0;                // of a number
  std::optional<size_t> variable;  // of a number that later bounds may use
  std::vector<Part> parts;         // of a line or a block; a list has one, for all its items
  bool has_one_length = true;      // of a list: what comes before it tells its length
  Order order = Order::any;
  bool is_distinct = false;
  bool is_permutation = false;
  std::optional<GraphRules> graph;
  std::string end_line;  // it follows the last item of a list of lines

  const Part& item() const { return parts.front(); }
  bool is_word() const { return kind == Kind::list && item().kind == Kind::letter; }
  bool is_text() const { return is_word() && contains(item().choices, " "); }
  bool takes_whole_lines() const;
};

struct Description {
  Part root;
  std::vector<bool> is_size;  // for each variable: whether a length depends on it
};

// An input, in the shape of its Part.
struct Value {
  std::int64_t number = 0;  // times 10^decimals; or the index of a choice or a letter
  std::vector<Value> parts;

  bool operator==(const Value&) const = default;
};

struct Interval {
  std::int64_t low = 0;
  std::int64_t high = 0;

  bool is_empty() const { return low > high; }
  bool has(std::int64_t number) const { return low <= number && number <= high; }
  std::uint64_t width() const { return static_cast<std::uint64_t>(high) - low; }
  std::int64_t nearest(Number number) const;
};

// The values of the named numbers so far, on a walk through an input.
class Variables {
 public:
  explicit Variables(const Description& description) : values_(description.is_size.size()) {}

  // What Value::number may be, or how long a list may be.
  Interval allowed(const Part& part) const;

  void note(const Part& part, std::int64_t number);

 private:
  std::vector<Number> values_;
};

// As it stands in an input.
std::string text_of(const Part& part, const Value& value);

// The order of a sorted list: numbers by size, and anything else by its text.
bool comes_before(const Part& part, const Value& first, const Value& second);

}  // namespace nonet::input
