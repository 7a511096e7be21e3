#pragma once

#include "judge/submission/unpack/read.hpp"

namespace nonet::lms {

using submission::as_id;
using submission::FileNode;
using submission::Lms;
using submission::Receipt;

// An entry of an LMS's download, once its name is understood.
struct DownloadEntry {
  std::string id;
  std::string person;      // tells apart people to whom the LMS gave one id
  std::string attempt;     // the same for the parts of one attempt
  std::int64_t order = 0;  // greater for what was uploaded later
  Receipt receipt;
  std::optional<FileNode> node;  // named as the student named it; none for a Blackboard receipt
  bool is_fallback = false;  // such as Moodle's online text: wanted only if there is nothing else
};

// Each LMS has a function take_NAME, which moves its entries out of a list and into one of these.
using DownloadEntries = std::vector<DownloadEntry>;

// Makes a DownloadEntry from `entry`. `own_name` is what follows the LMS's prefix, and is empty for
// a folder.
DownloadEntry part_of(Lms lms, FileNode entry, std::string_view own_name);

// For DownloadEntry::order.
std::int64_t order_of_time(const std::string& time);

bool is_number(std::string_view text);

std::string lms_name(Lms lms);  // "Canvas"; empty for none

// Whether `a` is known to be a later attempt than `b`: by their times, or by how Canvas numbered
// their files.
bool is_later(const Receipt& a, const Receipt& b);

}  // namespace nonet::lms
