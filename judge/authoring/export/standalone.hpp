#pragma once

#include "judge/authoring/export/pack.hpp"

namespace nonet::authoring {

// A problem with the visible cases, and only what it takes to run them.
Pack student_kit(const problem::Problem& problem, const language::Languages& languages);

// A problem.yaml with all its data. It needs no generator, and has the reference only for unit
// tests.
Pack standalone_problem(const problem::Problem& problem, const language::Languages& languages);

}  // namespace nonet::authoring
