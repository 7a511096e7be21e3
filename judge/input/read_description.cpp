#include "judge/input/read_description.hpp"

#include "judge/base/text/unicode.hpp"
#include "judge/input/alphabet.hpp"
#include "judge/input/generate.hpp"

namespace nonet::input {
namespace {

using Kind = Part::Kind;

constexpr int decimal_limit = 12;

Part containing(Kind kind, Part inner) {
  Part outer{kind, inner.name, inner.place};
  outer.parts.push_back(std::move(inner));
  return outer;
}

bool flag_in(const yaml::Node& map, std::string_view key) {
  return map.find(key) != nullptr && map.at(key).boolean();
}

// Whether nothing shows where it ends, but the end of its line or of the input.
bool is_open_ended(const Part& part) {
  if (part.kind == Kind::block) return is_open_ended(part.parts.back());
  if (part.kind != Kind::list) return false;
  if (part.is_word()) return part.is_text();
  return part.end_line.empty() && (!part.has_one_length || is_open_ended(part.item()));
}

class DescriptionReader {
 public:
  explicit DescriptionReader(const yaml::Node* bounds) : bounds_(bounds) {}

  Description read(const yaml::Node& lines) {
    Part root = read_block(lines);
    if (bounds_ != nullptr) bounds_->allow_keys(bounded_names_);
    return {std::move(root), is_size_};
  }

 private:
  Expression read_bound(const yaml::Node& node, std::string_view text) const {
    try {
      return parse_expression(text, visible_);
    } catch (const InputError& error) {
      node.fail(error.what());
    }
  }

  Range read_range(const yaml::Node& node) const {
    const std::string& text = node.text();
    const auto [low, high] = cut(text, "..");
    Range range{read_bound(node, low), read_bound(node, has_text(text, "..") ? high : low)};
    if (!range.low.variables().empty() || !range.high.variables().empty()) return range;
    if (!has_text(text, "..") && text.find('-', 1) != std::string::npos)
      node.fail("a range has two dots; write it as 1..100");
    if (range.low.evaluate({}) > range.high.evaluate({}))
      node.fail("this range is empty; write the lower bound first");
    return range;
  }

  void add_group_bound(Part& part) {
    bounded_names_.push_back(part.name);
    const yaml::Node* tighter = bounds_ == nullptr ? nullptr : bounds_->find(part.name);
    if (tighter != nullptr) part.ranges.push_back(read_range(*tighter));
  }

  void mark_as_sizes(const Expression& expression) {
    for (const size_t variable : expression.variables()) {
      is_size_[variable] = true;
      mark_as_sizes(lower_bounds_[variable]);
    }
  }

  Part list_with(Part item, Range length, bool has_one_length = true) {
    mark_as_sizes(length.low);
    mark_as_sizes(length.high);
    Part list = containing(Kind::list, std::move(item));
    list.ranges.push_back(std::move(length));
    list.has_one_length = has_one_length;
    return list;
  }

  Part list_with(Part item, const yaml::Node& length) {
    Range range = read_range(length);
    if (range.low.decimals() + range.high.decimals() > 0)
      length.fail("this counts things; write whole numbers");
    return list_with(std::move(item), std::move(range), !has_text(length.text(), ".."));
  }

  const yaml::Node& one_value(const yaml::Node& map, std::string_view key) const {
    if (has_text(map.at(key).text(), "..")) {
      map.at(key).fail("write one number here, or the name of an earlier number of the input");
    }
    return map.at(key);
  }

  Part read_number(const yaml::Node& node, const std::string& name) {
    Part number{Kind::number, name, node.place(), {read_range(node)}};
    for (const Expression& bound : {number.ranges[0].low, number.ranges[0].high}) {
      number.decimals = std::max(number.decimals, bound.decimals());
      for (const size_t variable : bound.variables())
        number.decimals = std::max(number.decimals, decimals_[variable]);
    }
    const auto is_too_large = [&](const Expression& bound) {
      return bound.variables().empty() &&
             std::abs(bound.evaluate({}) * power_of_ten(number.decimals)) > 0x1p63L;
    };
    if (number.decimals > decimal_limit || is_too_large(number.ranges[0].low) ||
        is_too_large(number.ranges[0].high)) {
      node.fail(
          "such numbers do not fit in 64 bits; use fewer digits, or describe them as words, "
          "with {letters: 0-9, length: 1..50}");
    }
    add_group_bound(number);
    return number;
  }

