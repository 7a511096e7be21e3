#pragma once

#include "judge/grading/result.hpp"
#include "judge/language/recipe.hpp"

namespace nonet::grading {

// The refusal that may be why a program failed, if there is one. It runs nothing.
std::optional<SandboxRefusal> refusal_behind_failure(const problem::Problem& problem,
                                                     const language::Recipe& recipe,
                                                     const CaseResults& cases, sandbox::Mode mode);

// The same results, where each failure that the refusal explains gives it as its reason.
CaseResults blamed_on(const SandboxRefusal& refusal, CaseResults cases);

Finding finding_for(const SandboxRefusal& refusal);

}  // namespace nonet::grading
