// Folders named submission_<id>, and a file that says whose each is.

#include "judge/lms/download/gradescope.hpp"

#include <map>

#include "judge/base/formats/yaml_parser.hpp"
#include "judge/lms/download/dates.hpp"
#include "judge/submission/unpack/archive_file.hpp"

namespace nonet::lms {
namespace {

// The metadata holds every result of every attempt, and Ruby's own tags: often more than our YAML
// reader accepts. So each submission's submitters and time are cut out, and only they are parsed.
class MetadataCutter {
 public:
  explicit MetadataCutter(const Blob& metadata) {
    std::string line;
    metadata.for_each_piece([&](std::string_view piece) {
      for (const char c : piece) {
        if (c == '\n') {
          add_line(std::exchange(line, {}));
        } else if (line.size() < line_limit) {
          line += c;
        }
      }
    });
    add_line(line);
  }

  std::map<std::string, std::string> cuts;  // by the submission's folder

 private:
  static constexpr size_t line_limit = 4096;

  static std::string key_of(std::string_view line) {
    std::string key(line.substr(0, line.find(':', 2)));
    std::erase_if(key, [](char c) { return c == '"' || c == '\''; });
    return key;
  }

  void add_line(std::string_view line) {
    if (line.starts_with("\xEF\xBB\xBF")) line.remove_prefix(3);
    const size_t indent = line.find_first_not_of(" \r");
    if (indent == std::string_view::npos) return;
    if (indent == 0) {
      const std::string key = key_of(line);
      if (!key.starts_with("submission_") && !key.ends_with(".pdf")) return;
      cut_ = &cuts[key];
      indent_ = 0;
      return;
    }
    if (indent_ == 0) indent_ = indent;
    if (indent <= indent_ && line[indent] != '-') {
      const std::string key = key_of(line.substr(indent));
      is_wanted_ = key == ":submitters" || key == ":created_at";
    }
    if (cut_ != nullptr && is_wanted_ && cut_->size() < 16 * line_limit) {
      cut_->append(line).append("\n");
    }
  }

  std::string* cut_ = nullptr;
  size_t indent_ = 0;  // of a submission's own keys
  bool is_wanted_ = false;
};

std::string text_at(const yaml::Node& map, std::string_view key) {
  const yaml::Node* value = map.is_map() ? map.find(key) : nullptr;
  const bool has_value = value != nullptr && value->is_scalar();
  return has_value && value->text() != "null" && value->text() != "~" ? value->text() : "";
}

// A resubmission gets a new number, so the id is taken from its submitters where it can be.
void describe_part(DownloadEntry& part, const std::string& cut) {
  const yaml::Node root = yaml::parse(cut, std::string(submission::gradescope_metadata));
  const std::string created = text_at(root, ":created_at");
  const TimeReading reading = read_times({created}, DateOrder::unknown).front();
  part.receipt.time = reading.time;
  part.receipt.time_fault = reading.fault;
  part.order = order_of_time(part.receipt.time);
  const yaml::Node* submitters = root.is_map() ? root.find(":submitters") : nullptr;
  if (submitters == nullptr || !submitters->is_list()) return;
  Words ids;
  Words people;
  for (const yaml::Node& one : submitters->items()) {
    const submission::Person person{text_at(one, ":name"), text_at(one, ":sid"),
                                    text_at(one, ":email")};
    part.receipt.people.push_back(person);
    ids.push_back(person.student_id.empty() ? person.email : person.student_id);
    people.push_back(person.email.empty() ? person.name : person.email);
  }
  if (ids.empty() || contains(ids, "")) return;
  std::ranges::sort(ids);
  std::ranges::sort(people);
  part.id = join(ids, "+");
  part.person = join(people, "+");
}

}  // namespace

void take_gradescope(std::vector<FileNode>& entries, DownloadEntries& parts, Words& notes) {
  const auto metadata =
      std::ranges::find(entries, submission::gradescope_metadata, &FileNode::name);
  if (metadata == entries.end() || metadata->kind != FileNode::Kind::file) return;
  std::map<std::string, std::string> cuts = MetadataCutter(metadata->blob()).cuts;
  const auto add = [&](FileNode entry, const std::string& cut) {
    const std::string folder = entry.name;
    DownloadEntry& part = parts.emplace_back(part_of(Lms::gradescope, std::move(entry), ""));
    part.id = part.attempt = folder;
    try {
      describe_part(part, cut);
    } catch (const InputError&) {
      part.receipt.people.clear();
    }
    if (!part.receipt.people.empty()) return;
    notes.push_back(std::string(submission::gradescope_metadata) + " does not say whose " +
                    to_text(fs::path(folder)) + " is; look it up in Gradescope");
  };
  std::vector<FileNode> rest;
  for (FileNode& entry : entries) {
    const auto cut = cuts.extract(entry.name);
    if (cut || (entry.name.starts_with("submission_") && is_number(entry.name.substr(11)))) {
      add(std::move(entry), cut ? cut.mapped() : "");
    } else {
      rest.push_back(std::move(entry));
    }
  }
  for (const auto& [folder, cut] : cuts) {
    FileNode absent{folder};
    absent.refuse(
        {.cause = "the export lists " + to_text(fs::path(folder)) + ", but has none of its files",
         .remedy = "export the submissions again"});
    add(std::move(absent), cut);
  }
  entries = std::move(rest);
}

}  // namespace nonet::lms