  // A number, a choice or a word.
  Part read_item(const yaml::Node& node, const std::string& name) {
    if (node.is_list()) return {Kind::choice, name, node.place(), {}, read_choices(node)};
    if (!node.is_map()) return read_number(node, name);
    node.allow_keys({"letters", "length", "sorted", "distinct"});
    Part word = list_with(read_letter(node, name), node.at("length"));
    add_group_bound(word);
    return with_order(std::move(word), node);
  }

  static Part read_letter(const yaml::Node& map, const std::string& name) {
    return {Kind::letter, name, map.place(), {}, read_letters(map.at("letters"))};
  }

  static Part with_order(Part list, const yaml::Node& map) {
    list.is_distinct = flag_in(map, "distinct");
    if (const auto* sorted = map.find("sorted")) {
      list.order = std::array{Order::any, Order::ascending, Order::ascending, Order::descending}.at(
          sorted->one_of({"false", "true", "ascending", "descending"}));
    }
    if (list.is_text() && (list.is_distinct || list.order != Order::any))
      map.fail("a text with spaces can't be sorted or distinct; remove the space from its letters");
    return list;
  }

  Part read_row(const yaml::Node& map, const std::string& name, const yaml::Node& length) {
    Part row = list_with(read_item(map.at("each"), name), length);
    if (row.item().is_text())
      map.fail("a space would split such a word in two; remove it from the letters");
    return row;
  }

  Part read_grid(const yaml::Node& map, const std::string& name) {
    const bool has_letters = map.find("letters") != nullptr;
    map.allow_keys({"rows", "columns", has_letters ? "letters" : "each"});
    const yaml::Node& columns = one_value(map, "columns");
    Part row =
        has_letters ? list_with(read_letter(map, name), columns) : read_row(map, name, columns);
    return list_with(containing(Kind::line, std::move(row)), map.at("rows"));
  }

  // The numbers of `count` things, which count from the map's "from", or else from 1.
  Part read_label(const yaml::Node& map, std::string_view count) {
    const int first = map.find("from") == nullptr ? 1 : map.at("from").whole_number(0, 1);
    const Expression size = read_range(one_value(map, count)).low;
    mark_as_sizes(size);
    return {Kind::number,
            map.key(),
            map.place(),
            {{parse_expression(std::to_string(first), {}), size.plus(first - 1)}}};
  }

  Part read_edges(const yaml::Node& map) {
    const bool is_tree = map.find("tree") != nullptr;
    map.allow_keys(is_tree ? Words{"tree", "from", "weight"}
                           : Words{"graph", "edges", "from", "weight", "directed", "connected",
                                   "acyclic", "loops", "parallel"});
    Part line = containing(Kind::line, read_label(map, is_tree ? "tree" : "graph"));
    line.parts.push_back(line.item());
    if (const auto* weight = map.find("weight"))
      line.parts.push_back(read_item(*weight, map.key()));
    const Expression tree_edges = read_range(map.at(is_tree ? "tree" : "graph")).low.plus(-1);
    Part edges = is_tree ? list_with(std::move(line), {tree_edges, tree_edges})
                         : list_with(std::move(line), map.at("edges"));
    edges.graph = {flag_in(map, "directed"), is_tree || flag_in(map, "connected"),
                   is_tree || flag_in(map, "acyclic"), flag_in(map, "loops"),
                   flag_in(map, "parallel")};
    return edges;
  }

