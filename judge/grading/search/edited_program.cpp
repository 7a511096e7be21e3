#include "judge/grading/search/edited_program.hpp"

namespace nonet::grading {

EditedProgram::EditedProgram(JudgeContext& context, const PreparedProblem& prepared,
                             const language::Recipe& recipe, std::vector<source::Edit> edits)
    : context_(context), prepared_(prepared), recipe_(recipe), edits_(std::move(edits)) {}

EditedProgram::Build& EditedProgram::build_of(size_t edit) {
  while (builds_.upper_bound(edit) == builds_.end()) {
    const size_t first = builds_.empty() ? 0 : builds_.rbegin()->first;
    const auto rest = std::span<const source::Edit>(edits_).subspan(first);
    const size_t count = language::edits_in_one_build(recipe_, rest);
    const auto timing_guard = context_.timing_lock.together();
    Build& build = builds_[first + count];
    build.first = first;
    build.built = language::build_edit_switch(context_.compiler, recipe_, rest.first(count));
  }
  return builds_.upper_bound(edit)->second;
}

TrialRunner& EditedProgram::runner_of(Build& build, Limit limit) {
  return build.runners.try_emplace(limit, context_, prepared_, build.built.program, limit)
      .first->second;
}

bool EditedProgram::compiles(size_t edit) {
  const Build& build = build_of(edit);
  return build.built.compiles[edit - build.first];
}

CaseResult EditedProgram::run(size_t edit, const problem::Case& one, Limit limit) {
  Build& build = build_of(edit);
  return runner_of(build, limit).run(one, language::line_that_chooses(edit - build.first));
}

CaseResult EditedProgram::run_unedited(size_t edit, const problem::Case& one, Limit limit) {
  return runner_of(build_of(edit), limit).run(one, language::line_that_chooses({}));
}

}  // namespace nonet::grading
