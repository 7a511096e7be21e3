#include "reference/suite/explainer/patterns.hpp"

#include <algorithm>
#include <bit>

#include <fmt/format.h>

#include "reference/suite/cases/coverage.hpp"
#include "reference/suite/model/totals.hpp"
#include "reference/suite/model/words.hpp"

namespace nonet::suite {
namespace {

constexpr std::size_t pattern_candidates = 4;
constexpr std::ptrdiff_t explained_per_exception = 4;

// One bit for each kind that has a broken unit.
unsigned broken_kinds(const Observation& item) {
  unsigned kinds = 0;
  for (const auto& [unit, symptoms] : item.diagnosis.units)
    kinds |= 1U << static_cast<int>(sudoku::kind_of(unit));
  return kinds;
}

Grids wrongly_accepted(const Observations& observations) {
  Observations accepted;
  std::ranges::copy_if(observations, std::back_inserter(accepted), &Observation::wrongly_accepted);
  std::ranges::stable_sort(accepted, {},
                           [](const Observation& item) { return item.diagnosis.units.size(); });
  Grids grids(accepted.size());
  std::ranges::transform(accepted, grids.begin(), &Observation::grid);
  return grids;
}

bool passes_total(const sudoku::Grid& grid, const Diagnosis& diagnosis, const TotalTest& test,
                  sudoku::UnitSet scope) {
  return (diagnosis.broken & ~scope) == 0 &&
         std::ranges::all_of(diagnosis.units, [&](const BrokenUnit& broken) {
           return test.accepts(digits_of(grid, broken.unit));
         });
}

}  // namespace

std::optional<Finding> explain_joined_by_or(const Observations& observations,
                                            CounterexampleMaker& maker) {
  std::array<int, 8> accepted{};
  std::array<int, 8> rejected{};
  for (const Observation& item : observations) {
    if (item.answered()) ++(item.answer == Answer::yes ? accepted : rejected)[broken_kinds(item)];
  }
  unsigned harmless = 0;  // the kinds that may be broken alone
  for (unsigned kinds = 0; kinds < accepted.size(); ++kinds) {
    if (accepted[kinds] > 0 && rejected[kinds] > 0) return std::nullopt;
    if (std::has_single_bit(kinds) && accepted[kinds] > 0) harmless |= kinds;
  }
  if (rejected[harmless] < enough_grids) return std::nullopt;
  std::vector<std::string> names;
  for (const sudoku::Kind kind : sudoku::kinds) {
    if ((harmless >> static_cast<int>(kind) & 1U) != 0)
      names.push_back(fmt::format("the {}", sudoku::kind_plural(kind)));
  }
  return Finding{code::joined_by_or,
                 fmt::format("Your program answers YES if any one of these is right: {}. All of "
                             "them must be right. Your tests work, so look at how you join their "
                             "results: it takes \"and\" (&&), and not \"or\" (||).",
                             listed(names, "or")),
                 maker.with_same_clashes(wrongly_accepted(observations), pattern_candidates)};
}

std::optional<Finding> explain_other_total(const Observations& observations,
                                           CounterexampleMaker& maker) {
  for (const TotalTest& test : total_tests()) {
    for (const Scope& scope : all_scopes()) {
      const auto is_predicted = [&](const Observation& item) {
        return !item.answered() || passes_total(item.grid, item.diagnosis, test, scope.units) ==
                                       (item.answer == Answer::yes);
      };
      if (!std::ranges::all_of(observations, is_predicted)) continue;
      const auto fools = [&](const sudoku::Grid& grid) {
        return passes_total(grid, diagnose(grid), test, scope.units);
      };
      return Finding{
          code::weak_total,
          fmt::format("In the {}, your program behaves as if it only checks a total, such as {}. "
                      "Other digits have the same total. Record which digits you have seen, and "
                      "make sure that each of 1 to 9 occurs once.",
                      listed_kinds(scope.units), test.description()),
          maker.breaking_same_units(wrongly_accepted(observations), pattern_candidates, fools),
          scope.units};
    }
  }
  return std::nullopt;
}

std::optional<Observations> without_exceptions(const Observations& observations) {
  const auto wrong = std::ranges::count_if(observations, &Observation::wrongly_accepted);
  std::optional<Observations> best;
  for (const UnitTest& test : suite_tests()) {
    Observations kept = observations;
    const auto exceptions =
        static_cast<std::ptrdiff_t>(std::erase_if(kept, [&](const Observation& item) {
          return item.answered() && test.rejects(item.diagnosis) == (item.answer == Answer::yes);
        }));
    if (wrong - exceptions >=
            std::max<std::ptrdiff_t>(enough_grids, explained_per_exception * exceptions) &&
        (!best || kept.size() > best->size()))
      best = std::move(kept);
  }
  return best;
}

}  // namespace nonet::suite
