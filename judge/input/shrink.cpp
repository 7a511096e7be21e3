#include "judge/input/shrink.hpp"

#include <map>
#include <numeric>
#include <set>

#include "judge/input/parse.hpp"
#include "judge/input/text_changes.hpp"

namespace nonet::input {
namespace {

// One number, letter or list of an input.
struct Slot {
  const Part* part;
  Value* value;
  Interval allowed;
  Value* counter = nullptr;   // of a list: the number that gives its length
  Value* vertices = nullptr;  // of a graph: the number that counts its vertices
};

// Brings each number into its range, and cuts off lists that are too long.
class SlotWalk {
 public:
  SlotWalk(const Description& description, Value& value)
      : variables_(description), named_(description.is_size.size()) {
    visit(description.root, value);
  }

  std::vector<Slot> lists;
  std::vector<Slot> leaves;

 private:
  Value* counter_of(const Part& part) const {
    const std::vector<size_t> used = part.ranges.front().high.variables();
    return used.size() == 1 ? named_[used.front()] : nullptr;
  }

  void visit(const Part& part, Value& value) {
    const bool is_list = part.kind == Part::Kind::list;
    if (is_list) {
      const Interval length = variables_.allowed(part);
      value.parts.resize(std::clamp<std::int64_t>(length.high, 0, std::ssize(value.parts)));
      lists.push_back({&part, &value, length, part.has_one_length ? counter_of(part) : nullptr,
                       part.graph ? counter_of(part.item().item()) : nullptr});
    } else if (!part.takes_whole_lines()) {
      const Interval allowed = variables_.allowed(part);
      value.number = allowed.nearest(static_cast<Number>(value.number));
      variables_.note(part, value.number);
      if (part.variable) named_[*part.variable] = &value;
      leaves.push_back({&part, &value, allowed});
    }
    for (size_t at = 0; at < value.parts.size(); ++at)
      visit(is_list ? part.item() : part.parts[at], value.parts[at]);
  }

  Variables variables_;
  std::vector<Value*> named_;
};

std::int64_t simplest_in(const Slot& leaf) { return leaf.allowed.nearest(0); }

// 4 1 3 becomes 3 1 2.
void renumber(std::vector<Value>& permutation, const Part& item) {
  std::map<std::int64_t, Value*> by_number;
  for (Value& one : permutation) by_number[one.number] = &one;
  auto next = static_cast<std::int64_t>(item.ranges.front().low.evaluate({}));
  for (const auto& [number, one] : by_number) one->number = next++;
}

// Lists that share a length, such as the rows of a grid, lose the same items.
void remove_items(SlotWalk& slots, size_t index, size_t start, size_t count) {
  const Slot list = slots.lists[index];
  const size_t size = list.value->parts.size();
  if (list.counter != nullptr) list.counter->number -= static_cast<std::int64_t>(count);
  // A list comes before those inside it, so this order moves none that is still to be changed.
  for (size_t at = slots.lists.size(); at-- > 0;) {
    std::vector<Value>& items = slots.lists[at].value->parts;
    if (at != index && (list.counter == nullptr || slots.lists[at].counter != list.counter ||
                        items.size() != size))
      continue;
    const auto first = items.begin() + static_cast<std::ptrdiff_t>(start);
    items.erase(first, first + static_cast<std::ptrdiff_t>(count));
    if (slots.lists[at].part->is_permutation) renumber(items, slots.lists[at].part->item());
  }
}

void remove_vertex(const Slot& graph, std::int64_t vertex) {
  const auto removed = std::erase_if(graph.value->parts, [&](const Value& edge) {
    return edge.parts[0].number == vertex || edge.parts[1].number == vertex;
  });
  for (Value& edge : graph.value->parts) {
    for (const size_t end : {0, 1})
      edge.parts[end].number -= edge.parts[end].number > vertex ? 1 : 0;
  }
  if (graph.counter != nullptr && graph.counter != graph.vertices)
    graph.counter->number -= static_cast<std::int64_t>(removed);
  --graph.vertices->number;
}

bool is_data(const Slot& leaf, const Description& description) {
  return leaf.part->kind == Part::Kind::number &&
         !(leaf.part->variable && description.is_size[*leaf.part->variable]);
}

// -40 7 7 900 becomes -1 1 1 2. Signs, order and ties are kept.
void replace_by_ranks(const SlotWalk& slots, const Description& description) {
  std::set<std::int64_t> numbers{0};
  for (const Slot& leaf : slots.leaves) {
    if (is_data(leaf, description)) numbers.insert(leaf.value->number);
  }
  const std::vector<std::int64_t> sorted(numbers.begin(), numbers.end());
  const auto zero = std::ranges::lower_bound(sorted, 0);
  for (const Slot& leaf : slots.leaves) {
    if (!is_data(leaf, description)) continue;
    const auto rank =
        static_cast<Number>(std::ranges::lower_bound(sorted, leaf.value->number) - zero);
    leaf.value->number = leaf.allowed.nearest(rank * power_of_ten(leaf.part->decimals));
  }
}

bool has_space_at_an_end(const Slot& list) {
  const auto is_space = [&](const Value& letter) {
    return list.part->item().choices[letter.number] == " ";
  };
  const std::vector<Value>& letters = list.value->parts;
  return list.part->is_word() && !letters.empty() &&
         (is_space(letters.front()) || is_space(letters.back()));
}

class ValueCandidates {
 public:
  ValueCandidates(const Description& description, Value value, const CandidateListener& listener)
      : description_(description),
        value_(std::move(value)),
        slots_(description, value_),
        listener_(listener) {}

