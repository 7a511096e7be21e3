#pragma once

#include "judge/grading/execution/sanitized_box.hpp"
#include "judge/grading/tools/input_validators.hpp"

// What is needed to look for new inputs that a program gets wrong.
namespace nonet::grading {

// A case that has only an input and an output, so that a new input can take its place.
bool is_plain(const problem::Case& one);

// The last plain case of a target, or of one group of it; null if there is none.
const problem::Case* model_case(const problem::Problem& problem, size_t target,
                                std::optional<size_t> group = {});

// The problem's reference; in a package, an accepted solution that this machine can build.
std::optional<problem::ToolSpec> reference_of(JudgeContext& context,
                                              const problem::Problem& problem);

// Nothing if it is a command or a script.
std::optional<language::Recipe> source_of(JudgeContext& context, const problem::Problem& problem,
                                          const problem::ToolSpec& reference, size_t target);

// Gives new inputs their answers. Safe to share between threads.
class Oracle {
 public:
  // New cases are judged as `model` is. With `has_group_bounds`, they must also suit its group.
  Oracle(JudgeContext& context, const PreparedProblem& prepared, const problem::ToolSpec& reference,
         const problem::Case& model, bool has_group_bounds);

  bool can_validate() const { return !validators_.empty(); }
  const input::Description* description() const;  // or null
  const problem::Case& model() const { return model_; }

  const std::optional<language::Recipe>& recipe() const { return recipe_; }

  // A case for each input, which lives as long as the oracle. There is none for an input that a
  // validator rejects, or on which the reference fails or passes the problem's limits.
  std::vector<const problem::Case*> answer(const Words& inputs);

  // Whether the answer can be relied on: with cold starts, the input is valid and the reference
  // shows no undefined behaviour, and prints the same again. With a checker, that must accept the
  // answer instead. It is slower than answer().
  bool is_reliable(const problem::Case& one);

  // The shortest valid input so far that has no answer, or no reliable one.
  std::optional<std::string> shortest_failure();

  // Frees the cases that are not `kept`.
  void forget_all_but(const std::set<const problem::Case*>& kept);

 private:
  std::vector<sandbox::Run> run_reference(std::span<const problem::Case> cases, StartMode mode);
  Words objections_to(std::span<const problem::Case> cases, StartMode mode);
  std::optional<problem::Case> answered_by(const sandbox::Run& run, problem::Case one);
  void note_failure(const problem::Case& one);
  bool is_free_of_undefined_behaviour(const problem::Case& one, const sandbox::Run& plain);

  JudgeContext& context_;
  const PreparedProblem& prepared_;
  problem::Case model_;
  const problem::ValidatorArguments* validator_arguments_ = nullptr;
  bool has_group_bounds_;
  InputValidators validators_;
  Tool reference_;
  std::optional<language::Recipe> recipe_;
  std::mutex mutex_;
  std::map<Digest, std::optional<problem::Case>> cases_;  // by input
  std::map<Digest, bool> reliable_;
  std::optional<std::string> shortest_failure_;
  std::mutex sanitizer_mutex_;
  std::optional<language::Program> sanitized_;
  std::optional<SanitizedBox> sanitized_box_;
};

}  // namespace nonet::grading
