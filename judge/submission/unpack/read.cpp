#include "judge/submission/unpack/read.hpp"

#include <fmt/format.h>

#include "judge/base/text/unicode.hpp"
#include "judge/submission/repair/encodings.hpp"
#include "judge/submission/repair/renames.hpp"
#include "judge/submission/unpack/archive_file.hpp"
#include "judge/submission/unpack/needed_junk.hpp"

namespace nonet::submission {
namespace {

// How many junk files may lie on a chain in which each asks for the next.
constexpr int junk_chain_limit = 16;

bool has_file_ending(const FileNode& node, std::string_view ending) {
  return node.name.ends_with(ending) ||
         std::ranges::any_of(node.children,
                             [&](const FileNode& child) { return has_file_ending(child, ending); });
}

// A Word or OpenOffice document under another name, or a Java library.
bool is_document_or_library(const FileNode& zip) {
  return zip.child("[Content_Types].xml") != nullptr ||
         (zip.child("META-INF") != nullptr && !has_file_ending(zip, ".java") &&
          (zip.child("mimetype") != nullptr || has_file_ending(zip, ".class")));
}

std::uint64_t claimed_size(const FileNode& node) {
  std::uint64_t size = std::min(node.claimed, class_limits.size).count;
  for (const FileNode& child : node.children) size += claimed_size(child);
  return size;
}

// Walks a student's folders and archives, within the limits, and keeps the text.
class Collector {
 public:
  explicit Collector(std::string encoding) : encoding_(std::move(encoding)) {}

  CollectedFiles collected;
  std::optional<Refusal> held;  // the first reason
  bool has_legacy_names = false;

  // Throws InputError if the rest of the submission can't be read either.
  void add(const FileNode& node, const fs::path& name) {
    if (node.kind == FileNode::Kind::junk) {
      needed_junk_.add_junk(name, node);
      return collected.junk.push_back(name);
    }
    if (++entries_ > file_count_limit) throw Refused(too_many_files());
    switch (node.kind) {
      case FileNode::Kind::file: return add_file(node, name);
      case FileNode::Kind::folder: return add_folder(node, name);
      case FileNode::Kind::refused: return hold(node.fault);
      case FileNode::Kind::link:
        return hold({.cause = to_text(name) + " is a link, which could lead to someone else's work",
                     .remedy = "replace it with the file itself"});
      default: return collected.others.push_back(name);
    }
  }

  // Adds the junk files that a source asks for. Throws as `add` does.
  void add_needed_junk() {
    size_t scanned = 0;
    for (int round = 0; round < junk_chain_limit && needed_junk_.has_junk(); ++round) {
      for (; scanned < collected.files.size(); ++scanned) {
        needed_junk_.add_source(collected.files[scanned].name, collected.files[scanned].text);
      }
      const std::vector<PlacedNode> needed = needed_junk_.take();
      if (needed.empty()) return;
      for (const auto& [place, node] : needed) {
        std::erase_if(collected.junk, [name = place.native() + "/"](const std::string& junk) {
          return name.starts_with(junk + "/");
        });
        add(node, place);
      }
    }
  }

  void hold(const Refusal& why) {
    if (!held) held = why;
  }

 private:
  void add_folder(const FileNode& folder, const fs::path& name) {
    if (static_cast<size_t>(std::distance(name.begin(), name.end())) > folder_depth_limit) {
      throw Refused(too_deep());
    }
    FileNode listed{"", FileNode::Kind::folder, folder.path};
    list_children(listed);
    mark_junk(listed);
    for (const FileNode& child : (folder.path.empty() ? folder : listed).children) {
      add(child, name / child.name);
    }
  }

  void add_file(const FileNode& node, const fs::path& name) {
    const Blob contents = node.blob();
    const Content content = content_of(node.name, contents.head(content_sample_size));
    if (content == Content::archive) return add_archive(node, name);
    if (content == Content::other || Bytes{contents.size()} > source_file_limit) {
      return collected.others.push_back(name);
    }
    std::string text = contents.text();
    text_.count += text.size();
    if (text_ > submission_limit) throw Refused(too_much_text());
    const bool is_wide = is_utf16(text);
    if (is_wide || text.starts_with("\xEF\xBB\xBF")) text = to_utf8(text);
    collected.files.push_back({name, std::move(text), is_wide});
  }

  void add_archive(const FileNode& node, const fs::path& name) {
    if (held) return collected.others.push_back(name);
    std::optional<FileNode> tree;
    try {
      tree = open_archive(node, to_text(name));
    } catch (const InputError& error) {
      hold(refusal_of(error));
    }
    if (!tree) return collected.others.push_back(name);
    ++depth_;
    add(*tree, name);
    --depth_;
    collected.archives.push_back(name);
  }

