#pragma once

#include "judge/grading/tools/input_validators.hpp"

namespace nonet::grading {

// Makes one group's cases: with its `generator`, or else from the problem's `input`.
class CaseGenerator {
 public:
  CaseGenerator(JudgeContext& context, const problem::ProblemBase& problem,
                const problem::Group& group);

  using CaseTest = std::function<bool(const problem::CaseSpec&)>;

  // A generator decides how many there are. From `input` there are as many as the group asks for,
  // if so many exist that are valid and not `is_known`.
  std::vector<problem::CaseSpec> generate(std::uint64_t seed, const CaseTest& is_known = {});

  const problem::Group& group() const { return group_; }

 private:
  std::vector<problem::CaseSpec> run_generator(std::uint64_t seed);
  std::vector<problem::CaseSpec> from_description(std::uint64_t seed, const CaseTest& is_known);

  const problem::ProblemBase& problem_;
  const problem::Group& group_;
  std::optional<Tool> tool_;
  std::optional<InputValidators> validators_;
};

}  // namespace nonet::grading
