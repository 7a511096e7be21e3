#pragma once

#include "judge/grading/context.hpp"

namespace nonet::authoring {

// Writes a small problem, which passes `nonet verify`, into a new or empty folder. Returns the
// files' names.
Words init(grading::JudgeContext& context, const fs::path& folder,
           const std::string& template_name);

// The same with a copy of another problem, which gets a new id. If that problem has a folder
// "template", its files replace the problem's own, and the problem's programs in "submissions" are
// left out.
Words init_from(grading::JudgeContext& context, const fs::path& folder,
                const fs::path& problem_file);

}  // namespace nonet::authoring
