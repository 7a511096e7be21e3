#pragma once

#include "judge/base/os/blob.hpp"

namespace nonet::archive {

// Whether the bytes are a zip, tar, 7z or RAR archive, or are compressed with gzip, bzip2, xz or
// zstd, whatever the file is called.
bool is_archive(const Blob& contents);

struct ArchiveLimits {
  Bytes size = mebibytes(4096);  // of all that it holds
  size_t entries = 100'000;
};

// Whether a file that starts with these bytes is an archive. `start_size` of them are enough.
bool starts_archive(std::string_view start);
constexpr size_t start_size = 512;

struct EntryHeader {
  enum class Kind : std::uint8_t { file, folder, link, hard_link, other };

  // UTF-8, with "/" between its parts and no part that is empty or ".". A compressed file that is
  // no archive, such as main.c.gz, has one entry with no name.
  std::string name;
  Kind kind = Kind::file;
  bool leads_outside = false;  // it starts at the root, or has a ".."
  bool was_utf8 = true;        // its name, in the archive
  bool executable = false;
  bool encrypted = false;
  std::optional<Bytes> size;  // as the archive states it; may be false
  std::string target;         // of a link
};

// The header for a file or folder with this untrusted name, which may come from any system.
// A name that is not UTF-8 is read in `encoding`, or else in code page 437, as the zip format says.
EntryHeader header_named(std::string_view name, const std::string& encoding = "");

// An archive's entries, in its own order. Everything throws InputError, which starts with `name`,
// if the archive is damaged, encrypted or past a limit. Only what must be decompressed counts
// towards the size limit: a skipped entry of a zip does not count.
class ArchiveReader {
 public:
  ArchiveReader(const fs::path& file, const ArchiveLimits& limits, const std::string& name = "");
  ArchiveReader(const Blob& contents, std::string name, const ArchiveLimits& limits);
  ~ArchiveReader();

  std::optional<EntryHeader> next(const std::string& encoding = "");  // as for header_named

  // The next piece of the current entry, valid until the next call; empty at its end.
  std::string_view read();

  Bytes unpacked() const;  // so far
  [[noreturn]] void fail(const std::string& what) const;

 private:
  void open(std::string_view start);
  void count_unpacked(std::uint64_t size);
  [[noreturn]] void fail_as_damaged() const;

  struct State;
  std::unique_ptr<State> state_;
};

}  // namespace nonet::archive
