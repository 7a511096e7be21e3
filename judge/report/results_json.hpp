#pragma once

#include "judge/report/result_set.hpp"

namespace nonet::report {

constexpr int results_format = 1;

std::string results_json(const ResultSet& result_set);
// With more keys at the top, and in each submission.
std::string results_json(const ResultSet& result_set, const Json& more,
                         const std::function<void(size_t index, Json& submission)>& add_keys);

}  // namespace nonet::report
