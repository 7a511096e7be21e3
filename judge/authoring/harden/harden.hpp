#pragma once

#include "judge/authoring/harden/input_search.hpp"
#include "judge/grading/grade.hpp"

namespace nonet::authoring {

struct NewCase {
  Case answered;
  Words exposed;       // the ids of the accepted programs that fail it
  size_t mutants = 0;  // that fail it, and pass the problem's own cases
};

// A mutant that passes the problem's own cases.
struct MissedMutant {
  Mutant mutant;
  std::optional<size_t> caught_by;  // among the new cases
};

// An input on which most of the class agrees against the reference.
struct Dispute {
  Case answered;
  ClassAnswer answer;
  bool is_left_out = false;
};

struct Hardening {
  size_t inputs_tried = 0;
  size_t submissions = 0;
  size_t accepted = 0;
  Words exposed;
  size_t mutants = 0;
  std::vector<MissedMutant> missed;  // by file and line
  std::vector<NewCase> cases;
  std::optional<Dispute> dispute;
  std::optional<std::string> bad_for_reference;  // a valid input on which the reference fails
  Words notes;
};

// The case that new ones are modelled on: the last plain one of that group, if it exists, or else
// of the problem. Throws InputError if the problem can't be hardened, or new cases would not count
// in that group.
const Case& model_for_hardening(const Problem& problem, const std::string& group);

// Looks for few and small inputs that catch the reference's mutants and the accepted programs among
// `uploads`. `group` is where they will go, and may be empty. The context must have a cache.
Hardening harden(grading::JudgeContext& context, const Problem& problem,
                 std::span<const submission::Upload> uploads, const std::string& group,
                 const SearchOptions& options);

struct MutationScore {
  size_t mutants = 0;
  size_t caught = 0;
  bool has_run_every_case = true;
};

// A quick measure of the cases, on a few mutants. Nothing if the reference can't be mutated.
std::optional<MutationScore> mutation_score(grading::JudgeContext& context,
                                            const grading::PreparedProblem& prepared);

}  // namespace nonet::authoring
