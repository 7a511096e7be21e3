#pragma once

#include "judge/authoring/export/pack.hpp"

namespace nonet::authoring {

enum class KattisFormat : std::uint8_t { v2025_09, legacy };

Pack kattis_package(grading::JudgeContext& context, const problem::Problem& problem,
                    KattisFormat format);

}  // namespace nonet::authoring
