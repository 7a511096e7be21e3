#pragma once

#include "judge/grading/search/trial_runner.hpp"
#include "judge/language/edit_switch.hpp"

namespace nonet::grading {

// A program with a list of edits, each of which can be tried alone. Edits are built many at a time,
// when the first of them is needed. One thread uses it at a time.
class EditedProgram {
 public:
  using Limit = TrialRunner::Limit;

  EditedProgram(JudgeContext& context, const PreparedProblem& prepared,
                const language::Recipe& recipe, std::vector<source::Edit> edits);

  const std::vector<source::Edit>& edits() const { return edits_; }
  bool compiles(size_t edit);

  // The edit must compile.
  CaseResult run(size_t edit, const problem::Case& one, Limit limit = Limit::quick);

  // Runs the same build as that edit has, with no edit.
  CaseResult run_unedited(size_t edit, const problem::Case& one, Limit limit = Limit::quick);

 private:
  struct Build {
    size_t first = 0;
    language::EditSwitch built;
    std::map<Limit, TrialRunner> runners;
  };

  Build& build_of(size_t edit);
  TrialRunner& runner_of(Build& build, Limit limit);

  JudgeContext& context_;
  const PreparedProblem& prepared_;
  const language::Recipe& recipe_;
  std::vector<source::Edit> edits_;
  std::map<size_t, Build> builds_;  // by the number of the edit after its last
};

}  // namespace nonet::grading
