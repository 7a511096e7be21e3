#pragma once

#include "judge/grading/tools/tool.hpp"

namespace nonet::grading {

// The teacher's solution, which gives cases their answers.
class Reference {
 public:
  Reference(JudgeContext& context, const problem::ProblemBase& problem);

  // Gives the cases with the reference's output and files, in place of any that they have. If the
  // problem has no reference, they keep their own, and one that lacks an answer is an InputError.
  std::vector<problem::Case> answer(std::span<const problem::CaseSpec> cases);

 private:
  Tool& tool_for(size_t target);
  void answer_for_one_target(std::span<const problem::CaseSpec> cases,
                             std::vector<problem::Case>& answered);

  JudgeContext& context_;
  const problem::ProblemBase& problem_;
  std::map<size_t, Tool> tools_;  // by target; each is built when it is first needed
};

}  // namespace nonet::grading
