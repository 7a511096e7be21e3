#include "judge/submission/unpack/needed_junk.hpp"

#include <map>

#include "judge/source/scanner.hpp"
#include "judge/submission/repair/renames.hpp"
#include "judge/submission/unpack/archive_file.hpp"

namespace nonet::submission {
namespace {

constexpr size_t path_size_limit = 1024;

// A JavaScript package is needed whole, since its package.json says where it starts.
bool is_package(const fs::path& place) {
  const fs::path above = place.parent_path();
  if (above.filename().native().starts_with('@')) {
    return above.parent_path().filename() == "node_modules";
  }
  return above.filename() == "node_modules" && !place.filename().native().starts_with('@');
}

}  // namespace

void NeededJunk::add_junk(const fs::path& place, const FileNode& junk) {
  if (junk.original && junk.name != ".git") {
    waiting_.push_back({{place, *junk.original}, junk.archive});
  }
}

void NeededJunk::add_path(std::string_view text) {
  std::string path = lower(text.substr(0, path_size_limit));
  std::ranges::replace_if(
      path,
      [](char c) {
        return has_text("\\\"'`", {&c, 1});
      },
      '/');
  for (const std::string_view part : split(path, '/')) names_.emplace(part);
}

void NeededJunk::add_source(const std::string& name, std::string_view text) {
  using enum source::Dialect;
  const source::Dialect dialect = source::dialect_of(name);
  for (const source::Include& include : source::includes(text)) add_path(include.name);
  if (!source::is_named_as_code(name) && !is_source_extension(fs::path(name).extension())) return;
  for (const std::string_view token : source::tokens_of(text, dialect)) {
    if (token.find_first_of("\"'`") != std::string_view::npos) add_path(token);
  }
  if (dialect == python) {
    for (const std::string& word : source::python_imports(text)) add_path(word);
  }
  if (dialect == javascript) names_.emplace("node_modules");
  // These directives look like comments: {$I .sizes.inc} and //go:embed .words
  for (const std::string_view line : split_lines(text)) {
    if (!(dialect == pascal && has_text(line, "{$")) && !line.starts_with("//go:embed")) continue;
    for (const std::string_view word : split_blanks(line)) add_path(cut(word, "}").first);
  }
}

bool NeededJunk::is_asked_for(const Junk& junk) const {
  const fs::path name = lower(junk.placed.node.name);
  // An import leaves out the extension.
  return names_.contains(name) ||
         (names_.contains(name.stem()) &&
          (is_source_extension(name.extension()) || name.extension() == ".json"));
}

std::vector<PlacedNode> NeededJunk::take() {
  std::vector<Junk> needed;
  for (std::vector<Junk> open = std::exchange(waiting_, {}); !open.empty();) {
    Junk junk = std::move(open.back());
    open.pop_back();
    auto& [place, node] = junk.placed;
    if (!is_asked_for(junk)) {
      waiting_.push_back(std::move(junk));
    } else if (node.kind == FileNode::Kind::folder && !is_package(place)) {
      list_children(node);
      for (FileNode& child : node.children) {
        const fs::path inside = place / child.name;
        open.push_back({{inside, std::move(child)}, junk.archive});
      }
    } else if (node.kind != FileNode::Kind::link) {
      mark_junk(node);
      needed.push_back(std::move(junk));
    }
  }
  // Each archive is read once more, for all that is needed from it.
  std::map<const ArchiveFile*, std::vector<FileNode*>> by_archive;
  for (Junk& junk : needed) {
    if (junk.archive) by_archive[junk.archive.get()].push_back(&junk.placed.node);
  }
  for (const auto& [archive, nodes] : by_archive) archive->fill_again(nodes);
  return mapped(needed, &Junk::placed);
}

}  // namespace nonet::submission
