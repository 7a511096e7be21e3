// <name>_<participant>_assignsubmission_<plugin>, which is a folder or is followed by _<file>.
// A team has its group's name and number. Students in no team share "Default group", with no
// number.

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
  const size_t file = after.find('_');
  MoodleName name{before, before, after.substr(0, file),
                  file == std::string::npos ? "" : after.substr(file + 1)};
  if (number == std::string::npos) return before.empty() ? std::nullopt : std::optional(name);
  name.name = before.substr(0, number);
  name.participant = before.substr(number + 1);
  return is_number(name.participant) ? std::optional(name) : std::nullopt;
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
