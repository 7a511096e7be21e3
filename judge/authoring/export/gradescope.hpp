#pragma once

#include "judge/authoring/export/pack.hpp"
#include "judge/base/text/refusal.hpp"

namespace nonet::authoring {

// Includes the running nonet program and its libraries. `language_files` override the built-in
// languages on Gradescope too.
Pack gradescope_autograder(const problem::Problem& problem, const language::Languages& languages,
                           const std::vector<fs::path>& language_files);

// The results.json that Gradescope reads. It must have a score, so work that has no grade gets 0,
// with a message that says so. `held` is why the files could not be graded, if that is the reason.
std::string gradescope_results(const grading::Result& result, const std::optional<Refusal>& held,
                               sandbox::Mode mode);

}  // namespace nonet::authoring
