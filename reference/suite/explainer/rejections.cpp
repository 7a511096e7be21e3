#include "reference/suite/explainer/rejections.hpp"

#include <algorithm>
#include <cmath>

#include <fmt/format.h>

#include "reference/suite/explainer/model.hpp"
#include "reference/suite/model/extra_rules.hpp"

namespace nonet::suite {
namespace {

constexpr std::size_t valid_candidates = 3;

struct RejectionCount {
  int yes = 0;
  int no = 0;

  int total() const { return yes + no; }
};

RejectionCount count_rejections(const Observations& observations, bool valid) {
  RejectionCount counts;
  for (const Observation& observation : observations) {
    if (observation.valid() != valid) continue;
    if (observation.answer == Answer::yes) ++counts.yes;
    if (observation.answer == Answer::no) ++counts.no;
  }
  return counts;
}

// True if some model, correct or buggy, fits the answers once YES and NO are swapped.
bool is_inverted(Observations observations) {
  for (Observation& observation : observations) {
    if (!observation.answered()) continue;
    observation.answer = observation.answer == Answer::yes ? Answer::no : Answer::yes;
  }
  return fit_model(observations).has_value();
}

// True if the program accepts at most 2% of invalid grids, or accepts valid ones more often than
// invalid ones by more than chance explains (Chernoff bound).
bool tells_valid_from_invalid(RejectionCount valid, RejectionCount invalid) {
  if (invalid.yes * 50 <= invalid.total()) return true;
  const double chance = (invalid.yes + 1.0) / (invalid.total() + 2.0);
  const double seen = 1.0 * valid.yes / valid.total();
  if (seen <= chance) return false;
  const double divergence =
      seen * std::log(seen / chance) + (1 - seen) * std::log((1 - seen) / (1 - chance));
  return valid.total() * divergence > -std::log(negligible_chance);
}

template <class Rule>
bool accepts_valid_exactly_when(const Observations& observations, Rule rule) {
  return std::all_of(observations.begin(), observations.end(), [&](const Observation& item) {
    return !item.valid() || !item.answered() || (item.answer == Answer::yes) == rule(item);
  });
}

std::optional<Finding> find_extra_rule(const Observations& observations,
                                       CounterexampleMaker& maker) {
  for (const ExtraRule& rule : extra_rules()) {
    for (const bool by_sum : {false, true}) {
      const auto obeys = [&](const sudoku::Grid& grid) {
        return by_sum ? rule.sums_are_45(grid) : rule.digits_differ(grid);
      };
      if (!accepts_valid_exactly_when(observations,
                                      [&](const Observation& item) { return obeys(item.grid); })) {
        continue;
      }
      return Finding{
          code::rejects_valid,
          fmt::format("Your program answers NO to a valid grid unless {} {}. Sudoku has no such "
                      "rule: only the rows, the columns and the nine 3x3 boxes matter.",
                      rule.subject, by_sum ? "adds up to 45" : "holds nine different digits"),
          maker.valid_grids(valid_candidates, std::not_fn(obeys))};
    }
  }
  return std::nullopt;
}

Finding rejects_valid(const Observations& observations, RejectionCount valid,
                      CounterexampleMaker& maker) {
  if (valid.no >= enough_grids && valid.yes >= 2) {
    if (auto finding = find_extra_rule(observations, maker)) return *finding;
  }
  std::vector<sudoku::Grid> rejected;
  for (const Observation& observation : observations) {
    if (observation.wrongly_rejected()) rejected.push_back(observation.grid);
  }
  const bool only_examples = valid.no >= enough_grids && valid.yes > 0 &&
                             accepts_valid_exactly_when(observations, [](const Observation& item) {
                               return item.visible;
                             });
  const std::string message =
      only_examples
          ? "The only valid grid that your program accepts is the example. It must work out the "
            "answer from the rules, for any grid."
          : fmt::format(
                "Your program answers NO to valid grids ({} of the {} tried), so it demands "
                "something that Sudoku does not. Print the cells that each of your tests looks at: "
                "they should be exactly one row, one column or one 3x3 box.",
                valid.no, valid.total());
  return {code::rejects_valid, message, maker.like_rejected(rejected)};
}

}  // namespace

std::optional<Finding> explain_rejections(const Observations& observations,
                                          CounterexampleMaker& maker) {
  const RejectionCount valid = count_rejections(observations, true);
  const RejectionCount invalid = count_rejections(observations, false);
  if (valid.yes == 0 && valid.no >= enough_grids && invalid.total() >= enough_grids) {
    const auto any_valid = [&] {
      return maker.valid_grids(valid_candidates, [](const sudoku::Grid&) { return true; });
    };
    if (invalid.yes == 0) {
      return Finding{code::always_no,
                     "Your program answers NO to every grid, even a valid one. Common causes: the "
                     "record of digits seen is not cleared for each row, column and box; a cell is "
                     "compared with itself; a box's row and column indices are wrong; the input is "
                     "not read as 81 numbers (%c also reads the spaces). Print the grid after "
                     "reading it, to check that.",
                     any_valid()};
    }
    if (is_inverted(observations)) {
      return Finding{code::inverted,
                     "Your program has YES and NO the wrong way round. Print YES when the grid is "
                     "valid, and NO when a digit is repeated.",
                     any_valid()};
    }
  }
  if (!tells_valid_from_invalid(valid, invalid)) return std::nullopt;
  return rejects_valid(observations, valid, maker);
}

}  // namespace nonet::suite