  std::optional<FileNode> open_archive(const FileNode& node, const std::string& shown) {
    if (depth_ == archive_depth_limit) {
      throw InputError(fmt::format("{}: archives are nested more than {} deep; unpack the sources",
                                   shown, archive_depth_limit));
    }
    ArchiveFile packed(node, shown, ArchiveFile::Holds::one_submission);
    FileNode tree = packed.list(encoding_);
    has_legacy_names = has_legacy_names || packed.has_legacy_names();
    const bool is_work = !is_document_or_library(tree);
    mark_junk(tree);
    const Bytes before = unpacked_;
    count_against_limits(shown, before + std::max(packed.unpacked(), Bytes{claimed_size(tree)}),
                         packed.entries());
    if (!is_work) return std::nullopt;
    packed.fill({&tree});
    count_against_limits(shown, before + packed.unpacked(), 0);
    return tree;
  }

  void count_against_limits(const std::string& shown, Bytes total, size_t entries) {
    unpacked_ = std::max(unpacked_, total);
    archive_entries_ += entries;
    if (unpacked_ <= unpacked_limit && archive_entries_ <= archive_entry_limit) return;
    throw Refused(Refusal::Code::no_source,
                  fmt::format("{}: it unpacks to more than {}", shown,
                              unpacked_ > unpacked_limit ? to_text(unpacked_limit)
                                                         : count_of(archive_entry_limit, "file")));
  }

  std::string encoding_;
  NeededJunk needed_junk_;
  size_t entries_ = 0;
  Bytes text_;
  size_t depth_ = 0;
  size_t archive_entries_ = 0;
  Bytes unpacked_;
};

// The deepest folder that holds every path, so that "main.c lib/grid.c" keeps its shape.
fs::path common_folder(const std::vector<fs::path>& paths) {
  fs::path common = fs::absolute(paths.front()).lexically_normal().parent_path();
  for (const fs::path& path : paths) {
    while (*fs::absolute(path).lexically_normal().lexically_relative(common).begin() == "..") {
      common = common.parent_path();
    }
  }
  return common;
}

}  // namespace

Submission collect(const std::string& id, const RawSubmission& work) {
  Collector collector(work.encoding);
  try {
    for (const FileNode& node : work.nodes) collector.add(node, node.name);
    collector.add_needed_junk();
  } catch (const InputError& error) {
    collector.hold(refusal_of(error));
  }
  collector.collected.repairs = work.repairs;
  Submission submission = repair(std::move(collector.collected), work.from_canvas);
  submission.id = id;
  submission.has_legacy_names = collector.has_legacy_names;
  if (collector.held) submission.held = collector.held;
  return submission;
}

Submission of_files(const std::string& id, const std::vector<NamedBlob>& files) {
  std::vector<FileNode> nodes;
  for (const NamedBlob& file : files) {
    nodes.push_back(node_of(archive::header_named(file.name)));
    nodes.back().contents = file.contents;
  }
  try {
    RawSubmission work;
    mark_junk(work.nodes.emplace_back(tree_of(std::move(nodes), archive_entry_limit)));
    return collect(id, work);
  } catch (const InputError& error) {
    return {.id = id, .held = refusal_of(error)};
  }
}

Submission read(const Upload& upload) {
  if (upload.open) return upload.open();
  RawSubmission work{.encoding = upload.encoding};
  const fs::path common = common_folder(upload.paths);
  for (const fs::path& path : upload.paths) {
    FileNode& node = work.nodes.emplace_back(node_on_disk(path, upload.follow_links));
    const fs::path name = fs::absolute(path).lexically_normal().lexically_relative(common);
    const bool is_whole = upload.paths.size() == 1 || name == ".";
    node.name = is_whole && node.kind == FileNode::Kind::folder ? "" : name;
  }
  return collect(upload.id, work);
}

std::string natural_id(const FileNode& node) {
  const fs::path name = fs::path(node.name).filename();
  if (node.kind == FileNode::Kind::folder || !node.children.empty()) return as_id(node.name);
  const std::string inner = lower(name.stem().extension().native());
  const std::string outer = lower(name.extension().native());
  const bool has_two =
      inner == ".tar" || (is_source_extension(inner) && !is_source_extension(outer));
  return as_id((has_two ? name.stem().stem() : name.stem()).native());
}

FileNode named_by_user(const fs::path& path) {
  if (!is_folder(path)) open_regular_file(path);
  FileNode node = node_on_disk(path, true);
  const fs::path full = fs::absolute(path).lexically_normal();
  node.name = (full.has_filename() ? full : full.parent_path()).filename();
  return node;
}

Submission read_in_encoding(const std::vector<fs::path>& paths, const std::string& encoding) {
  Upload upload = single_upload(paths);
  upload.encoding = encoding;
  Submission work = read(upload);
  LegacyText legacy;
  if (encoding.empty()) legacy.add(work);
  legacy.warn();
  convert_to_utf8(work, encoding);
  return work;
}

Upload single_upload(const std::vector<fs::path>& paths) {
  for (const fs::path& path : paths) named_by_user(path);
  return {natural_id(named_by_user(paths.front())), paths};
}

std::string as_id(std::string_view name) { return printable_line(to_utf8(name)); }

}  // namespace nonet::submission
