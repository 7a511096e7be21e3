#pragma once

#include "judge/problem/model/problem.hpp"

namespace nonet::problem {

// The .in files below a folder, each with its .out or .ans, sorted so that 2 comes before 10.
std::vector<CaseSpec> read_case_folder(const fs::path& folder);

}  // namespace nonet::problem
