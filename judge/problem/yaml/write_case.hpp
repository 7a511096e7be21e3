#pragma once

#include "judge/problem/model/problem.hpp"

namespace nonet::problem {

// A case as an item of a YAML list that is not indented. Data that is
// large, or is not text, goes to `data_files` instead, under names that start with `data_prefix`.
std::string write_case(const Case& one, const std::string& data_prefix,
                       std::vector<NamedBlob>& data_files);

}  // namespace nonet::problem
