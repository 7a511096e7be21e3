// Fitting is by elimination. A grid that the program accepted rules out every pairing of a test and
// a unit that would have objected to it. That leaves, for each kind of unit and each test, one
// largest set of units that could be getting the test. A model picks one such option for each kind,
// and fits if together they object to every grid that the program rejected.

#include "reference/suite/explainer/model.hpp"

#include <algorithm>
#include <limits>

#include "reference/suite/explainer/learned_tests.hpp"
#include "reference/suite/model/known_tests.hpp"

namespace nonet::suite {
namespace {

// A model's cost stands for how much it assumes. A mistake's cost counts once, plus a little for
// each kind of unit that has it, because people copy their loops.
constexpr int unchecked_cost = 2;
constexpr int some_units_cost = 5;
constexpr int cost_per_kind = 1;
constexpr int whole_grid_cost = 2;
// Costs extra: a weak test on freely chosen units can match almost any small set of failures.
constexpr int weak_in_some_units_cost = 6;

// A model that costs at most this much more than the best can be one of Fit::rivals.
constexpr int rival_margin = 3;

// One bit for each of a list of grids.
using CaseSet = std::vector<std::uint64_t>;

template <class Predicate>
CaseSet cases_where(const std::vector<const Diagnosis*>& cases, Predicate predicate) {
  CaseSet set((cases.size() + 63) / 64);
  for (std::size_t index = 0; index < cases.size(); ++index) {
    if (predicate(*cases[index])) set[index / 64] |= std::uint64_t{1} << index % 64;
  }
  return set;
}

CaseSet united(CaseSet set, const CaseSet& other) {
  for (std::size_t word = 0; word < set.size(); ++word) set[word] |= other[word];
  return set;
}

bool whole_grid_rejects(WholeGridTest test, const Diagnosis& diagnosis) {
  return (test == WholeGridTest::total && diagnosis.wrong_total) ||
         (test == WholeGridTest::counts && diagnosis.wrong_counts);
}

// One way to fill one of a model's four slots: the three kinds, then the whole grid.
struct Option {
  const UnitTest* test = nullptr;
  sudoku::UnitSet checked = 0;
  bool some_units = false;
  WholeGridTest whole_grid = WholeGridTest::none;
  CaseSet rejected;    // which of the grids that the program rejected it objects to
  CaseSet unanswered;  // and which of those without an answer
};

constexpr int slot_count = 4;
constexpr int whole_grid_slot = 3;
using Choice = std::array<const Option*, slot_count>;

// What the option in `slot` adds to the cost of those before it.
int added_cost(const Choice& choice, int slot) {
  const Option& option = *choice[slot];
  if (slot == whole_grid_slot)
    return option.whole_grid == WholeGridTest::none ? 0 : whole_grid_cost;
  bool test_is_new = true;
  bool some_units_is_new = true;
  for (int earlier = 0; earlier < slot; ++earlier) {
    if (choice[earlier]->test == option.test) test_is_new = false;
    if (choice[earlier]->some_units) some_units_is_new = false;
  }
  int cost = 0;
  if (option.test->cost > 0) cost += cost_per_kind + (test_is_new ? option.test->cost : 0);
  if (option.some_units) cost += cost_per_kind + (some_units_is_new ? some_units_cost : 0);
  if (option.some_units && option.test->cost > 0) cost += weak_in_some_units_cost;
  return cost;
}

class Fitter {
 public:
  explicit Fitter(const Observations& observations) : learned_(learn_tests(observations)) {
    for (const Observation& observation : observations) {
      auto& list = observation.answer == Answer::yes  ? accepted_
                   : observation.answer == Answer::no ? rejected_
                                                      : unanswered_;
      list.push_back(&observation.diagnosis);
    }
    every_rejection_ = cases_where(rejected_, [](const Diagnosis&) { return true; });
    for (const sudoku::Kind kind : sudoku::kinds) add_kind_options(kind);
    add_whole_grid_options();
  }

  std::optional<Fit> fit() {
    drop_impossible_options();
    std::optional<Choice> best;
    int limit = std::numeric_limits<int>::max();
    search({}, 0, 0, limit, [&](const Choice& choice, int cost) {
      best = choice;
      limit = cost - 1;
    });
    if (!best) return std::nullopt;

    Fit result = {model_of(*best)};
    const CaseSet prediction = predict(*best);
    limit += 1 + rival_margin;
    search({}, 0, 0, limit, [&](const Choice& choice, int) {
      if (predict(choice) != prediction) result.rivals.push_back(model_of(choice));
    });
    return result;
  }

