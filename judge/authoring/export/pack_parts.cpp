#include "judge/authoring/export/pack_parts.hpp"

#include <charconv>

#include <nlohmann/json.hpp>

#include "judge/base/assets.hpp"
#include "judge/base/formats/yaml.hpp"
#include "judge/statement/statement.hpp"

namespace nonet::embedded {
const Assets& authoring_assets();
}

namespace nonet::authoring {
namespace {

bool is_plain_character(char c) { return is_letter(c) || is_digit(c) || c == '_' || c == '-'; }

// A word that every YAML reader takes for text needs no quotes.
std::string yaml_word(const std::string& text, size_t indent) {
  static const auto special = split_blanks("y n yes no on off true false null");
  const bool is_bare = !text.empty() && is_letter(text[0]) && !contains(special, lower(text)) &&
                       std::ranges::all_of(text, [](char c) {
                         return is_plain_character(c) || c == '.' || c == '/';
                       });
  return is_bare ? text + "\n" : yaml::scalar(text, indent);
}

void append_yaml(std::string& text, const Json& value, size_t indent, bool follows_dash) {
  for (const auto& item : value.items()) {
    if (!std::exchange(follows_dash, false)) text.append(indent, ' ');
    text += value.is_array() ? "-" : std::string(trim(yaml_word(item.key(), 0))) + ":";
    const Json& inner = item.value();
    if (inner.is_structured() && !inner.empty()) {
      text += value.is_array() ? " " : "\n";
      append_yaml(text, inner, indent + 2, value.is_array());
    } else if (inner.is_string()) {
      text += " " + yaml_word(inner.get<std::string>(), indent + 2);
    } else {
      text += " " + (inner.is_number_float() ? decimal_text(inner) : inner.dump()) + "\n";
    }
  }
}

// A place inside a pack, for a path that may lead out of the problem's folder.
fs::path packed_path(const fs::path& path) {
  fs::path inside;
  for (const fs::path& part : path.lexically_normal().relative_path()) {
    if (!part.empty()) inside /= part == ".." ? "above" : part;
  }
  return inside;
}

}  // namespace

std::string pack_asset(const std::string& name, const std::map<std::string, std::string>& values) {
  std::string text(embedded::authoring_assets().at("pack/" + name));
  for (size_t at = text.find('@'); at != std::string::npos; at = text.find('@', at)) {
    const auto value = values.find(text.substr(at + 1, text.find('@', at + 1) - at - 1));
    if (value != values.end()) text.replace(at, value->first.size() + 2, value->second);
    at += value == values.end() ? 1 : value->second.size();
  }
  return text;
}

std::string yaml_text(const Json& document) {
  std::string text;
  append_yaml(text, document, 0, false);
  return text;
}

std::string decimal_text(double value) {
  std::array<char, 400> digits{};
  return {digits.begin(),
          std::to_chars(digits.begin(), digits.end(), value, std::chars_format::fixed).ptr};
}

std::string plain_name(std::string_view name) {
  std::string plain(name.substr(0, 100));
  std::ranges::replace_if(plain, std::not_fn(is_plain_character), '_');
  return plain.starts_with('-') ? "_" + plain : plain;
}

void add_statement(Pack& pack, const problem::Problem& problem, const fs::path& name) {
  for (const NamedBlob& file : statement::source_files(problem, name.filename()))
    pack.add(name.parent_path() / file.name, file.contents);
}

void refuse_files_and_passes(const problem::Problem& problem) {
  if (problem.input_file.empty() && problem.output_file.empty() && problem.pass_limit == 1) return;
  throw InputError(to_text(problem.file) + ": this kind of pack can't describe " +
                   (problem.pass_limit > 1 ? "several passes" : "input or output in a file") +
                   "; hand out the samples instead, or pack for Gradescope");
}

bool is_built(const problem::ToolSpec& tool, const problem::Problem& problem,
              const language::Languages& languages) {
  const fs::path path = problem.folder() / tool.words.front();
  return !tool.is_trusted ||
         (!tool.files.empty() &&
          (is_folder(path) || language::language_of(languages, path) != nullptr));
}

Words add_tool(Pack& pack, const problem::ToolSpec& tool, const problem::Problem& problem,
               const language::Languages& languages) {
  Words words = tool.words;
  if (is_built(tool, problem, languages)) {
    const fs::path source = problem.folder() / words.front();
    // A package's program is written as a folder, so that it is never run as an unconfined command.
    const bool is_many = is_folder(source) || !tool.is_trusted;
    const fs::path first =
        tool.is_trusted ? packed_path(words.front()) : fs::path(plain_name(tool.role));
    words.front() = first;
    for (const NamedBlob& file : tool.files) {
      const fs::path original = (is_many ? source : source.parent_path()) / file.name;
      pack.add(packed_path((is_many ? first : first.parent_path()) / file.name), file.contents,
               ::access(original.c_str(), X_OK) == 0);
    }
    return words;
  }
  for (std::string& word : words) {
    const fs::path file = problem.folder() / word;
    if (word.starts_with('/') || !is_file(file)) continue;
    if (word.starts_with("../")) word = packed_path(word);
    pack.add_from_disk(packed_path(word), file);
  }
  return words;
}

}  // namespace nonet::authoring
