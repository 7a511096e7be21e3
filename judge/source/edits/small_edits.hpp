#pragma once

#include "judge/source/edits/wording_edits.hpp"

namespace nonet::source {

// Whether it is C, C++, Java or Python, and not too long.
bool is_editable(const NamedBlob& file);

// Up to `limit` edits that might fix a wrong program, the likeliest first. `output` is from a run
// that failed, and may be empty.
std::vector<Edit> possible_fixes(const std::vector<NamedBlob>& files, const WrongOutput& output,
                                 size_t limit);

// Up to `limit` edits that put one mistake into a right program, spread over all of it.
std::vector<Edit> mutations(const std::vector<NamedBlob>& files, size_t limit);

}  // namespace nonet::source
