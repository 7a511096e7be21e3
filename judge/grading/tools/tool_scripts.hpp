#pragma once

#include "judge/grading/context.hpp"
#include "judge/problem/model/problem.hpp"

namespace nonet::grading {

// Whether a program's files say themselves how to build or run it: it has a `build` or a `run`
// script, or is one script in no language of ours.
bool is_scripted(const std::vector<NamedBlob>& files, const language::Languages& languages);

// Why this host can't build a program of a package; empty if it can. `named` is the id of its
// language, if that is known.
std::string why_unbuildable(JudgeContext& context, const std::vector<NamedBlob>& files,
                            const std::string& named = "");

// Runs its build script in a box, if it has one. Gives its files, and the command that starts it.
std::pair<std::vector<NamedBlob>, sandbox::Command> build_scripted(JudgeContext& context,
                                                                   const problem::ToolSpec& spec);

}  // namespace nonet::grading