 private:
  template <class Predicate>
  void add_option(int slot, Option option, Predicate rejects) {
    option.rejected = cases_where(rejected_, rejects);
    option.unanswered = cases_where(unanswered_, rejects);
    options_[slot].push_back(std::move(option));
  }

  void add_test_option(sudoku::Kind kind, const UnitTest& test) {
    sudoku::UnitSet checked = sudoku::units_of(kind);
    for (auto grid = accepted_.begin(); grid != accepted_.end() && checked != 0; ++grid) {
      for (const auto& [unit, symptoms] : (*grid)->units) {
        if ((symptoms & test.notices[unit]) != 0) checked &= ~sudoku::unit_bit(unit);
      }
    }
    if (checked == 0) return;
    add_option(static_cast<int>(kind), {&test, checked, checked != sudoku::units_of(kind)},
               [&](const Diagnosis& grid) { return test.rejects(grid, checked); });
  }

  void add_kind_options(sudoku::Kind kind) {
    add_test_option(kind, proper_);
    add_option(static_cast<int>(kind), {&nothing_}, [](const Diagnosis&) { return false; });
    for (const UnitTest& test : known_tests()) add_test_option(kind, test);
    for (const UnitTest& test : learned_) add_test_option(kind, test);
  }

  void add_whole_grid_options() {
    for (const auto test : {WholeGridTest::none, WholeGridTest::total, WholeGridTest::counts}) {
      const auto rejects = [&](const Diagnosis& grid) { return whole_grid_rejects(test, grid); };
      if (std::none_of(accepted_.begin(), accepted_.end(),
                       [&](const Diagnosis* grid) { return rejects(*grid); })) {
        add_option(whole_grid_slot, {.whole_grid = test}, rejects);
      }
    }
  }

  // An option must object to every rejected grid that no option of another slot objects to.
  void drop_impossible_options() {
    for (std::vector<Option>& slot : options_) {
      CaseSet others(every_rejection_.size());
      for (const std::vector<Option>& other : options_) {
        if (&other == &slot) continue;
        for (const Option& option : other) others = united(std::move(others), option.rejected);
      }
      std::erase_if(slot, [&](const Option& option) {
        return united(others, option.rejected) != every_rejection_;
      });
    }
  }

  // Calls `found` for each choice that fits and costs at most `limit`, which `found` may lower.
  template <class Found>
  void search(Choice choice, int slot, int cost, const int& limit, const Found& found) const {
    if (cost > limit) return;
    if (slot == slot_count) {
      if (explains_rejections(choice)) found(choice, cost);
      return;
    }
    for (const Option& option : options_[slot]) {
      choice[slot] = &option;
      search(choice, slot + 1, cost + added_cost(choice, slot), limit, found);
    }
  }

  bool explains_rejections(const Choice& choice) const {
    for (std::size_t word = 0; word < every_rejection_.size(); ++word) {
      std::uint64_t explained = 0;
      for (const Option* option : choice) explained |= option->rejected[word];
      if (explained != every_rejection_[word]) return false;
    }
    return true;
  }

  static CaseSet predict(const Choice& choice) {
    CaseSet set = choice[0]->unanswered;
    for (const Option* option : choice) set = united(std::move(set), option->unanswered);
    return set;
  }

  static Model model_of(const Choice& choice) {
    Model model = {.whole_grid = choice[whole_grid_slot]->whole_grid};
    for (int slot = 0; slot < whole_grid_slot; ++slot) {
      model.kinds[slot] = {*choice[slot]->test, choice[slot]->checked};
    }
    return model;
  }

  const UnitTest proper_ = {.name = "proper", .notices = everywhere(symptom::any_repeated)};
  const UnitTest nothing_ = {.name = "nothing", .cost = unchecked_cost};
  std::vector<UnitTest> learned_;
  std::vector<const Diagnosis*> accepted_;
  std::vector<const Diagnosis*> rejected_;
  std::vector<const Diagnosis*> unanswered_;
  CaseSet every_rejection_;
  std::array<std::vector<Option>, slot_count> options_;
};

}  // namespace

bool Model::accepts(const Diagnosis& diagnosis) const {
  return !whole_grid_rejects(whole_grid, diagnosis) &&
         std::none_of(kinds.begin(), kinds.end(), [&](const KindModel& kind) {
           return kind.test.rejects(diagnosis, kind.checked);
         });
}

std::optional<Fit> fit_model(const Observations& observations) {
  return Fitter(observations).fit();
}

}  // namespace nonet::suite
