#pragma once

#include "judge/lms/download/download.hpp"

namespace nonet::lms {

void take_blackboard(std::vector<FileNode>& entries, DownloadEntries& parts);
bool is_blackboard_name(const std::string& name);

}  // namespace nonet::lms
