#include "reference/suite/explainer/faults.hpp"

#include <algorithm>
#include <bit>
#include <cmath>
#include <tuple>

#include <fmt/format.h>

#include "reference/suite/model/words.hpp"

namespace nonet::suite {
namespace {

std::string advice_for(std::string_view finding) {
  const std::string remedy =
      " Record which digits you have seen, and make sure that each of 1 to 9 occurs once.";
  if (finding == code::weak_sum) {
    return "Many sets of nine digits add up to 45, such as 1 2 4 4 4 5 7 9 9." + remedy;
  }
  if (finding == code::weak_squares) {
    return "Other digits have the same sum of squares: 1 + 25 + 36 = 4 + 9 + 49." + remedy;
  }
  if (finding == code::weak_product) {
    return "Other digits have the same product: 1 x 6 = 2 x 3." + remedy;
  }
  if (finding == code::weak_xor) {
    return "Equal digits cancel out under XOR, so repeats can hide." + remedy;
  }
  if (finding == code::missed_positions) {
    return "Every cell must be compared with all eight others, so look at where your loops start "
           "and stop. (Cells count from 1 here, in reading order.)";
  }
  return "Each digit from 1 to 9 must occur exactly once, so look at where your loop over the "
         "digits "
         "starts and stops, and at what you compare each count with.";
}

std::string unchecked_advice(sudoku::Kind kind) {
  if (kind == sudoku::Kind::box) {
    return "Each of the nine 3x3 boxes must hold the digits 1 to 9, even when all rows and columns "
           "do. If you wrote a test for boxes, see that its failure alone is enough for NO.";
  }
  return fmt::format(
      "Each {} must hold the digits 1 to 9. If you wrote a test for {}, see that its two indices "
      "are "
      "the right way round and that its failure alone is enough for NO.",
      sudoku::kind_name(kind), sudoku::kind_plural(kind));
}

void add_fault(std::vector<Fault>& faults, Fault fault) {
  const auto same = std::find_if(faults.begin(), faults.end(),
                                 [&](const Fault& other) { return other.code == fault.code; });
  if (same == faults.end()) {
    faults.push_back(std::move(fault));
    return;
  }
  same->behaviour += " " + fault.behaviour;
  same->units |= fault.units;
  same->secondary = same->secondary && fault.secondary;
}

void add_missed_units(const Model& model, std::vector<Fault>& faults) {
  sudoku::UnitSet checked = 0;
  sudoku::UnitSet missed = 0;
  for (const sudoku::Kind kind : sudoku::kinds) {
    const int slot = static_cast<int>(kind);
    const sudoku::UnitSet all = sudoku::units_of(kind);
    if (model.kinds[slot].checked == 0) {
      faults.push_back({code::kind_unchecked[slot],
                        fmt::format("Your program never checks the {}.", sudoku::kind_plural(kind)),
                        unchecked_advice(kind), all});
    } else if (model.kinds[slot].checked != all) {
      checked |= model.kinds[slot].checked;
      missed |= all & ~model.kinds[slot].checked;
    }
  }
  if (missed == 0) return;
  const std::string behaviour =
      std::popcount(missed) <= 2 * std::popcount(checked)
          ? fmt::format("Your program misses repeats in {}.", listed_units(missed))
          : fmt::format("Of the {}, your program notices repeats only in {}.", listed_kinds(missed),
                        listed_units(checked));
  faults.push_back(
      {code::units_unchecked, behaviour,
       "(Numbers start at 1; boxes go left to right, then down.) See that your loops reach all "
       "nine, that "
       "each one starts with a clean record of the digits seen, and that a good one can neither "
       "end "
       "the loop nor overwrite the result of a bad one.",
       missed});
}

void add_weak_tests(const Model& model, std::vector<Fault>& faults) {
  sudoku::UnitSet described = 0;
  for (const KindModel& kind : model.kinds) {
    if ((kind.checked & described) != 0) continue;
    sudoku::UnitSet units = 0;
    for (const KindModel& other : model.kinds) {
      if (other.test.description == kind.test.description) units |= other.checked;
    }
    described |= units;
    for (const std::string_view finding : kind.test.codes) {
      add_fault(faults, {finding,
                         fmt::format("In the {}, your program behaves as if it {}.",
                                     listed_kinds(units), kind.test.description),
                         advice_for(finding), units, finding != kind.test.codes[0]});
    }
  }
}

// A program that notices repeats in only a unit or two has one bug, which also shows as whole
// kinds going unchecked; so the fault that names those units is reported first.
bool misses_most_units(const Fault& fault) {
  return fault.code == code::units_unchecked &&
         std::any_of(sudoku::kinds.begin(), sudoku::kinds.end(), [&](sudoku::Kind kind) {
           return std::popcount(fault.units & sudoku::units_of(kind)) > sudoku::side / 2;
         });
}

}  // namespace

std::vector<Fault> faults_of(const Model& model) {
  std::vector<Fault> faults;
  add_missed_units(model, faults);
  add_weak_tests(model, faults);
  if (model.whole_grid != WholeGridTest::none) {
    for (Fault& fault : faults) fault.advice += " Testing only the grid as a whole is not enough.";
  }
  return faults;
}

std::vector<Fault> kinds_let_through(const Observations& observations) {
  const auto count = [&](Answer answer, sudoku::UnitSet within) {
    return std::ranges::count_if(observations, [&](const Observation& item) {
      return item.answer == answer && !item.valid() && (item.diagnosis.broken & ~within) == 0;
    });
  };
  std::vector<Fault> faults;
  double let_through = 0;
  for (const sudoku::Kind kind : sudoku::kinds) {
    const sudoku::UnitSet units = sudoku::units_of(kind);
    if (count(Answer::no, units) > 0 || count(Answer::yes, units) < enough_grids) continue;
    let_through += count(Answer::yes, units);
    faults.push_back(
        {code::kind_unchecked[static_cast<int>(kind)],
         fmt::format("Your program answers YES whenever only {} are wrong.",
                     sudoku::kind_plural(kind)),
         "One repeat anywhere must be enough for NO: look at how you combine your tests (&& or "
         "||), and see that nothing undoes a failed one.",
         units});
  }
  const double accepted = count(Answer::yes, sudoku::all_units);
  const double rate = accepted / (accepted + count(Answer::no, sudoku::all_units));
  return std::pow(rate, let_through) < negligible_chance ? faults : std::vector<Fault>{};
}

std::vector<Fault> main_faults(std::vector<Fault> faults, const Observations& observations) {
  constexpr std::size_t most_reported = 2;
  const auto weight = [&](const Fault& fault) {
    const auto failures =
        std::count_if(observations.begin(), observations.end(), [&](const Observation& item) {
          return item.wrongly_accepted() && (item.diagnosis.broken & fault.units) != 0;
        });
    return std::tuple(!fault.secondary, misses_most_units(fault), failures);
  };
  std::stable_sort(faults.begin(), faults.end(),
                   [&](const Fault& a, const Fault& b) { return weight(a) > weight(b); });
  for (std::size_t index = most_reported; index < faults.size(); ++index) {
    if (faults[index].secondary) continue;
    faults[most_reported - 1].advice += " There is more: " + faults[index].behaviour;
  }
  faults.resize(std::min(faults.size(), most_reported));
  return faults;
}

}  // namespace nonet::suite
