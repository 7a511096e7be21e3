// <name>_<participant>_assignsubmission_<plugin>, which is a folder or is followed by _<file>.

#include "judge/lms/download/moodle.hpp"

namespace nonet::lms {
namespace {

constexpr std::string_view moodle_mark = "_assignsubmission_";

struct MoodleName {
  std::string name;
  std::string participant;
  std::string plugin;
  std::string file;
};

std::optional<MoodleName> moodle_name(const std::string& entry) {
  const size_t mark = entry.find(moodle_mark);
  if (mark == std::string::npos || entry.starts_with("._")) return std::nullopt;
  const std::string before = entry.substr(0, mark);
  const std::string after = entry.substr(mark + moodle_mark.size());
  const size_t number = before.rfind('_');
  if (number == std::string::npos || !is_number(before.substr(number + 1))) return std::nullopt;
  const size_t file = after.find('_');
  return MoodleName{before.substr(0, number), before.substr(number + 1), after.substr(0, file),
                    file == std::string::npos ? "" : after.substr(file + 1)};
}

}  // namespace

bool is_moodle_name(const std::string& name) { return moodle_name(name).has_value(); }

void take_moodle(std::vector<FileNode>& entries, DownloadEntries& parts) {
  std::vector<FileNode> rest;
  for (FileNode& entry : entries) {
    const auto name = moodle_name(entry.name);
    if (!name) {
      rest.push_back(std::move(entry));
      continue;
    }
    DownloadEntry& part = parts.emplace_back(part_of(Lms::moodle, std::move(entry), name->file));
    part.id = name->participant;
    part.receipt.people = {{name->name}};
    part.is_fallback = name->plugin != "file";
  }
  entries = std::move(rest);
}

}  // namespace nonet::lms
