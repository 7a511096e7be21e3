#include "judge/lms/download/class_entries.hpp"

#include "judge/lms/download/blackboard.hpp"
#include "judge/lms/download/brightspace.hpp"
#include "judge/lms/download/canvas.hpp"
#include "judge/lms/download/moodle.hpp"
#include "judge/submission/unpack/archive_file.hpp"

namespace nonet::lms {
namespace {

constexpr int nesting_limit = 8;

class ClassFinder {
 public:
  ClassFinder(const std::vector<fs::path>& ours, const FindOptions& options, Words& legacy_archives)
      : ours_(ours), options_(options), legacy_archives_(legacy_archives) {}

  FileNode open(FileNode source, int depth) {
    if (source.kind == FileNode::Kind::folder) {
      list(source);
    } else {
      source = open_packed(source);
    }
    // A folder that holds one thing is a class of one, unless that thing is a download.
    const FileNode* only = only_entry(source);
    if (only == nullptr || depth == nesting_limit || is_download(source)) return source;
    if (only->kind != FileNode::Kind::folder && !is_archive_node(*only)) return source;
    if (only->kind != FileNode::Kind::folder && ++archives_ > 2) return source;
    try {
      FileNode inner = open(*only, depth + 1);
      if (is_download(inner)) return inner;
    } catch (const InputError&) {
      return source;  // It will be held, with the reason.
    }
    return source;
  }

 private:
  FileNode open_packed(const FileNode& file) const {
    submission::ArchiveFile packed(file,
                                   to_text(file.path.empty() ? fs::path(file.name) : file.path),
                                   submission::ArchiveFile::Holds::a_class);
    FileNode root = packed.list(options_.encoding);
    if (packed.has_legacy_names()) legacy_archives_.push_back("a name in " + as_id(file.name));
    while (unwrap(root)) {
    }
    list(root);
    std::vector<FileNode*> works;
    for (FileNode& entry : root.children) {
      submission::mark_junk(entry);
      works.push_back(&entry);
    }
    packed.fill(works);
    return root;
  }

  // People zip the folder that holds the class. Entries next to that folder are kept.
  bool unwrap(FileNode& root) const {
    const FileNode* only = only_entry(root);
    if (only == nullptr || only->kind != FileNode::Kind::folder || is_download(root)) return false;
    if (!is_download(*only) && is_single_submission(*only)) return false;
    std::vector<FileNode> entries = std::move(root.children[only - root.children.data()].children);
    for (FileNode& beside : root.children) {
      if (&beside != only) entries.push_back(std::move(beside));
    }
    root.children = std::move(entries);
    return true;
  }

  // ada/main.c and ada/sudoku.c are a class of one; class/ada.c with class/bo.c is a class of two.
  bool is_single_submission(const FileNode& folder) const {
    const FileNode* only = only_entry(folder);
    return looks_like_one_program(folder.children) ||
           (only != nullptr && only->kind != FileNode::Kind::folder);
  }

  void list(FileNode& folder) const {
    submission::list_children(folder);
    std::erase_if(folder.children, [&](const FileNode& entry) {
      return !entry.path.empty() && std::ranges::any_of(ours_, [&](const fs::path& path) {
        std::error_code absent;
        return fs::equivalent(entry.path, path, absent);
      });
    });
    for (FileNode& entry : folder.children) {
      if (is_stray_junk(entry)) entry = {entry.name, FileNode::Kind::junk};
    }
  }

  // A name from an LMS belongs to a student even if it looks like junk, as ". Bo" (Moodle, no first
  // name) and "x_1_2_main.c~" (Canvas) do.
  bool is_stray_junk(const FileNode& entry) const {
    return entry.kind != FileNode::Kind::refused && submission::is_junk(entry.name) &&
           !is_surely_lms_name(entry.name, options_) && !is_canvas_name(entry.name);
  }

  const FileNode* only_entry(const FileNode& folder) const {
    const FileNode* only = nullptr;
    for (const FileNode& entry : folder.children) {
      if (entry.kind == FileNode::Kind::refused || is_stray_junk(entry)) continue;
      if (only != nullptr) return nullptr;
      only = &entry;
    }
    return only;
  }

  bool is_download(const FileNode& folder) const {
    const auto is_lms = [&](const FileNode& entry) {
      return is_surely_lms_name(entry.name, options_);
    };
    return folder.child(submission::gradescope_metadata) != nullptr ||
           std::ranges::any_of(folder.children, is_lms) || is_canvas_download(folder.children);
  }

  const std::vector<fs::path>& ours_;
  const FindOptions& options_;
  Words& legacy_archives_;
  int archives_ = 0;
};

}  // namespace

std::vector<FileNode> class_entries(const FileNode& source, const std::vector<fs::path>& ours,
                                    const FindOptions& options, Words& legacy_archives) {
  return ClassFinder(ours, options, legacy_archives).open(source, 0).children;
}

bool is_surely_lms_name(const std::string& name, const FindOptions& options) {
  return is_moodle_name(name) || is_blackboard_name(name) ||
         is_brightspace_name(name, options.brightspace_pattern);
}

bool is_archive_node(const FileNode& node) {
  return node.kind == FileNode::Kind::file && (node.path.empty() || is_file(node.path)) &&
         submission::content_of(node.name, node.blob().head(submission::content_sample_size)) ==
             submission::Content::archive;
}

bool looks_like_one_program(const std::vector<FileNode>& entries) {
  // A starter file may lie among a class's submissions.
  if (entries.size() > 30) return false;
  return std::ranges::any_of(entries, [](const FileNode& entry) {
    const fs::path name = lower(entry.name);
    return name.stem() == "main" || name.stem() == "__main__" || name == "src" ||
           name == "makefile" || name == "cmakelists.txt" || name.extension() == ".h" ||
           name.extension() == ".hpp";
  });
}

}  // namespace nonet::lms
