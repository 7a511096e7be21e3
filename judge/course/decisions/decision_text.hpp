#pragma once

#include "judge/course/store/records.hpp"

namespace nonet::course {

// "+5 by kim on 2027-01-16 09:30 (the statement was unclear)"
std::string decision_text(const Decision& decision, const Zone& zone);

}  // namespace nonet::course
