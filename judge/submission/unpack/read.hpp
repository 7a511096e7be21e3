#pragma once

#include "judge/submission/unpack/file_node.hpp"

namespace nonet::submission {

// One person's files and folders, before any of them is read.
struct RawSubmission {
  std::vector<FileNode> nodes;  // one with no name is the folder that holds the work
  Words repairs;                // already made
  bool from_canvas = false;     // `nodes` are then in the order in which they were uploaded
  std::string encoding;         // as in Upload
};

Submission collect(const std::string& id, const RawSubmission& work);

// Never throws for anything that a student sent: such work comes back held, with the files that
// could be read. Any number of threads may call it at once.
Submission read(const Upload& upload);
// The same for files that are already in memory, as they were sent.
Submission of_files(const std::string& id, const std::vector<NamedBlob>& files);

// The files or the folder of one submission. Throws InputError if one is missing.
Upload single_upload(const std::vector<fs::path>& paths);

// Reads such an upload, with its sources and names in `encoding` if they are not UTF-8. Without an
// encoding, it warns of them.
Submission read_in_encoding(const std::vector<fs::path>& paths, const std::string& encoding);

// Makes an untrusted name safe to show and to type.
std::string as_id(std::string_view name);

// ada.c, ada.tar.gz and ada.c.txt all have the id "ada".
std::string natural_id(const FileNode& node);

// A file or a folder from the command line. Throws InputError if it is missing.
FileNode named_by_user(const fs::path& path);

}  // namespace nonet::submission
