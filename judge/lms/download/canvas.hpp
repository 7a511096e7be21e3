#pragma once

#include "judge/lms/download/download.hpp"

namespace nonet::lms {

void take_canvas(std::vector<FileNode>& entries, DownloadEntries& parts);
// An ordinary file name can look like Canvas's, so most names in the folder must match.
bool is_canvas_download(const std::vector<FileNode>& entries);
bool is_canvas_name(const std::string& name);
// The greatest attachment id among its entries, or 0.
std::int64_t last_canvas_attachment(const Receipt& receipt);

}  // namespace nonet::lms
