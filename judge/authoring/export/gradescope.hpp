#pragma once

#include "judge/authoring/export/pack.hpp"

namespace nonet::authoring {

// Includes the running nonet program and its libraries. `language_files` override the built-in
// languages on Gradescope too.
Pack gradescope_autograder(const problem::Problem& problem, const language::Languages& languages,
                           const std::vector<fs::path>& language_files);

// The results.json that Gradescope reads. Work that has no grade gets no score there either.
std::string gradescope_results(const grading::Result& result, sandbox::Mode mode);

}  // namespace nonet::authoring