  Part read_field(const yaml::Node& node) {
    const std::string& name = node.key();
    const auto is_part = [](char c) { return is_letter(c) || is_digit(c) || c == '_'; };
    if (name.empty() || is_digit(name[0]) || !std::ranges::all_of(name, is_part) ||
        node.is_null()) {
      node.fail(in_quotes(name) +
                " is not a name with its range; write {n: 1..100}, with a space " +
                "after the colon, and put a range in quotes if it has a comma");
    }
    const auto has = [&](std::string_view key) { return node.is_map() && node.find(key); };
    if (has("rows") || has("columns")) return read_grid(node, name);
    if (has("tree") || has("graph")) return read_edges(node);
    if (has("permutation")) {
      node.allow_keys({"permutation", "from"});
      Part list = list_with(read_label(node, "permutation"), node.at("permutation"));
      list.is_distinct = list.is_permutation = true;
      return list;
    }
    if (has("count") || has("each")) {
      node.allow_keys({"count", "each", "sorted", "distinct"});
      return with_order(read_row(node, name, node.at("count")), node);
    }
    if (node.is_map() && !has("letters") && !has("length")) {
      node.allow_keys({"count", "letters", "rows", "permutation", "tree", "graph"});
    }
    Part part = read_item(node, name);
    if (part.kind != Kind::number) return part;
    if (contains(visible_, name))
      node.fail("an earlier number is also named " + in_quotes(name) + "; rename one of them");
    part.variable = visible_.size();
    visible_.push_back(name);
    decimals_.push_back(part.decimals);
    lower_bounds_.push_back(part.ranges[0].low);
    is_size_.push_back(false);
    return part;
  }

  Part read_repeat(const yaml::Node& map) {
    map.allow_keys({"repeat", "lines", "until", "distinct"});
    const std::ptrdiff_t outer_names = std::ssize(visible_);
    Part block = read_block(map.at("lines"));
    std::fill(visible_.begin() + outer_names, visible_.end(), "");
    if (is_open_ended(block)) {
      map.fail(
          "nothing shows where one of these repeats ends; give the lines inside it a count, "
          "or \"until\"");
    }
    Part list = with_order(list_with(std::move(block), map.at("repeat")), map);
    list.name = "the repeat";
    list.place = map.place();
    if (const auto* until = map.find("until")) list.end_line = trim(until->text());
    return list;
  }

  Part read_line(const yaml::Node& node) {
    if (!node.is_map()) node.fail("an entry describes one line; write it as {n: 1..100}");
    if (node.find("repeat") != nullptr || node.find("lines") != nullptr) return read_repeat(node);
    Part line{Kind::line, "the line", node.place()};
    for (const yaml::Node& field : node.entries()) {
      if (!line.parts.empty() && is_open_ended(line.parts.back())) {
        field.fail("nothing shows where " + line.parts.back().name +
                   " ends; put it last on its line, or give it one count");
      }
      Part part = read_field(field);
      if (part.takes_whole_lines() && node.entries().size() > 1)
        field.fail(part.name + " takes lines of its own; give it an entry of its own");
      if (part.takes_whole_lines()) return part;
      line.parts.push_back(std::move(part));
    }
    return line;
  }

  Part read_block(const yaml::Node& lines) {
    if (!lines.is_list() || lines.items().empty())
      lines.fail("write a list with one entry for each line of the input, such as [{n: 1..100}]");
    Part block{Kind::block, "the input", lines.place()};
    for (const yaml::Node& line : lines.items()) {
      if (!block.parts.empty() && is_open_ended(block.parts.back())) {
        line.fail(
            "nothing shows where the lines before this one end; give them one count, or "
            "\"until\"");
      }
      block.parts.push_back(read_line(line));
    }
    return block;
  }

  const yaml::Node* bounds_;
  Words bounded_names_;
  // These four have an item for each variable.
  Words visible_;  // its name; empty once its repeat has ended
  std::vector<int> decimals_;
  std::vector<Expression> lower_bounds_;
  std::vector<bool> is_size_;
};

}  // namespace

Description read_description(const yaml::Node& lines, const yaml::Node* bounds) {
  Description description = DescriptionReader(bounds).read(lines);
  try {
    generate_inputs(description, 1, 1, 1000);
  } catch (const InputError&) {
    if (bounds == nullptr) throw;
    bounds->fail("no input has these bounds and those of \"input\" as well; change them");
  }
  return description;
}

}  // namespace nonet::input
