#pragma once

#include "judge/authoring/harden/harden.hpp"

namespace nonet::authoring {

// A program under submissions/<verdict>/.
struct KnownProgram {
  submission::Upload upload;
  grading::Verdict verdict = grading::Verdict::ac;
  std::optional<Words> findings;  // from its "nonet-findings:" comment
  grading::Result result;
  std::string mismatch;         // empty if it got what it should
  bool has_one_verdict = true;  // a package may allow several
};

struct ConstantAnswer {
  std::string output;
  double score = 0;
};

struct Verification {
  problem::ProblemBase problem;  // with its time limit, if that had to be measured
  size_t validated = 0;
  size_t compared = 0;  // answers checked against the reference
  Words faults;         // errors that the author must fix
  Words warnings;
  Words notes;  // what was skipped
  std::vector<KnownProgram> programs;
  std::vector<ConstantAnswer> constants;  // best first
  bool is_tested = false;                 // the cases have caught a wrong program
  std::optional<MutationScore> mutation;  // only if they have not

  void add(KnownProgram graded);  // also adds its mismatch, if any, to `faults`
  const KnownProgram* slowest_accepted() const;
};

// Throws InputError if a folder is named after no verdict. Empty for a Kattis package, whose
// programs are in `package->examples`.
std::vector<KnownProgram> find_known_programs(const problem::ProblemInfo& problem);

Verification verify(grading::JudgeContext& context, const ProblemSpec& spec,
                    std::vector<KnownProgram> programs,
                    const grading::ProgressListener& on_progress);

}  // namespace nonet::authoring
