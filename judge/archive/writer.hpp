#pragma once

#include "judge/base/os/blob.hpp"

namespace nonet::archive {

struct ZipEntry {
  std::string name;
  Blob contents;
  bool executable = false;
};

// The same entries give the same bytes. The file is replaced whole, or not at all.
void write_zip(const fs::path& file, const std::vector<ZipEntry>& entries);
std::string zip_bytes(const std::vector<ZipEntry>& entries);

// By libarchive's names.
struct Format {
  std::string container = "zip";  // or 7zip, paxr (a tar), or raw (one file with no name)
  std::string compression;        // none, or gzip, bzip2, xz or zstd
};

std::string archive_bytes(const std::vector<ZipEntry>& entries, const Format& format);

}  // namespace nonet::archive