  bool offer_all() {
    return offer_shorter_lists() ||
           offer([&](SlotWalk& slots) { replace_by_ranks(slots, description_); }) ||
           offer_simpler_leaves();
  }

 private:
  bool offer(const std::function<void(SlotWalk&)>& change) const {
    return listener_([&] {
      Value copy = value_;
      SlotWalk slots(description_, copy);
      change(slots);
      const SlotWalk fitted(description_, copy);
      const std::string text = text_of(description_.root, copy);
      return parse_input(description_, text).fault.empty() &&
                     std::ranges::none_of(fitted.lists, has_space_at_an_end)
                 ? text
                 : "";
    });
  }

  bool offer_shorter_lists() const {
    for (size_t index = 0; index < slots_.lists.size(); ++index) {
      const Slot& list = slots_.lists[index];
      if (list.counter == nullptr && std::ssize(list.value->parts) <= list.allowed.low) continue;
      for (std::int64_t vertex = list.vertices == nullptr ? -1 : list.vertices->number; vertex >= 0;
           --vertex) {
        if (offer([&](SlotWalk& slots) { remove_vertex(slots.lists[index], vertex); })) return true;
      }
      for (const auto& piece : pieces_of(list.value->parts.size())) {
        if (offer([&](SlotWalk& slots) { remove_items(slots, index, piece.first, piece.second); }))
          return true;
      }
    }
    return false;
  }

  // Equal values first change together, since the tie may be what a program gets wrong.
  bool offer_simpler_leaves() const {
    for (size_t index = 0; index < slots_.leaves.size(); ++index) {
      const Slot& leaf = slots_.leaves[index];
      const std::int64_t old = leaf.value->number;
      std::vector<std::int64_t> numbers = simpler_numbers(old, simplest_in(leaf));
      if (leaf.part->kind != Part::Kind::number)
        numbers.resize(std::min<size_t>(numbers.size(), 2));
      for (const std::int64_t number : numbers) {
        const auto change_all = [&](SlotWalk& slots) {
          for (const Slot& other : slots.leaves) {
            const bool is_alike = other.part == leaf.part ||
                                  (is_data(other, description_) && is_data(leaf, description_));
            if (is_alike && other.value->number == old) other.value->number = number;
          }
        };
        if (offer(change_all) ||
            offer([&](SlotWalk& slots) { slots.leaves[index].value->number = number; }))
          return true;
      }
    }
    return false;
  }

  const Description& description_;
  Value value_;
  SlotWalk slots_;
  const CandidateListener& listener_;
};

}  // namespace

std::vector<std::pair<size_t, size_t>> pieces_of(size_t size) {
  constexpr size_t piece_limit = 128;
  std::vector<std::pair<size_t, size_t>> pieces;
  if (size > 2) pieces = {{0, size}, {1, size - 1}, {0, size - 1}};
  for (size_t length = (size + 1) / 2; length > 0 && pieces.size() < piece_limit; length /= 2) {
    for (size_t end = size; end > 0; end -= std::min(end, length))
      pieces.emplace_back(end - std::min(end, length), std::min(end, length));
  }
  return pieces;
}

std::vector<std::int64_t> simpler_numbers(std::int64_t number, std::int64_t simplest) {
  const std::int64_t step = number > simplest ? 1 : -1;
  const Interval between{std::min(number, simplest), std::max(number, simplest)};
  std::vector<std::int64_t> numbers;
  if (number == simplest) return numbers;
  for (const std::int64_t next : {simplest, simplest + step, number / 100, number / 10,
                                  std::midpoint(simplest, number), number - number % 10}) {
    if (between.has(next) && next != number && !contains(numbers, next)) numbers.push_back(next);
  }
  if (between.width() < 10 && !contains(numbers, number - step)) numbers.push_back(number - step);
  return numbers;
}

// After a success, the search goes on from the same place among the new input's candidates. It ends
// when a whole pass finds nothing.
std::string shrink(std::string text, const Description* description,
                   const std::function<bool(const std::string&)>& still_fails, size_t try_limit) {
  constexpr size_t work_limit = 64 << 20;  // in bytes of candidates
  std::set<size_t> tried{std::hash<std::string>()(text)};
  size_t work = 0;
  const auto is_spent = [&] { return tried.size() > try_limit || work > work_limit; };
  for (size_t skipped = 0; !is_spent();) {
    size_t position = 0;
    std::string better;
    const CandidateListener listener = [&](const std::function<std::string()>& make) {
      if (position++ < skipped) return false;
      work += text.size() + 1000;
      std::string next = make();
      if (!next.empty() && next.size() <= text.size() &&
          tried.insert(std::hash<std::string>()(next)).second && still_fails(next))
        better = std::move(next);
      return !better.empty() || is_spent();
    };
    Parsed parsed =
        description == nullptr ? Parsed{.fault = "none"} : parse_input(*description, text);
    if (description != nullptr && parsed.fault.empty()) {
      ValueCandidates(*description, std::move(parsed.value), listener).offer_all();
    } else {
      offer_simpler_texts(text, listener);
    }
    if (better.empty() && skipped == 0) break;
    // An input that has lost much of its length has other candidates, so those start again.
    skipped = better.empty() || 4 * better.size() < 3 * text.size() ? 0 : position - 1;
    if (!better.empty()) text = std::move(better);
  }
  return text;
}

}  // namespace nonet::input
