// <title>_<user>_attempt_<stamp>_<file>, beside a receipt, <title>_<user>_attempt_<stamp>.txt.
// Titles and user names may both hold underscores.

#include "judge/lms/download/blackboard.hpp"

#include <map>
#include <set>

#include "judge/base/text/unicode.hpp"
#include "judge/lms/download/dates.hpp"

namespace nonet::lms {
namespace {

struct BlackboardName {
  std::string start;  // the title and the user
  std::string time;
  std::string file;  // empty for a receipt
};

std::optional<BlackboardName> blackboard_name(const std::string& entry) {
  constexpr std::string_view mark = "_attempt_";
  constexpr size_t stamp_size = std::string_view("2026-10-05-23-41-07").size();
  if (entry.starts_with("._")) return std::nullopt;
  for (size_t at = entry.find(mark); at != std::string::npos; at = entry.find(mark, at + 1)) {
    const std::string after = entry.substr(at + mark.size());
    if (at == 0 || after.size() < stamp_size + 2) continue;
    const std::string time = read_lms_time(after.substr(0, stamp_size));
    const std::string rest = after.substr(stamp_size);
    if (time.empty() || (rest != ".txt" && rest[0] != '_')) continue;
    return BlackboardName{entry.substr(0, at), time, rest == ".txt" ? "" : rest.substr(1)};
  }
  return std::nullopt;
}

struct BlackboardReceipts {
  std::map<std::string, std::pair<std::string, std::string>> user_and_name;  // by start
  std::map<std::string, std::string> original_names;                         // by entry
  std::set<std::string> titles;                                              // each ends in "_"
};

// A receipt's labels may be in any language, so use only its layout: "Name: Bo Vantrell
// (bvantrell)" comes first, and each file's line follows the one with its original name.
void read_receipt(const FileNode& node, const std::string& start, BlackboardReceipts& receipts) {
  if (node.kind != FileNode::Kind::file || (!node.path.empty() && !is_file(node.path))) return;
  const std::string text = to_utf8(node.blob().head(65536));
  std::string_view previous;
  bool is_first = true;
  for (const std::string_view line : split_lines(text)) {
    const size_t colon = line.find(':');
    const std::string_view value = colon == line.npos ? "" : trim(line.substr(colon + 1));
    const size_t open = value.rfind('(');
    if (std::exchange(is_first, false) && open != value.npos && value.ends_with(')')) {
      const std::string user(value.substr(open + 1, value.size() - open - 2));
      if (user.empty() || !start.ends_with("_" + user)) continue;
      receipts.user_and_name[start] = {user, std::string(trim(value.substr(0, open)))};
      receipts.titles.insert(start.substr(0, start.size() - user.size()));
    }
    // A student's comment is in the receipt too, so accept only lines about that student's files.
    const bool is_plain = !previous.empty() && previous.size() < 256 && previous[0] != '.' &&
                          printable_line(previous) == previous && !has_text(previous, "/");
    if (value.starts_with(start + "_attempt_") && is_plain &&
        fs::path(previous).extension() == fs::path(value).extension()) {
      receipts.original_names[std::string(value)] = previous;
    }
    previous = value;
  }
}

// Without receipts, the title is what the entries of several students share.
std::string shared_title(const std::set<std::string>& starts) {
  const std::string& first = *starts.begin();
  const std::string shared(first.begin(), std::ranges::mismatch(first, *starts.rbegin()).in1);
  return shared.substr(0, shared.rfind('_') + 1);
}

std::string blackboard_user(const std::string& start, const std::set<std::string>& titles) {
  for (const std::string& title : titles) {
    if (!title.empty() && start.size() > title.size() && start.starts_with(title)) {
      return start.substr(title.size());
    }
  }
  return start.ends_with('_') ? start : start.substr(start.rfind('_') + 1);
}

}  // namespace

bool is_blackboard_name(const std::string& name) { return blackboard_name(name).has_value(); }

void take_blackboard(std::vector<FileNode>& entries, DownloadEntries& parts) {
  BlackboardReceipts receipts;
  std::set<std::string> starts;
  for (const FileNode& entry : entries) {
    const auto name = blackboard_name(entry.name);
    if (!name) continue;
    starts.insert(name->start);
    if (name->file.empty()) read_receipt(entry, name->start, receipts);
  }
  if (starts.empty()) return;
  if (receipts.titles.empty()) receipts.titles = {shared_title(starts)};
  std::vector<FileNode> rest;
  for (FileNode& entry : entries) {
    const auto name = blackboard_name(entry.name);
    if (!name) {
      rest.push_back(std::move(entry));
      continue;
    }
    const auto original = receipts.original_names.find(entry.name);
    const bool is_renamed = original != receipts.original_names.end();
    DownloadEntry& part = parts.emplace_back(
        part_of(Lms::blackboard, std::move(entry), is_renamed ? original->second : name->file));
    if (name->file.empty()) part.node.reset();
    const auto known = receipts.user_and_name.find(name->start);
    if (known == receipts.user_and_name.end()) {
      part.id = blackboard_user(name->start, receipts.titles);
    } else {
      part.id = known->second.first;
      part.receipt.people = {{known->second.second}};
    }
    part.person = receipts.titles.contains("") ? name->start : "";
    part.attempt = part.receipt.time = name->time;
    part.order = order_of_time(name->time);
  }
  entries = std::move(rest);
}

}  // namespace nonet::lms
