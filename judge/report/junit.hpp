#pragma once

#include "judge/report/result_set.hpp"

namespace nonet::report {
std::string junit_xml(const ResultSet& result_set);
}
