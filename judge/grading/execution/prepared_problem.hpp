#pragma once

#include "judge/grading/compare/answer_reader.hpp"
#include "judge/grading/compare/prompts.hpp"
#include "judge/grading/tools/output_validators.hpp"
#include "judge/grading/tools/source_check.hpp"
#include "judge/problem/model/fingerprint.hpp"

namespace nonet::grading {

struct GradingOptions {
  bool fail_fast = false;
  bool diagnose = true;                             // look for the findings that need further runs
  std::map<std::string, std::string> entry_points;  // by upload id, where they are known
  std::optional<Words> hinted;  // if it is set, only the uploads with these ids get hints
  bool starts_cold = false;     // it is set anyway if the context asks for that
};

// A message about the first case whose answer is too long for any program to print; or "".
std::string answer_over_limit(const problem::Problem& problem);

// A problem with what all submissions share: its built checkers, its explainer and its cache keys.
struct PreparedProblem {
  // `complete` must outlive it.
  PreparedProblem(JudgeContext& context, const problem::Problem& complete,
                  GradingOptions chosen = {});

  // Throws JudgeError if its checker or interactor could not be built, its tests can't be
  // listed, or an answer is over the output limit.
  void throw_if_broken() const;

  // For a box that runs the cases in that language.
  sandbox::Limits limits_for(const language::Language& language) const;

  // The cache keys. Each combines a part of the problem's fingerprint with this machine's tools.
  Digest run_key() const;     // for the verdict of one run, together with its program and its case
  Digest result_key() const;  // for findings and whole results

  const problem::Problem& problem;
  problem::Fingerprint fingerprint;
  GradingOptions options;
  AnswerReader reader;
  PromptRemover prompts;
  Bytes room;  // for the cases' files, on top of the scratch limit
  std::unique_ptr<OutputValidators> validators;  // null if the built-in comparison is used
  std::string fault;                             // if not empty, why every submission is JE
  std::unique_ptr<Tool> explainer;               // null if there is none, or it is broken
  mutable SourceCheck source_check;

 private:
  Digest hint_key_;
};

}  // namespace nonet::grading
