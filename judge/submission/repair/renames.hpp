#pragma once

#include "judge/submission/repair/repairs.hpp"

namespace nonet::submission {

// Steps of repair() that restore the names that Canvas, a browser or Notepad changed.
void undo_canvas_numbers(CollectedFiles& collected, const source::ReferencedNames& referenced);
void undo_copy_numbers(CollectedFiles& collected, const source::ReferencedNames& referenced);
void undo_txt_endings(CollectedFiles& collected);

// .c, .h, .py and the like, in any letter case.
bool is_source_extension(const std::string& extension);

}  // namespace nonet::submission
