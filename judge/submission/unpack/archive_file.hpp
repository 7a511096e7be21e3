#pragma once

#include "judge/submission/unpack/file_node.hpp"

namespace nonet::submission {

// An archive, which is read twice: for its names, and then for the files that are worth having.
class ArchiveFile {
 public:
  // A class is kept in a temporary file, and a damaged entry affects only that student.
  enum class Holds : std::uint8_t { one_submission, a_class };

  ArchiveFile(FileNode file, std::string shown, Holds holds);

  // Its tree, with no contents yet. Throws InputError.
  // `encoding` is that of the names that are not UTF-8.
  FileNode list(const std::string& encoding);

  // Reads the files of `works`, which are parts of that tree. Each is one student's, and is
  // refused if it is past a submission's limits. Throws InputError.
  void fill(const std::vector<FileNode*>& works);

  // The same for nodes that were junk at first. They all belong to one student.
  void fill_again(const std::vector<FileNode*>& nodes) const;

  bool has_legacy_names() const { return has_legacy_names_; }  // some are not UTF-8
  size_t entries() const { return entries_; }
  Bytes unpacked() const { return unpacked_; }

 private:
  struct StudentUsage;

  std::unique_ptr<archive::ArchiveReader> open() const;
  void take(archive::ArchiveReader& reader, FileNode& node, StudentUsage& usage);
  void spool(std::string_view bytes);

  FileNode file_;
  std::string shown_;
  Holds holds_;
  size_t entries_ = 0;
  bool has_legacy_names_ = false;
  Bytes unpacked_;
  std::shared_ptr<const Fd> spool_;
  std::uint64_t spooled_ = 0;
};

constexpr archive::ArchiveLimits class_limits{mebibytes(32'768), 1'000'000};

// The one file of a download that may be larger than a source file.
constexpr std::string_view gradescope_metadata = "submission_metadata.yml";

}  // namespace nonet::submission
