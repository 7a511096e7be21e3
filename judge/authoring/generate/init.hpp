#pragma once

#include "judge/grading/context.hpp"

namespace nonet::authoring {

// Writes a small problem, which passes `nonet verify`, into a new or empty folder. Returns the
// files' names.
Words init(grading::JudgeContext& context, const fs::path& folder,
           const std::string& template_name);

}  // namespace nonet::authoring
