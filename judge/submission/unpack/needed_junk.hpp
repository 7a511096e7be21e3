#pragma once

#include <set>

#include "judge/submission/unpack/file_node.hpp"

namespace nonet::submission {

// A file or a folder, with its path in the submission.
struct PlacedNode {
  fs::path place;
  FileNode node;
};

// Finds the files that look like junk, but that a source asks for by name: in an #include, an
// import, a compiler directive or a string.
class NeededJunk {
 public:
  void add_junk(const fs::path& place, const FileNode& junk);
  void add_source(const std::string& name, std::string_view text);

  bool has_junk() const { return !waiting_.empty(); }

  // What the sources so far ask for, ready to read. Nothing is given twice. Throws InputError.
  std::vector<PlacedNode> take();

 private:
  struct Junk {
    PlacedNode placed;
    std::shared_ptr<const ArchiveFile> archive;  // null if it needs no unpacking
  };

  void add_path(std::string_view text);
  bool is_asked_for(const Junk& junk) const;

  std::vector<Junk> waiting_;
  std::set<std::string> names_;  // each part of each path, in lower case
};

}  // namespace nonet::submission
