#pragma once

#include "judge/problem/kattis/test_data.hpp"

namespace nonet::problem::kattis {
ScoreNode read_legacy_scoring(PartialPackage& partial, const DataNode& data);
}
