#pragma once

#include "judge/grading/tools/tool.hpp"

// What gen, verify and stress all do with cases.
namespace nonet::authoring {

using problem::Case;
using problem::CaseSpec;
using problem::Problem;
using problem::ProblemSpec;

// A hash that is equal for two cases with the same input, arguments and files.
Digest input_key(const problem::CaseBase& one);

// One error message, with the file and line, for each case that the problem's `input` or its
// validator rejects.
Words find_invalid(grading::JudgeContext& context, const problem::ProblemBase& problem,
                   std::span<const CaseSpec> cases);

std::vector<const Case*> pointers_to(const std::vector<Case>& cases);

// Stages the data files that write_case() asked for.
void stage_data_files(const problem::ProblemBase& problem, const std::vector<NamedBlob>& files,
                      std::vector<StagedFile>& staged);

}  // namespace nonet::authoring
