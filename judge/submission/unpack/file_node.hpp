#pragma once

#include "judge/archive/reader.hpp"
#include "judge/submission/model/submission.hpp"

namespace nonet::submission {

class ArchiveFile;

// A file or a folder as it was sent: on disk, or in memory. A student's archive is never unpacked
// into the file system, so none of its names is ever used as a path.
struct FileNode {
  enum class Kind : std::uint8_t {
    file,
    folder,
    link,
    unread,   // not text, or too large
    junk,     // whatever it holds is dropped, unless a source asks for it
    refused,  // `fault` says why
  };

  std::string name;
  Kind kind = Kind::file;
  fs::path path;  // if it is on disk; such a folder has no `children` until it is listed
  Blob contents;
  std::vector<FileNode> children;  // in order of name
  Refusal fault;
  size_t entry = 0;  // its place in its archive, from 1
  Bytes claimed;     // its size, as its archive states it
  // For junk: the node as it was sent, and the archive that its contents are still in, if any.
  std::shared_ptr<const FileNode> original;
  std::shared_ptr<const ArchiveFile> archive;

  Blob blob() const { return path.empty() ? contents : Blob::of_file(path); }
  const FileNode* child(std::string_view wanted) const;
  void refuse(Refusal why);
  void mark_as_junk();
};

FileNode node_on_disk(const fs::path& path, bool follow_link);

// Gives a folder on disk its children. Throws InputError.
void list_children(FileNode& folder);

// The folder that holds these nodes, whose names are whole paths. Throws InputError if that takes
// more than `limit` nodes.
FileNode tree_of(std::vector<FileNode> nodes, size_t limit);
FileNode node_of(const archive::EntryHeader& header);

// What operating systems and editors leave behind: hidden files, backups, __MACOSX, ...
bool is_junk(const std::string& name);

// Marks the junk files among a folder's children, and in the folders below that are listed.
void mark_junk(FileNode& folder);

enum class Content : std::uint8_t { text, archive, other };
constexpr size_t content_sample_size = 4096;  // how much of a file's start content_of needs

Content content_of(std::string_view name, std::string_view start);

// Each says why a submission is held.
Refusal too_many_files();
Refusal too_much_text();
Refusal too_deep();

}  // namespace nonet::submission
