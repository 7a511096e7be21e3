#include "reference/suite/explainer/explain.hpp"

#include <algorithm>
#include <bit>
#include <iterator>

#include <fmt/format.h>

#include "reference/sudoku/check.hpp"
#include "reference/suite/explainer/faults.hpp"
#include "reference/suite/explainer/patterns.hpp"
#include "reference/suite/explainer/rejections.hpp"

namespace nonet::suite {
namespace {

constexpr std::size_t candidates_per_finding = 4;
constexpr std::size_t unexplained_candidates = 6;

template <class Predicate>
int count_where(const Observations& observations, Predicate predicate) {
  return static_cast<int>(std::ranges::count_if(observations, predicate));
}

bool is_unreadable(const Observation& item) { return item.answer == Answer::unreadable; }
bool is_wrong(const Observation& item) { return item.answered() && !item.right(); }

// The wrongly accepted grids that break some of `units`: first those that break no others, and
// then those with the fewest repeats, which make the clearest examples.
Grids accepted_breaking(const Observations& observations, sudoku::UnitSet units) {
  std::vector<std::pair<std::pair<int, int>, sudoku::Grid>> ranked;
  for (const Observation& item : observations) {
    if (!item.wrongly_accepted() || (item.diagnosis.broken & units) == 0) continue;
    int repeats = 0;
    for (const BrokenUnit& broken : item.diagnosis.units) {
      repeats += std::popcount(broken.symptoms & symptom::any_pair);
    }
    ranked.push_back({{std::popcount(item.diagnosis.broken & ~units), repeats}, item.grid});
  }
  std::ranges::sort(ranked);
  Grids grids;
  for (const auto& [rank, grid] : ranked) grids.push_back(grid);
  return grids;
}

std::optional<Finding> explain_always_yes(const Observations& observations,
                                          CounterexampleMaker& maker) {
  sudoku::UnitSet let_through = 0;
  bool rejects_example = false;
  for (const Observation& item : observations) {
    if (item.answer == Answer::yes) let_through |= item.diagnosis.broken;
    if (item.answer != Answer::no) continue;
    if (!item.visible) return std::nullopt;
    rejects_example = true;
  }
  if (let_through != sudoku::all_units) return std::nullopt;
  return Finding{
      code::always_yes,
      rejects_example
          ? "Your program answers YES to every grid except the example. It must work out the "
            "answer from the rules, for any grid."
          : "Your program answers YES to every grid, however wrong. See that your tests can fail "
            "(= is not ==, and in Java == does not compare Strings), that they run at all, and "
            "that their result reaches your answer.",
      maker.with_same_clashes(accepted_breaking(observations, sudoku::all_units),
                              candidates_per_finding)};
}

// The faults of the best model that every model in `fit.rivals` has too.
std::vector<Fault> certain_faults(const Fit& fit) {
  std::vector<Fault> faults = faults_of(fit.best);
  for (const Model& rival : fit.rivals) {
    const std::vector<Fault> theirs = faults_of(rival);
    std::erase_if(faults, [&](const Fault& fault) {
      return std::ranges::find(theirs, fault.code, &Fault::code) == theirs.end();
    });
  }
  return faults;
}

std::vector<Finding> explain_without_model(const Observations& observations,
                                           CounterexampleMaker& maker) {
  std::vector<Finding> findings;
  for (const Fault& fault : main_faults(kinds_let_through(observations), observations)) {
    const auto breaks_that_kind_alone = [&](const sudoku::Grid& grid) {
      return (sudoku::broken_units(grid) & ~fault.units) == 0;
    };
    findings.push_back({fault.code, fault.behaviour + " " + fault.advice,
                        maker.breaking_same_units(accepted_breaking(observations, fault.units),
                                                  candidates_per_finding, breaks_that_kind_alone),
                        fault.units});
  }
  return findings;
}

// Whether each kind of unit gets a known test in all nine units, or in none.
bool is_common(const Model& model) {
  return std::ranges::all_of(model.kinds, [](const KindModel& kind) {
    return kind.test.name != "learned" && std::popcount(kind.checked) % sudoku::side == 0;
  });
}

std::vector<Finding> explain_acceptances(const Observations& observations,
                                         CounterexampleMaker& maker) {
  if (auto finding = explain_always_yes(observations, maker)) return {std::move(*finding)};
  if (auto finding = explain_joined_by_or(observations, maker)) return {std::move(*finding)};
  std::optional<Fit> fit = fit_model(observations);
  if (!fit || !is_common(fit->best)) {
    if (auto finding = explain_other_total(observations, maker)) return {std::move(*finding)};
  }
  const std::optional<Observations> usual = fit ? std::nullopt : without_exceptions(observations);
  if (usual) fit = fit_model(*usual);
  if (!fit) return explain_without_model(observations, maker);
  const auto fools_model = [&](const sudoku::Grid& grid) {
    return fit->best.accepts(diagnose(grid));
  };
  std::vector<Finding> findings;
  for (const Fault& fault : main_faults(certain_faults(*fit), observations)) {
    const Grids accepted = accepted_breaking(observations, fault.units);
    Finding finding = {fault.code, fault.behaviour + " " + fault.advice,
                       maker.breaking_same_units(accepted, candidates_per_finding, fools_model),
                       fault.units};
    if (usual)
      finding.message +=
          " (That does not explain a few of its answers, so there may be a second bug.)";
    if (!fit->rivals.empty()) {
      finding.message +=
          " (Some tests gave no answer or were not run, so there may be more to it.)";
      std::ranges::copy(maker.with_same_clashes(accepted, 1),
                        std::back_inserter(finding.counterexamples));
    }
    // Drop a finding that has no counterexample: it can't be confirmed.
    if (!finding.counterexamples.empty()) findings.push_back(std::move(finding));
  }
  return findings;
}

// An `unexplained` finding about the cases that are `failed`, with grids that resemble them.
Finding unexplained(std::string message, const Observations& observations,
                    bool (*failed)(const Observation&), CounterexampleMaker& maker) {
  Grids valid;
  Grids invalid;
  for (const Observation& item : observations) {
    if (failed(item)) (item.valid() ? valid : invalid).push_back(item.grid);
  }
  Grids grids = maker.with_same_clashes(invalid, unexplained_candidates);
  std::ranges::copy(maker.like_rejected(valid), std::back_inserter(grids));
  return {code::unexplained, std::move(message), std::move(grids)};
}

std::vector<Finding> explain_wrong_answers(const Observations& observations,
                                           CounterexampleMaker& maker) {
  const int rejected = count_where(observations, &Observation::wrongly_rejected);
  const int accepted = count_where(observations, &Observation::wrongly_accepted);
  if (rejected > 0) {
    if (auto finding = explain_rejections(observations, maker)) return {std::move(*finding)};
  } else if (accepted > 0) {
    if (auto findings = explain_acceptances(observations, maker); !findings.empty())
      return findings;
  } else {
    return {};
  }
  const bool partial = count_where(observations, &Observation::answered) < std::ssize(observations);
  const std::string message = fmt::format(
      "Your program answers YES to {} of the invalid grids and NO to {} of the valid ones, {}.",
      accepted, rejected,
      partial ? "and it answered too few of the tests for the cause to be clear"
              : "in no pattern that points to one cause");
  return {unexplained(message, observations, is_wrong, maker)};
}

}  // namespace

std::vector<Finding> explain(const Observations& observations) {
  CounterexampleMaker maker(observations);
  std::vector<Finding> findings = explain_wrong_answers(observations, maker);

  const int unreadable = count_where(observations, is_unreadable);
  const bool has_room =
      findings.empty() || (findings.size() == 1 && findings[0].code != code::unexplained);
  if (unreadable > 0 && has_room) {
    const std::string message = fmt::format(
        "On {} of the grids your program prints neither YES nor NO, or both. Print exactly one of "
        "them, once, after all your tests.",
        unreadable);
    findings.push_back(unexplained(message, observations, is_unreadable, maker));
  }
  return findings;
}

}  // namespace nonet::suite
