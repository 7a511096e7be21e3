#pragma once

#include "judge/authoring/export/pack.hpp"

namespace nonet::authoring {

// A problem with the visible cases, and only what it takes to run them.
Pack student_kit(const problem::Problem& problem, const language::Languages& languages);

// A problem.yaml with its data, for the cases where `keeps` returns true. It needs no reference or
// generator.
Pack standalone_problem(const problem::Problem& problem, const language::Languages& languages,
                        const std::function<bool(const problem::Case&)>& keeps,
                        bool with_explainer);

}  // namespace nonet::authoring
