#pragma once

#include "judge/lms/download/download.hpp"

namespace nonet::lms {

void take_brightspace(std::vector<FileNode>& entries, DownloadEntries& parts,
                      const std::string& pattern);
bool is_brightspace_name(const std::string& name, const std::string& pattern);

// Throws InputError.
void check_brightspace_pattern(const std::string& pattern);

}  // namespace nonet::lms
