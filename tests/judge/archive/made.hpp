#pragma once

#include <string>
#include <vector>

#include <archive.h>
#include <archive_entry.h>

#include "judge/archive/locale.hpp"

namespace nonet::test {

enum class Format { zip, stored_zip, locked_zip, tar, gzip, bzip2, xz, zstd, seven_zip };

struct Member {
  std::string name;
  std::string contents;  // or where the link leads
  bool is_link = false;
};

// An archive of any shape, including those that Nonet would never write.
inline std::string made(Format format, const std::vector<Member>& members) {
  const archive::Utf8Locale locale;
  ::archive* out = archive_write_new();
  if (format == Format::seven_zip) {
    archive_write_set_format_7zip(out);
  } else {
    format < Format::tar ? archive_write_set_format_zip(out) : archive_write_set_format_pax(out);
  }
  if (format == Format::stored_zip) archive_write_set_options(out, "zip:compression=store");
  if (format == Format::locked_zip) archive_write_set_options(out, "zip:encryption=zipcrypt");
  if (format == Format::gzip) archive_write_add_filter_gzip(out);
  if (format == Format::bzip2) archive_write_add_filter_bzip2(out);
  if (format == Format::xz) archive_write_add_filter_xz(out);
  if (format == Format::zstd) archive_write_add_filter_zstd(out);
  archive_write_set_passphrase(out, "made up");
  archive_write_set_bytes_in_last_block(out, 1);
  std::string bytes;
  const auto append = [](::archive*, void* text, const void* piece, size_t size) -> la_ssize_t {
    static_cast<std::string*>(text)->append(static_cast<const char*>(piece), size);
    return size;
  };
  archive_write_open(out, &bytes, nullptr, append, nullptr);
  for (const Member& member : members) {
    archive_entry* entry = archive_entry_new();
    archive_entry_set_pathname(entry, member.name.c_str());
    archive_entry_set_mode(entry, (member.is_link ? AE_IFLNK : AE_IFREG) | 0644);
    archive_entry_set_size(entry, member.is_link ? 0 : member.contents.size());
    if (member.is_link) archive_entry_set_symlink(entry, member.contents.c_str());
    archive_write_header(out, entry);
    if (!member.is_link) archive_write_data(out, member.contents.data(), member.contents.size());
    archive_entry_free(entry);
  }
  archive_write_free(out);
  return bytes;
}

inline std::string zip_of(const std::vector<Member>& members) { return made(Format::zip, members); }

}  // namespace nonet::test
