#pragma once

#include "judge/lms/download/download.hpp"
#include "judge/lms/download/uploads.hpp"

namespace nonet::lms {

// The entries of a folder or an archive that holds a class, even if they are inside an extra folder
// or archive. Junk files are marked. An archive with names that are not UTF-8 is added to
// `legacy_archives`. Throws InputError.
std::vector<FileNode> class_entries(const FileNode& source, const std::vector<fs::path>& ours,
                                    const FindOptions& options, Words& legacy_archives);

// Whether the name can only be that of one student's entry in a download.
bool is_surely_lms_name(const std::string& name, const FindOptions& options);

bool is_archive_node(const FileNode& node);

// Whether these are more likely one program's files than a class's submissions.
bool looks_like_one_program(const std::vector<FileNode>& entries);

}  // namespace nonet::lms
