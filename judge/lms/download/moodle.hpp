#pragma once

#include "judge/lms/download/download.hpp"

namespace nonet::lms {

void take_moodle(std::vector<FileNode>& entries, DownloadEntries& parts);

bool is_moodle_name(const std::string& name);

}  // namespace nonet::lms
