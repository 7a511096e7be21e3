#include "judge/submission/unpack/file_node.hpp"

#include <fmt/format.h>

#include "judge/base/text/unicode.hpp"

namespace nonet::submission {
namespace {

constexpr size_t path_length_limit = 1024;
constexpr size_t name_length_limit = 255;
constexpr size_t tree_depth_limit = 2 * folder_depth_limit;

// A folder's contents come straight after it.
bool sorts_before(const FileNode& a, const FileNode& b) {
  const auto rank = [](unsigned char c) { return c == '/' ? 0 : c + 1; };
  return std::ranges::lexicographical_compare(a.name, b.name, {}, rank, rank);
}

// Only the valid start of a refused path is kept. That is enough to tell whose it is.
void insert_node(FileNode& root, FileNode node, size_t& count) {
  const std::string path = std::move(node.name);
  std::string_view rest = path;
  FileNode* folder = &root;
  for (size_t depth = 0;; ++depth) {
    const std::string_view part = rest.substr(0, rest.find('/'));
    if (depth == tree_depth_limit) node.refuse(too_deep());
    if (part.size() > name_length_limit && node.fault.cause.empty()) {
      node.refuse(
          {.cause = in_quotes(part) + " is too long for a file's name", .remedy = "rename it"});
    }
    if (part == rest || part.empty() || part == ".." || depth == tree_depth_limit) break;
    std::vector<FileNode>& siblings = folder->children;
    if (siblings.empty() || siblings.back().name != part ||
        siblings.back().kind != FileNode::Kind::folder) {
      siblings.push_back({std::string(part), FileNode::Kind::folder});
      ++count;
    }
    folder = &siblings.back();
    rest.remove_prefix(part.size() + 1);
  }
  node.name = rest;
  const bool is_there = node.kind == FileNode::Kind::folder && !folder->children.empty() &&
                        folder->children.back().name == rest &&
                        folder->children.back().kind == FileNode::Kind::folder;
  if (is_there) return;
  folder->children.push_back(std::move(node));
  ++count;
}

}  // namespace

const FileNode* FileNode::child(std::string_view wanted) const {
  const auto found = std::ranges::find(children, wanted, &FileNode::name);
  return found == children.end() ? nullptr : &*found;
}

void FileNode::refuse(Refusal why) {
  kind = Kind::refused;
  fault = std::move(why);
}

void FileNode::mark_as_junk() {
  if (kind == Kind::junk) return;
  auto sent = std::make_shared<const FileNode>(std::move(*this));
  *this = {sent->name, Kind::junk};
  original = std::move(sent);
}

FileNode node_on_disk(const fs::path& path, bool follow_link) {
  std::error_code ignored;
  const bool is_link = !follow_link && fs::is_symlink(path, ignored);
  return {path.filename(),
          is_link           ? FileNode::Kind::link
          : is_folder(path) ? FileNode::Kind::folder
                            : FileNode::Kind::file,
          path};
}

void list_children(FileNode& folder) {
  if (folder.path.empty() || !folder.children.empty()) return;
  for (const fs::path& entry : list_folder(folder.path)) {
    folder.children.push_back(node_on_disk(entry, false));
  }
}

FileNode node_of(const archive::EntryHeader& header) {
  using Kind = archive::EntryHeader::Kind;
  FileNode node{std::string(clip(header.name, path_length_limit))};
  node.claimed = header.size.value_or(Bytes());
  if (header.kind == Kind::folder) node.kind = FileNode::Kind::folder;
  if (header.kind == Kind::link || header.kind == Kind::hard_link) node.kind = FileNode::Kind::link;
  if (header.kind == Kind::other) {
    node.refuse(
        {.cause = in_quotes(header.name) + " is not an ordinary file", .remedy = "remove it"});
  }
  if (header.name.size() > path_length_limit || has_text(header.name, std::string_view("\0", 1))) {
    node.refuse(
        {.cause = in_quotes(header.name) + " can't be a file's name", .remedy = "rename it"});
  }
  // Some programs write the folder that they ran in as "/".
  if (header.leads_outside && !header.name.empty()) {
    node.refuse({Refusal::Code::no_source,
                 "the path " + in_quotes(header.name) + " leads outside the submission",
                 "make the archive again without it"});
  }
  return node;
}

FileNode tree_of(std::vector<FileNode> nodes, size_t limit) {
  std::ranges::stable_sort(nodes, sorts_before);
  FileNode root{"", FileNode::Kind::folder};
  size_t count = 0;
  for (FileNode& node : nodes) {
    if (!node.name.empty()) insert_node(root, std::move(node), count);
    if (count > limit) throw Refused(too_many_files());
  }
  return root;
}

bool is_junk(const std::string& name) {
  const std::string lowered = lower(name);
  return name.starts_with('.') || name.ends_with('~') || name.starts_with("~$") ||
         (name.starts_with('#') && name.ends_with('#')) || name == "__MACOSX" ||
         name == "__pycache__" || name == "CMakeFiles" || name.starts_with("cmake-build-") ||
         name == "node_modules" || name.ends_with(".dSYM") || name.ends_with(".xcodeproj") ||
         name.ends_with(":Zone.Identifier") || lowered == "thumbs.db" || lowered == "desktop.ini";
}

void mark_junk(FileNode& folder) {
  // A Python environment may have been made in the very folder that holds the work.
  static const auto environment =
      split_blanks("bin etc include lib lib64 pyvenv.cfg scripts share");
  const bool is_environment = folder.child("pyvenv.cfg") != nullptr;
  for (FileNode& node : folder.children) {
    if (node.kind == FileNode::Kind::refused) continue;
    if (is_junk(node.name) || (is_environment && contains(environment, lower(node.name)))) {
      node.mark_as_junk();
    }
    mark_junk(node);
  }
}

Content content_of(std::string_view name, std::string_view start) {
  // These are zips, but nobody hands in a program in one.
  static const auto documents = split_blanks(
      ".docx .xlsx .pptx .odt .ods .odp .pages .numbers .key .epub .xps .vsdx .whl .npz .apk");
  if (archive::starts_archive(start)) {
    const bool is_document = contains(documents, lower(fs::path(name).extension().native()));
    return is_document ? Content::other : Content::archive;
  }
  start = start.substr(0, content_sample_size);
  const bool has_zero =
      has_text(is_utf16(start) ? to_utf8(start) : start, std::string_view("\0", 1));
  return has_zero || start.starts_with("%PDF-") || start.starts_with("{\\rtf") ? Content::other
                                                                               : Content::text;
}

Refusal too_many_files() {
  return {Refusal::Code::too_large, "it has more than " + count_of(file_count_limit, "file"),
          "remove what is not source code"};
}

Refusal too_much_text() {
  return {Refusal::Code::too_large, "its text files come to more than " + to_text(submission_limit),
          "remove what is not source code"};
}

Refusal too_deep() {
  return {Refusal::Code::too_large,
          fmt::format("its folders are nested more than {} deep", folder_depth_limit),
          "move the sources up"};
}

}  // namespace nonet::submission
