#pragma once

#include "reference/walkthrough/walkthrough.hpp"

namespace nonet::walkthrough {

nlohmann::ordered_json step_json(const techniques::Step& step);
std::string as_json(const Walkthrough& walk);  // one line

}  // namespace nonet::walkthrough
