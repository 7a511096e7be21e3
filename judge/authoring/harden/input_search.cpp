#include "judge/authoring/harden/input_search.hpp"

#include "judge/base/os/parallel.hpp"
#include "judge/input/generate.hpp"

namespace nonet::authoring {
namespace {

constexpr size_t inputs_per_round = 100;
constexpr size_t usual_value_count = 1000;
constexpr size_t large_inputs_per_round = 12;
constexpr size_t rounds_per_large_round = 10;
constexpr double fruitless_rounds_per_second = 0.4;
constexpr size_t originals_of_each_kind = 50;

}  // namespace

InputSearch::InputSearch(grading::JudgeContext& context, const Problem& problem,
                         grading::Oracle& oracle, Suspects& suspects, const SearchOptions& options)
    : context_(context),
      problem_(problem),
      oracle_(oracle),
      suspects_(suspects),
      options_(options),
      source_(context, problem, oracle) {
  for (const Case& one : problem.cases) seen_.insert(Hasher().add(one.input).finish());
}

const ClassAnswer& InputSearch::class_answer(const Case& one) {
  const auto [entry, is_new] = class_answers_.try_emplace(&one);
  ClassAnswer& answer = entry->second;
  if (!is_new) return answer;
  const SuspectList programs = suspects_.programs();
  std::vector<std::optional<grading::CaseResult>> failures(programs.size());
  parallel_for(programs.size(), context_.jobs,
               [&](size_t at) { failures[at] = suspects_.failure(at, one); });
  std::map<std::vector<std::string_view>, size_t> votes;
  for (const size_t program : programs) {
    answer.submissions += suspects_.ids_of(program).size();
    if (!failures[program]) continue;
    answer.failing.push_back(program);
    if (failures[program]->verdict != grading::Verdict::wa) continue;
    const size_t count = votes[split_blanks(failures[program]->output)] +=
        suspects_.ids_of(program).size();
    if (count > answer.agreeing)
      std::tie(answer.agreeing, answer.answer) = std::tie(count, failures[program]->output);
  }
  if (answer.doubts_the_reference() &&
      (disputed_ == nullptr || one.input.size() < disputed_->input.size()))
    disputed_ = &one;
  return answer;
}

bool InputSearch::is_usable(const Case& one) {
  return oracle_.is_reliable(one) &&
         (!class_answer(one).overrules_the_reference() || options_.trusts_reference);
}

CaseList InputSearch::next_round(size_t round, const CaseList& originals) {
  const std::uint64_t seed = 1'000'000 + options_.seed * 10'007 + round;
  Words inputs = round % rounds_per_large_round == 1
                     ? source_.inputs(seed, large_inputs_per_round, input::value_limit, {})
                     : source_.inputs(seed, inputs_per_round, usual_value_count, originals);
  std::erase_if(inputs, [&](const std::string& text) {
    return !seen_.insert(Hasher().add(Blob(text)).finish()).second;
  });
  CaseList cases = oracle_.answer(inputs);
  inputs_tried_ += cases.size();
  return cases;
}

std::map<size_t, const Case*> InputSearch::run(SuspectList open) {
  const Clock::time_point deadline = Clock::now() + options_.budget;
  const CaseList own =
      spread(grading::plain_cases(problem_, problem_.target_index(oracle_.model())),
             originals_of_each_kind);
  const auto patience =
      static_cast<size_t>(3 + fruitless_rounds_per_second * seconds(options_.budget));
  std::map<size_t, const Case*> caught;
  CaseList originals = own;
  for (size_t round = 0, fruitless = 0;
       !open.empty() && fruitless < patience && (round == 0 || Clock::now() < deadline); ++round) {
    CaseList cases = next_round(round, originals);
    const size_t before = open.size();
    // The first round is always finished, so that every suspect is tried.
    const auto counts = [&](const Case& one) { return oracle_.is_reliable(one); };
    for (SuspectList rest = open; !rest.empty();) {
      const CaseList found = suspects_.first_failures(
          rest, cases, counts, round == 0 ? Clock::time_point::max() : deadline);
      SuspectList again;
      for (size_t at = 0; at < rest.size(); ++at) {
        if (found[at] == nullptr) continue;
        if (is_usable(*found[at])) {
          caught[rest[at]] = found[at];
        } else {
          std::erase(cases, found[at]);
          again.push_back(rest[at]);
        }
      }
      rest = Clock::now() < deadline ? again : SuspectList();
    }
    std::erase_if(open, [&](size_t suspect) { return caught.contains(suspect); });
    fruitless = open.size() < before ? 0 : fruitless + 1;

    // Changes build on those of the last round, so inputs can get far from the problem's own.
    originals = own;
    std::ranges::copy(spread(cases, originals_of_each_kind), std::back_inserter(originals));
    std::set<const Case*> kept(originals.begin(), originals.end());
    for (const auto& [one, answer] : class_answers_) kept.insert(one);
    oracle_.forget_all_but(kept);
  }
  return caught;
}

}  // namespace nonet::authoring
