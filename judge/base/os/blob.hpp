#pragma once

#include <functional>
#include <memory>

#include "judge/base/os/files.hpp"

namespace nonet {

// Bytes that never change and are cheap to copy: either in memory, or left in a file and read a
// piece at a time.
class Blob {
 public:
  Blob() = default;
  explicit Blob(std::string bytes);

  // Throws InputError if the file can't be read. If the file changes later, reading the blob throws
  // JudgeError.
  static Blob of_file(const fs::path& path);

  // A part of a nameless file. Its disk space is given back with the last copy of the blob.
  static Blob of_spool(std::shared_ptr<const Fd> spool, std::uint64_t offset, std::uint64_t size);

  std::uint64_t size() const;
  bool empty() const { return size() == 0; }
  std::string head(size_t limit) const;
  std::string text() const { return head(size()); }
  void for_each_piece(const std::function<void(std::string_view)>& use) const;

  class Reader;

 private:
  struct Source;
  std::shared_ptr<const Source> source_;
};

class Blob::Reader {
 public:
  explicit Reader(Blob blob) : blob_(std::move(blob)) {}

  // The next piece, valid until the next call; empty at the end. Throws JudgeError.
  std::string_view next();

 private:
  Blob blob_;
  Fd file_;
  std::string buffer_;
  std::uint64_t done_ = 0;
};

// A file by its path within a submission, a program or a folder.
struct NamedBlob {
  std::string name;
  Blob contents;
};

}  // namespace nonet
