#pragma once

#include "judge/grading/search/oracle.hpp"
#include "judge/grading/tools/case_generator.hpp"

namespace nonet::grading {

// Makes new inputs for an oracle: from the problem's `input`, from its generators, and by small
// changes to those and to given inputs. It makes such changes only if the oracle can validate them.
class InputSource {
 public:
  InputSource(JudgeContext& context, const problem::Problem& problem, const Oracle& oracle);

  // About `count` different inputs, the shortest first. None has many more than `most_values`
  // numbers or letters. The same arguments give the same inputs.
  Words inputs(std::uint64_t seed, size_t count, size_t most_values,
               const std::vector<const problem::Case*>& to_change);

 private:
  Words generated(std::uint64_t seed, size_t count, size_t most_values);

  const Oracle& oracle_;
  std::list<CaseGenerator> generators_;
};

// The plain cases of a target, the shortest first. None is advisory.
std::vector<const problem::Case*> plain_cases(const problem::Problem& problem, size_t target);

void sort_by_length(std::vector<const problem::Case*>& cases);

// Whether the input has the same words as that of a hidden case.
bool is_a_hidden_case(const Blob& input, const problem::Problem& problem);

}  // namespace nonet::grading
