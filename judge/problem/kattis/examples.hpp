#pragma once

#include "judge/problem/kattis/test_data.hpp"

namespace nonet::problem::kattis {

void read_examples(PartialPackage& partial, const DataNode& data);

// Whether a path, or a folder above it, fits a pattern with * and {a,b}.
bool fits_pattern(std::string_view pattern, std::string_view path);

}  // namespace nonet::problem::kattis
