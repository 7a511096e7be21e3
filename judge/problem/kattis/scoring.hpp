#pragma once

#include "judge/problem/kattis/test_data.hpp"

namespace nonet::problem::kattis {

// Makes a group of consecutive cases, and removes the folder's path from their names.
Group& add_group(PartialPackage& partial, const DataNode& folder, const std::vector<size_t>& cases);

void read_scoring(PartialPackage& partial, const DataNode& data);

}  // namespace nonet::problem::kattis
