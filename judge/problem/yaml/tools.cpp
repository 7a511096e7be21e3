#include "judge/problem/yaml/tools.hpp"

#include "judge/base/text/unicode.hpp"
#include "judge/source/scanner.hpp"

namespace nonet::problem {
namespace {

constexpr size_t scanned_size = 1 << 20;

std::string start_of(const NamedBlob& file) { return to_utf8(file.contents.head(scanned_size)); }

bool uses_testlib(const NamedBlob& file) {
  return std::ranges::any_of(source::includes(start_of(file)),
                             [](const auto& one) { return one.name.ends_with("testlib.h"); });
}

Words included_files(const NamedBlob& file) {
  return mapped(source::includes(start_of(file)), &source::Include::name);
}

// The files that it might import. Many will not exist, since every word of an import is tried.
Words imported_files(const NamedBlob& file) {
  const bool is_script =
      file.contents.head(2) == "#!" ||
      contains(Words{".py", ".js", ".mjs", ".cjs"}, fs::path(file.name).extension().native());
  if (!is_script) return {};  // it may be a large file of data
  const std::string text = start_of(file);
  Words names;
  for (const std::string& path : source::javascript_imports(text))
    names.insert(names.end(), {path, path + ".js"});
  std::string previous;
  for (const std::string& word : source::python_imports(text)) {
    if (word == "." || word == "import") continue;
    names.insert(names.end(),
                 {word + ".py", word + "/__init__.py", fs::path(previous) / (word + ".py")});
    previous = word;
  }
  return names;
}

// Adds the files in and below `folder` that `files` refer to, directly or through others.
void add_referenced(std::vector<NamedBlob>& files, const fs::path& folder,
                    Words (*references)(const NamedBlob&)) {
  for (size_t next = 0; next < files.size() && files.size() < folder_file_limit; ++next) {
    const fs::path from = fs::path(files[next].name).parent_path();
    for (const std::string& name : references(files[next])) {
      const fs::path path = (from / name).lexically_normal();
      if (path.is_absolute() || path.native().starts_with("..") || !is_file(folder / path) ||
          std::ranges::count(files, path.native(), &NamedBlob::name) > 0) {
        continue;
      }
      files.push_back({path, Blob::of_file(folder / path)});
    }
  }
}

// For [python3, check.py] or [python3, -m, check], these are check.py and all that it imports.
std::vector<NamedBlob> files_of_command(const Words& words, const fs::path& folder) {
  std::vector<NamedBlob> files;
  for (const std::string& word : words) {
    if (&word == words.data() && word.starts_with('/')) continue;  // a program of this machine
    for (const std::string& name : {word, word + ".py", word + ".class"}) {
      if (is_file(folder / name)) files.push_back({name, Blob::of_file(folder / name)});
    }
    if (!is_folder(folder / word) || is_within(folder, folder / word) ||
        !is_within(folder / word, folder))
      continue;
    for (const fs::path& file : plain_entries(folder / word)) {
      if (is_file(file)) files.push_back({word / file.filename(), Blob::of_file(file)});
    }
  }
  add_referenced(files, folder, imported_files);
  return files;
}

ToolSpec read_words(const yaml::Node& node, const std::string& role, const fs::path& folder) {
  const std::vector<yaml::Node> words = node.one_or_more();
  if (words.empty()) node.fail("this command is empty; write it as [program, argument]");
  const fs::path first = words.front().text();
  if (node.is_scalar() && has_text(first.native(), " ") && !is_file(folder / first)) {
    node.fail("write a command with arguments as a list, such as [python3, solve.py]");
  }
  ToolSpec tool{node.texts(), role, node.place()};
  if (is_folder(folder / first)) {
    tool.files = files_named(words.front(), folder);
    if (tool.files.empty()) node.fail("this folder is empty; put the program's sources in it");
    return tool;
  }
  const bool is_version = first.extension().native().find_first_of("0123456789") == 1;
  if (first.has_parent_path() || (first.has_extension() && !is_version)) {
    const fs::path file = existing_file(words.front(), folder);
    if (file.has_extension()) tool.files = with_headers(file);
  }
  // No result depends on a generator's files, and its words may name the folder that it fills.
  if (role != "generator") tool.command_files = files_of_command(tool.words, folder);
  return tool;
}

}  // namespace

std::vector<NamedBlob> with_headers(const fs::path& file) {
  std::vector<NamedBlob> files{{file.filename(), Blob::of_file(file)}};
  add_referenced(files, file.parent_path(), included_files);
  return files;
}

std::vector<NamedBlob> with_what_it_uses(const fs::path& file) {
  std::vector<NamedBlob> files = with_headers(file);
  add_referenced(files, file.parent_path(), imported_files);
  return files;
}

std::optional<ToolSpec> read_tool(const yaml::Node& parent, const std::string& role,
                                  const fs::path& folder) {
  const yaml::Node* node = parent.find(role);
  if (node == nullptr) return std::nullopt;
  return read_words(*node, role, folder);
}

std::optional<ToolSpec> read_judge(const yaml::Node& parent, const std::string& role,
                                   const fs::path& folder) {
  const yaml::Node* node = parent.find(role);
  if (node == nullptr) return std::nullopt;
  if (node->is_map()) node->allow_keys({"program", "convention", "out_of"});
  ToolSpec tool = read_words(node->is_map() ? node->at("program") : *node, role, folder);
  if (std::ranges::any_of(tool.files, uses_testlib)) tool.convention = Convention::testlib;
  if (!node->is_map()) return tool;
  if (const auto* convention = node->find("convention")) {
    tool.convention = static_cast<Convention>(
        convention->one_of(Words(convention_names.begin(), convention_names.end())));
    if (tool.convention == Convention::cms && role != "checker")
      convention->fail("only a checker can follow CMS; write kattis or testlib");
  }
  if (const auto* most = node->find("out_of")) {
    tool.out_of = most->number();
    if (*tool.out_of == 0) most->fail("write the points of a perfect answer, such as 1 or 100");
  }
  return tool;
}

}  // namespace nonet::problem
