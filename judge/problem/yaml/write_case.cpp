#include "judge/problem/yaml/write_case.hpp"

#include <fmt/format.h>

#include "judge/base/cache/hash.hpp"
#include "judge/base/text/unicode.hpp"
#include "judge/problem/yaml/cases.hpp"

namespace nonet::problem {
namespace {

bool fits_in_yaml(const Blob& data) { return data.size() <= small_data && is_utf8(data.text()); }

std::string list_part(const std::string& key, const Words& words) {
  std::string text = words.empty() ? "" : "  " + key + ":\n";
  for (const std::string& word : words) text += "    - " + yaml::scalar(word, 6);
  return text;
}

struct DataWriter {
  const std::string& prefix;
  std::vector<NamedBlob>& data_files;
  bool verbatim = false;

  // Named by content, so that new data never replaces what the old list refers to.
  std::string file_for(const Blob& data, std::string_view kind) {
    const std::string hash = to_text(Hasher().add(data).finish()).substr(0, 12);
    data_files.push_back({fmt::format("{}{}.{}", prefix, hash, kind), data});
    return yaml::scalar(data_files.back().name, 0);
  }

  std::string text_for(const Blob& data, size_t indent) const {
    std::string text = data.text();
    if (!verbatim && text.size() > 1 && text.find('\n') == text.size() - 1) text.pop_back();
    return yaml::scalar(text, indent);
  }

  std::string part(const std::string& key, const Blob& data) {
    return fits_in_yaml(data) ? fmt::format("  {}: {}", key, text_for(data, 4))
                              : fmt::format("  {}_file: {}", key, file_for(data, key));
  }

  std::string folder(const std::string& key, const std::vector<NamedBlob>& files) {
    std::string text = files.empty() ? "" : "  " + key + ":\n";
    for (const auto& [name, data] : files) {
      text += fmt::format(
          "    {}:{}", trim(yaml::scalar(name, 0)),
          fits_in_yaml(data) ? " " + text_for(data, 6) : "\n      file: " + file_for(data, "file"));
    }
    return text;
  }
};

}  // namespace

std::string write_case(const Case& one, const std::string& data_prefix,
                       std::vector<NamedBlob>& data_files) {
  const auto needs_verbatim = [](const Blob& data) {
    return !fits_in_yaml(data) || lacks_final_newline(data);
  };
  DataWriter writer{
      data_prefix, data_files,
      needs_verbatim(one.input) || needs_verbatim(one.expected) ||
          std::ranges::any_of(one.files, needs_verbatim, &NamedBlob::contents) ||
          std::ranges::any_of(one.expected_files, needs_verbatim, &NamedBlob::contents)};
  std::string item = "- name: " + yaml::scalar(one.name, 4);
  if (one.keep) item += "  keep: true\n";
  if (!one.validate) item += "  validate: false\n";
  if (writer.verbatim) item += "  verbatim: true\n";
  if (one.points) item += fmt::format("  points: {:f}\n", *one.points);
  if (!one.hint.empty()) item += "  hint: " + yaml::scalar(one.hint, 4);
  if (!one.interaction.empty()) item += "  interaction: " + yaml::scalar(one.interaction, 4);
  item += list_part("arguments", one.arguments);
  item += writer.folder("files", one.files);
  if (one.transcript.empty()) {
    item += writer.part("input", one.input);
    if (one.checks_output) item += writer.part("expected", one.expected);
  } else {
    item += "  transcript: " + yaml::scalar(one.transcript, 4);
  }
  item += list_part("expected_contains", one.expected_parts.texts);
  item += list_part("expected_regex", one.expected_parts.patterns);
  item += writer.folder("expected_files", one.expected_files);
  if (one.exit_status != 0 || !one.checks_output)
    item += fmt::format("  exit_status: {}\n", one.exit_status);
  return item;
}

}  // namespace nonet::problem
