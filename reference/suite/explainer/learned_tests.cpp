#include "reference/suite/explainer/learned_tests.hpp"

#include <algorithm>

#include <fmt/format.h>

#include "reference/suite/model/words.hpp"

namespace nonet::suite {
namespace {

constexpr int learned_cost = 9;

std::string describe_missed_pairs(Symptoms missed) {
  constexpr std::size_t most_named = 3;
  std::vector<std::string> pairs;
  for (int first = 0; first < sudoku::side; ++first) {
    for (int second = first + 1; second < sudoku::side; ++second) {
      if ((missed & symptom::equal_pair(first, second)) != 0) {
        pairs.push_back(fmt::format("cell {} with cell {}", first + 1, second + 1));
      }
    }
  }
  if (const std::size_t count = pairs.size(); count > most_named + 1) {
    pairs.resize(most_named);
    pairs.push_back(fmt::format("{} other pairs", count - most_named));
  }
  return "never compares " + listed(pairs, "or");
}

// Lists the missed digits or the noticed ones, whichever list is shorter.
std::string describe_missed_digits(std::string_view check, Symptoms missed, Symptoms (*of)(int)) {
  std::vector<std::string> overlooked;
  std::vector<std::string> noticed;
  for (const int digit : one_to_nine) {
    ((missed & of(digit)) != 0 ? overlooked : noticed).push_back(std::to_string(digit));
  }
  return overlooked.size() < noticed.size()
             ? fmt::format("{} every digit except {}", check, listed(overlooked))
             : fmt::format("{} no digit but {}", check, listed(noticed));
}

void learn_from(Symptoms missed, std::vector<UnitTest>& tests) {
  const auto add = [&](Symptoms family, std::string_view finding, std::string description) {
    const Symptoms notices = family & ~missed;
    const bool known = std::any_of(tests.begin(), tests.end(), [&](const UnitTest& test) {
      return test.notices[0] == notices;
    });
    if (notices == 0 || notices == family || known) return;
    tests.push_back(
        {"learned", std::move(description), {finding}, learned_cost, everywhere(notices)});
  };
  add(symptom::any_pair, code::missed_positions, describe_missed_pairs(missed));
  add(symptom::any_repeated | symptom::any_absent, code::missed_digit,
      describe_missed_digits("counts", missed, [](int digit) {
        return symptom::repeated(digit) | symptom::absent(digit);
      }));
  add(symptom::any_repeated, code::missed_digit,
      describe_missed_digits("looks for repeats of", missed, symptom::repeated));
  add(symptom::any_absent, code::missed_digit,
      describe_missed_digits("checks for the presence of", missed, symptom::absent));
}

}  // namespace

std::vector<UnitTest> learn_tests(const Observations& observations) {
  std::array<Symptoms, sudoku::kinds.size()> missed{};
  for (const Observation& observation : observations) {
    if (!observation.wrongly_accepted()) continue;
    for (const auto& [unit, symptoms] : observation.diagnosis.units) {
      missed[static_cast<int>(sudoku::kind_of(unit))] |= symptoms;
    }
  }
  std::vector<UnitTest> tests;
  learn_from(missed[0] | missed[1] | missed[2], tests);
  for (const Symptoms in_one_kind : missed) learn_from(in_one_kind, tests);
  return tests;
}

}  // namespace nonet::suite
