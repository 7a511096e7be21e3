#include "judge/archive/writer.hpp"

#include <archive.h>
#include <archive_entry.h>

#include "judge/archive/locale.hpp"
#include "judge/base/text/unicode.hpp"

namespace nonet::archive {
namespace {

la_ssize_t append_to_string(::archive* /*handle*/, void* bytes, const void* piece, size_t size) {
  static_cast<std::string*>(bytes)->append(static_cast<const char*>(piece), size);
  return static_cast<la_ssize_t>(size);
}

}  // namespace

std::string zip_bytes(const std::vector<ZipEntry>& entries) { return archive_bytes(entries, {}); }

std::string archive_bytes(const std::vector<ZipEntry>& entries, const Format& format) {
  const Utf8Locale locale;
  std::string bytes;
  const std::unique_ptr<::archive, decltype(&archive_write_free)> zip(archive_write_new(),
                                                                      archive_write_free);
  const auto require = [&](bool succeeded) {
    if (succeeded) return;
    const char* reason = archive_error_string(zip.get());
    throw JudgeError("cannot make an archive: " + printable_line(reason == nullptr ? "?" : reason));
  };
  require(archive_write_set_format_by_name(zip.get(), format.container.c_str()) == ARCHIVE_OK);
  if (!format.compression.empty()) {
    require(archive_write_add_filter_by_name(zip.get(), format.compression.c_str()) == ARCHIVE_OK);
  }
  archive_write_set_bytes_in_last_block(zip.get(), 1);
  require(archive_write_open(zip.get(), &bytes, nullptr, append_to_string, nullptr) == ARCHIVE_OK);
  for (const ZipEntry& entry : entries) {
    const std::unique_ptr<archive_entry, decltype(&archive_entry_free)> header(archive_entry_new(),
                                                                               archive_entry_free);
    const bool names_folder = entry.name.ends_with('/');
    archive_entry_set_pathname(header.get(), to_utf8(entry.name).c_str());
    archive_entry_set_filetype(header.get(), names_folder ? AE_IFDIR : AE_IFREG);
    archive_entry_set_perm(header.get(), entry.executable || names_folder ? 0755 : 0644);
    archive_entry_set_size(header.get(), static_cast<la_int64_t>(entry.contents.size()));
    require(archive_write_header(zip.get(), header.get()) >= ARCHIVE_WARN);
    entry.contents.for_each_piece([&](std::string_view piece) {
      require(archive_write_data(zip.get(), piece.data(), piece.size()) >= 0);
    });
  }
  require(archive_write_close(zip.get()) == ARCHIVE_OK);
  return bytes;
}

void write_zip(const fs::path& file, const std::vector<ZipEntry>& entries) {
  write_file(file, zip_bytes(entries));
}

}  // namespace nonet::archive
