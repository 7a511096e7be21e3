#pragma once

#include "judge/course/store/course_store.hpp"
#include "judge/language/language.hpp"

namespace nonet::course {

// The files to grade when `names` are the program. A name is a file or a folder among `files`. A
// file brings its headers and modules with it, but not the student's other programs. Returns
// nothing if a name is not among them.
std::optional<std::vector<NamedBlob>> picked_files(const std::vector<NamedBlob>& files,
                                                   const Words& names,
                                                   const language::Languages& languages);

// The files that could each be the program.
Words possible_programs(const std::vector<NamedBlob>& files, const language::Languages& languages);

// Fills in a decision to grade `names` of a version of the work (0: the latest), or, if they are
// not in it, the files of those names on disk. With no names it is the whole version. Throws
// InputError.
void prepare_pick(CourseStore& store, Decision& decision, const Words& names, size_t version,
                  const language::Languages& languages);

}  // namespace nonet::course
