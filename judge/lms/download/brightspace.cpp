// A name of the site's own pattern, which is a folder or is followed by " - <file>".

#include "judge/lms/download/brightspace.hpp"

#include "judge/base/text/unicode.hpp"
#include "judge/lms/download/dates.hpp"
#include "judge/lms/download/uploads.hpp"

namespace nonet::lms {
namespace {

struct BrightspaceName {
  std::string id;
  std::string name;
  std::string time;
  std::string file;
};

bool fill_field(std::string_view field, std::string_view value, BrightspaceName& found) {
  if (field == "{number}") return is_number(value);
  if (field == "{name}") found.name = trim(value);
  if (field == "{id}") found.id = value;
  if (field == "{time}") {
    // A student's name could end in a word that is also a weekday or a month.
    const bool is_alone = !has_text(value.substr(0, value.find_first_of("0123456789")), " - ");
    found.time = is_alone ? read_lms_time(value) : "";
  }
  return field == "{id}" ? !has_text(value, " ") : field != "{time}" || !found.time.empty();
}

// Each field matches as few characters as it can. `steps` bounds the search.
bool fits_pattern(std::string_view pattern, std::string_view text, BrightspaceName& found,
                  int& steps) {
  const std::string_view literal = pattern.substr(0, pattern.find('{'));
  if (!text.starts_with(literal)) return false;
  pattern.remove_prefix(literal.size());
  text.remove_prefix(literal.size());
  if (pattern.empty()) {
    found.file = text.substr(std::min<size_t>(3, text.size()));
    return text.empty() || text.starts_with(" - ");
  }
  const std::string_view field = pattern.substr(0, pattern.find('}') + 1);
  pattern.remove_prefix(field.size());
  for (size_t size = 1; size <= text.size() && --steps > 0; ++size) {
    if (fits_pattern(pattern, text.substr(size), found, steps) &&
        fill_field(field, text.substr(0, size), found)) {
      return true;
    }
  }
  return false;
}

std::optional<BrightspaceName> brightspace_name(const std::string& entry,
                                                const std::string& pattern) {
  BrightspaceName found;
  int steps = 20'000;
  if (entry.starts_with("._") || !fits_pattern(pattern, entry, found, steps)) return std::nullopt;
  return found;
}

}  // namespace

void check_brightspace_pattern(const std::string& pattern) {
  std::string rest = pattern;
  for (const char* field : {"{id}", "{name}", "{time}", "{number}", "{any}"}) {
    rest = replace_all(std::move(rest), field, "\n");
  }
  if (rest.find_first_of("{}") == std::string::npos && !has_text(rest, "\n\n") &&
      has_text(pattern, "{time}") && (has_text(pattern, "{id}") || has_text(pattern, "{name}"))) {
    return;
  }
  throw InputError("the Brightspace pattern " + in_quotes(pattern) +
                   " needs {time}, and {id} or {name}, with some text between them; it may also " +
                   "have {number} and {any}. The usual one is \"" +
                   FindOptions().brightspace_pattern + "\"");
}

bool is_brightspace_name(const std::string& name, const std::string& pattern) {
  return brightspace_name(name, pattern).has_value();
}

void take_brightspace(std::vector<FileNode>& entries, DownloadEntries& parts,
                      const std::string& pattern) {
  std::vector<FileNode> rest;
  for (FileNode& entry : entries) {
    const auto name = brightspace_name(entry.name, pattern);
    if (!name) {
      rest.push_back(std::move(entry));
      continue;
    }
    DownloadEntry& part =
        parts.emplace_back(part_of(Lms::brightspace, std::move(entry), name->file));
    part.id = name->id.empty() ? name->name : name->id;
    part.person = name->name;
    part.attempt = part.receipt.time = name->time;
    part.order = order_of_time(name->time);
    if (!name->name.empty()) part.receipt.people = {{name->name}};
  }
  entries = std::move(rest);
}

}  // namespace nonet::lms
