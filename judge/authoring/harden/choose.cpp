#include "judge/authoring/harden/choose.hpp"

#include "judge/input/shrink.hpp"

namespace nonet::authoring {
namespace {

constexpr size_t shrink_try_limit = 300;
constexpr size_t first_witness_count = 3;
constexpr size_t shrink_rounds = 5;

class InputChooser {
 public:
  InputChooser(const std::map<size_t, const Case*>& found, InputSearch& search,
               grading::Oracle& oracle, Suspects& suspects, Clock::time_point deadline)
      : found_(found), search_(search), oracle_(oracle), suspects_(suspects), deadline_(deadline) {
    for (const auto& [suspect, input] : found) {
      if (suspects.is_mutant(suspect)) mutants_.push_back(suspect);
    }
  }

  std::vector<CatchingInput> choose() {
    std::vector<CatchingInput> all;
    for (const auto& [suspect, input] : found_) {
      if (std::ranges::count(all, input, &CatchingInput::input) == 0)
        all.push_back(examined(*input));
    }
    std::vector<CatchingInput> chosen = fewest_that_catch_all(std::move(all));
    // Each input must go on catching only those that no other one does.
    for (CatchingInput& one : chosen) {
      std::set<size_t> duties = one.caught;
      for (const CatchingInput& other : chosen) {
        if (&other != &one)
          std::erase_if(duties, [&](size_t suspect) { return other.caught.contains(suspect); });
      }
      one = shrunk(one, {duties.begin(), duties.end()});
    }
    for (CatchingInput& one : chosen) {
      std::erase_if(one.caught, [&](size_t suspect) {
        return !suspects_.is_mutant(suspect) && !suspects_.really_fails(suspect, *one.input);
      });
    }
    return fewest_that_catch_all(std::move(chosen));
  }

 private:
  CatchingInput examined(const Case& one) {
    const SuspectList& programs = search_.class_answer(one).failing;
    CatchingInput result{&one, {programs.begin(), programs.end()}};
    const CaseList failed = suspects_.first_failures(mutants_, {&one});
    for (size_t at = 0; at < failed.size(); ++at) {
      if (failed[at] != nullptr) result.caught.insert(mutants_[at]);
    }
    return result;
  }

  // A case that is only just too long for a slow program would not catch it on a faster machine.
  bool is_caught_by_size(const Case& one, const SuspectList& duties) {
    return one.input.size() > grading::excerpt_limit &&
           std::ranges::any_of(duties, [&](size_t suspect) {
             const auto result = suspects_.failure(suspect, one);
             return result && grading::is_limit(result->verdict);
           });
  }

  // Only a few of the suspects are run on each smaller input. If another one escapes, it joins
  // them.
  CatchingInput shrunk(const CatchingInput& start, const SuspectList& duties) {
    if (duties.empty() || !oracle_.can_validate() || Clock::now() > deadline_ ||
        is_caught_by_size(*start.input, duties))
      return start;
    SuspectList witnesses = spread(duties, first_witness_count);
    const auto still_fails = [&](const std::string& text) {
      const CaseList answered = Clock::now() > deadline_ ? CaseList() : oracle_.answer({text});
      return !answered.empty() && std::ranges::all_of(witnesses, [&](size_t suspect) {
        return suspects_.failure(suspect, *answered.front()).has_value();
      }) && oracle_.is_reliable(*answered.front());
    };
    for (size_t round = 0; round < shrink_rounds; ++round) {
      const std::string text = input::shrink(start.input->input.text(), oracle_.description(),
                                             still_fails, shrink_try_limit);
      const Case& small = *oracle_.answer({text}).at(0);
      if (!search_.is_usable(small)) break;
      CatchingInput result = examined(small);
      const size_t before = witnesses.size();
      for (const size_t suspect : duties) {
        if (!result.caught.contains(suspect) && witnesses.size() < before + first_witness_count)
          witnesses.insert(witnesses.begin(), suspect);
      }
      if (witnesses.size() == before) return result;
    }
    return start;
  }

  const std::map<size_t, const Case*>& found_;
  InputSearch& search_;
  grading::Oracle& oracle_;
  Suspects& suspects_;
  Clock::time_point deadline_;
  SuspectList mutants_;  // those that the search caught
};

}  // namespace

std::vector<CatchingInput> fewest_that_catch_all(std::vector<CatchingInput> inputs) {
  std::ranges::stable_sort(inputs, {},
                           [](const CatchingInput& one) { return one.input->input.size(); });
  std::vector<CatchingInput> chosen;
  std::multiset<size_t> caught;
  const auto gain_of = [&](const CatchingInput& one) {
    return std::ranges::count_if(one.caught,
                                 [&](size_t suspect) { return !caught.contains(suspect); });
  };
  while (!inputs.empty()) {
    const auto best = std::ranges::max_element(inputs, {}, gain_of);
    if (gain_of(*best) == 0) break;
    caught.insert(best->caught.begin(), best->caught.end());
    chosen.push_back(*best);
  }
  std::erase_if(chosen, [&](const CatchingInput& one) {
    if (std::ranges::any_of(one.caught, [&](size_t suspect) { return caught.count(suspect) == 1; }))
      return false;
    for (const size_t suspect : one.caught) caught.erase(caught.find(suspect));
    return true;
  });
  return chosen;
}

std::vector<CatchingInput> choose_inputs(const std::map<size_t, const Case*>& found,
                                         InputSearch& search, grading::Oracle& oracle,
                                         Suspects& suspects, Clock::time_point deadline) {
  return InputChooser(found, search, oracle, suspects, deadline).choose();
}

}  // namespace nonet::authoring
