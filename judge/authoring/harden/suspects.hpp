#pragma once

#include <deque>

#include "judge/authoring/cases.hpp"
#include "judge/grading/search/edited_program.hpp"

namespace nonet::authoring {

using CaseList = std::vector<const Case*>;
using SuspectList = std::vector<size_t>;

struct AcceptedProgram {
  Words ids;  // of the submissions that are this same program
  language::Recipe recipe;
};

struct Mutant {
  source::Place place;
  std::string edit;  // "`a < b` becomes `a <= b`"
};

// The programs that new inputs should catch if they are wrong: accepted programs, and then the
// reference's mutants. They are numbered in that order. Safe to share between threads.
class Suspects {
 public:
  // `reference` is null if it has no source. Mutants that do not compile are left out.
  Suspects(grading::JudgeContext& context, const grading::PreparedProblem& prepared,
           std::vector<AcceptedProgram> programs, const language::Recipe* reference,
           size_t mutant_limit, const Case& sample);

  SuspectList programs() const;
  SuspectList mutants() const;
  bool is_mutant(size_t suspect) const { return suspect >= programs_.size(); }
  const Words& ids_of(size_t suspect) const { return programs_[suspect].accepted.ids; }
  const Mutant& mutant(size_t suspect) const {
    return mutants_[suspect - programs_.size()].described;
  }

  // Its result if it fails the case; nothing if it passes.
  std::optional<grading::CaseResult> failure(size_t suspect, const Case& one);

  // For each of `chosen`, the first case that it fails and that `counts`; or null. It uses every
  // core, and runs nothing after the deadline.
  CaseList first_failures(const SuspectList& chosen, const CaseList& cases,
                          const std::function<bool(const Case&)>& counts = {},
                          Clock::time_point deadline = Clock::time_point::max());

  // Whether an accepted program fails the case when it is run just as in grading.
  bool really_fails(size_t suspect, const Case& one);

 private:
  using Limit = grading::TrialRunner::Limit;

  struct ProgramState {
    AcceptedProgram accepted;
    std::mutex mutex;
    std::map<Limit, grading::TrialRunner> runners;
    bool can_loop_forever = false;
  };
  // Several builds share the mutants, so that several can run at once.
  struct MutantBuild {
    std::optional<grading::EditedProgram> program;
    std::mutex mutex;
  };
  struct MutantState {
    Mutant described;
    MutantBuild* build;
    size_t edit;
  };

  void add_mutants(const language::Recipe& reference, size_t limit, const Case& sample);
  grading::CaseResult run_program(ProgramState& state, const Case& one);
  static std::optional<grading::CaseResult> run_mutant(const MutantState& state, const Case& one);
  void close_idle_runners(size_t suspect);

  grading::JudgeContext& context_;
  const grading::PreparedProblem& prepared_;
  std::deque<ProgramState> programs_;
  std::deque<MutantBuild> builds_;
  std::vector<MutantState> mutants_;
  std::mutex mutex_;
  std::deque<size_t> running_;  // the programs that have runners, the latest last
};

}  // namespace nonet::authoring
