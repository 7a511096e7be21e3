// <name>[_LATE]_<user id>_<attachment id>_<file>, where a group's name and the file's name may hold
// numbers and underscores of their own.

#include "judge/lms/download/canvas.hpp"

#include <cmath>
#include <map>

namespace nonet::lms {
namespace {

struct CanvasName {
  std::string name;
  bool late = false;
  std::string user;
  std::string attachment;  // empty for a text entry or a link
  std::string file;
};

bool is_canvas_id(std::string_view word) { return is_number(word) && word[0] != '0'; }

// Every way in which the name can be read, from left to right.
std::vector<CanvasName> canvas_readings(const std::string& entry) {
  if (entry.starts_with("._") || entry.size() > 512) return {};
  Words words(1);
  for (const char c : entry) {
    if (c == '_') {
      words.emplace_back();
    } else {
      words.back() += c;
    }
  }
  const auto span = [&](size_t from, size_t to) {
    return join({words.begin() + from, words.begin() + to}, "_");
  };
  std::vector<CanvasName> readings;
  for (size_t at = 1; at + 1 < words.size(); ++at) {
    const bool is_anonymous = words[at - 1] == "anon" && words[at].size() == 5 &&
                              (at == 1 || (at == 2 && words[0] == "LATE"));
    if (!is_anonymous && !is_canvas_id(words[at])) continue;
    const bool is_flagged = at > 1 && lower(words[at - 1]) == "late";
    CanvasName reading{is_anonymous ? "" : span(0, is_flagged ? at - 1 : at),
                       is_flagged || (is_anonymous && at == 2), words[at]};
    const bool is_page = words.back() == "text.html" || words.back() == "link.html";
    if (at + 2 < words.size() && is_canvas_id(words[at + 1])) {
      reading.attachment = words[at + 1];
    } else if (at + 2 != words.size() || !is_page || !readings.empty()) {
      continue;
    }
    reading.file = span(reading.attachment.empty() ? at + 1 : at + 2, words.size());
    if (is_anonymous || (is_flagged && readings.empty())) return {reading};
    readings.push_back(reading);
  }
  return readings;
}

double magnitude(const std::string& id) { return std::log10(std::stod(id)); }

double median(std::vector<double> values) {
  std::ranges::sort(values);
  return values[values.size() / 2];
}

// Where a name can be read in two ways, the ids are the numbers most like its classmates' ids.
std::vector<std::optional<CanvasName>> canvas_names(const std::vector<FileNode>& entries) {
  std::vector<std::vector<CanvasName>> readings;
  std::vector<double> users;
  std::vector<double> attachments;
  for (const FileNode& entry : entries) {
    const auto& found =
        readings.emplace_back(entry.kind == FileNode::Kind::folder ? std::vector<CanvasName>()
                                                                   : canvas_readings(entry.name));
    if (found.size() != 1 || found[0].attachment.empty() || !is_number(found[0].user)) continue;
    users.push_back(magnitude(found[0].user));
    attachments.push_back(magnitude(found[0].attachment));
  }
  const double usual_user = users.empty() ? 0 : median(users);
  const double usual_attachment = users.empty() ? 0 : median(attachments);
  const auto oddness = [&](const CanvasName& name) -> double {
    if (users.empty()) return name.user.size() < 3 ? 1 : 0;
    return std::abs(magnitude(name.user) - usual_user) +
           std::abs(magnitude(name.attachment) - usual_attachment);
  };
  std::vector<std::optional<CanvasName>> names;
  for (const std::vector<CanvasName>& found : readings) {
    if (found.empty()) {
      names.emplace_back();
    } else {
      names.emplace_back(found.size() == 1 ? found[0] : std::ranges::min(found, {}, oddness));
    }
  }
  return names;
}

}  // namespace

bool is_canvas_name(const std::string& name) { return !canvas_readings(name).empty(); }

std::int64_t last_canvas_attachment(const Receipt& receipt) {
  std::int64_t last = 0;
  for (const std::string& entry : receipt.entries) {
    for (const CanvasName& name : canvas_readings(entry)) {
      const bool is_theirs = receipt.people.empty() || receipt.people[0].name == as_id(name.name);
      if (!is_theirs || name.attachment.empty()) continue;
      last = std::max<std::int64_t>(last, std::stoll(name.attachment));
    }
  }
  return last;
}

// hw_2026_10_ada.c and hw_2026_10_bo.c must not become one student. In a real download, an id
// stands for one student and an attachment for one file.
bool is_canvas_download(const std::vector<FileNode>& entries) {
  const auto names = canvas_names(entries);
  std::map<std::string, std::string> name_of_user;
  std::map<std::pair<std::string, std::string>, std::string> file_of_attachment;
  size_t matching_names = 0;
  size_t odd = 0;
  for (size_t index = 0; index < entries.size(); ++index) {
    const std::optional<CanvasName>& name = names[index];
    if (!name) {
      const std::string& other = entries[index].name;
      odd += submission::is_junk(other) || lower(other).ends_with(".csv") ? 0 : 1;
      continue;
    }
    const auto owner = name_of_user.emplace(name->user, name->name).first;
    const auto file =
        file_of_attachment.emplace(std::pair(name->user, name->attachment), name->file).first;
    if (owner->second == name->name && (file->second == name->file || name->attachment.empty())) {
      ++matching_names;
    } else {
      odd += 4;
    }
  }
  return matching_names > odd;
}

void take_canvas(std::vector<FileNode>& entries, DownloadEntries& parts) {
  if (!is_canvas_download(entries)) return;
  const auto names = canvas_names(entries);
  std::vector<FileNode> rest;
  for (size_t index = 0; index < entries.size(); ++index) {
    const std::optional<CanvasName>& name = names[index];
    if (!name) {
      rest.push_back(std::move(entries[index]));
      continue;
    }
    DownloadEntry& part =
        parts.emplace_back(part_of(Lms::canvas, std::move(entries[index]), name->file));
    part.id = name->user;
    part.person = name->name;
    part.attempt = name->late ? "late" : "";
    part.order = name->attachment.empty() ? 0 : std::stoll(name->attachment);
    part.receipt.marked_late = name->late;
    if (!name->name.empty()) part.receipt.people = {{name->name}};
  }
  entries = std::move(rest);
}

}  // namespace nonet::lms
