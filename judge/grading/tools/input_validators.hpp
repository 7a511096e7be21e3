#pragma once

#include <list>

#include "judge/grading/tools/tool.hpp"
#include "judge/problem/model/package.hpp"

namespace nonet::grading {

// All that says whether an input is valid: a problem's `input` and its `validator`, or a package's
// input validators. Safe to share between threads.
class InputValidators {
 public:
  InputValidators(JudgeContext& context, const problem::ProblemBase& problem);

  struct Input {
    const problem::CaseBase* data = nullptr;
    const problem::ValidatorArguments* arguments = nullptr;  // in a package
    bool has_group_bounds = true;
  };

  // Why the first validator that objects rejects each input; empty where it is valid.
  Words objections(std::span<const Input> inputs, StartMode mode = StartMode::cold);

  bool empty() const { return tools_.empty() && !problem_.input; }

  // A sentence for each of a package's validators that this machine can't build.
  const Words& skipped() const { return skipped_; }

 private:
  sandbox::Task task_of(const Tool& tool, const Input& input) const;

  const problem::ProblemBase& problem_;
  std::list<Tool> tools_;
  Words skipped_;
};

}  // namespace nonet::grading
