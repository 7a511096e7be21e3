#pragma once

#include "judge/lms/download/download.hpp"

namespace nonet::lms {
void take_gradescope(std::vector<FileNode>& entries, DownloadEntries& parts, Words& notes);
}
