#pragma once

#include "judge/contest/model/standings.hpp"
#include "judge/grading/execution/prepared_problem.hpp"
#include "judge/statement/statement.hpp"

namespace nonet::contest {

// A problem under the contest's rules, ready to be shown and judged.
struct ContestProblem {
  ContestProblem(grading::JudgeContext& context, const ContestConfig& config,
                 const ListedProblem& from);
  ContestProblem(const ContestProblem&) = delete;

  const std::string& title() const { return model.title.empty() ? model.name : model.title; }

  ListedProblem listed;
  bool loses_partial_points = false;  // the contest's rules leave out those that the problem has
  problem::Problem model;
  grading::PreparedProblem quick;     // stops once the verdict and the score are known
  grading::PreparedProblem thorough;  // goes on, and looks for findings
  statement::Statement statement;
  std::vector<problem::Sample> samples;
  std::string samples_html;
  Words warnings;  // for the jury
};

// A contest's problems and languages. Threads may share it.
class ProblemSet {
 public:
  // Throws InputError if a problem is faulty, or a language that the contest names can't be used.
  ProblemSet(grading::JudgeContext& context, const ContestConfig& config);

  std::vector<std::shared_ptr<const ContestProblem>> all() const;
  // In any letter case; or null.
  std::shared_ptr<const ContestProblem> find(std::string_view label) const;

  // Reads a problem again from its files. If they are faulty it throws, and keeps what it had.
  void reload(const ContestProblem& problem);

  CombineGroups combine_groups() const;  // for standings()

  // Those that teams may use.
  const language::Languages& languages() const { return languages_; }
  language::Languages languages_for(const ContestProblem& problem) const;
  std::string language_name(const std::string& id) const;

 private:
  grading::JudgeContext& context_;
  const ContestConfig& config_;
  language::Languages languages_;
  mutable std::mutex mutex_;
  std::vector<std::shared_ptr<const ContestProblem>> problems_;
};

}  // namespace nonet::contest
