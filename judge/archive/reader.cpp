#include "judge/archive/reader.hpp"

#include <archive.h>
#include <archive_entry.h>

#include "judge/archive/locale.hpp"
#include "judge/base/text/text.hpp"
#include "judge/base/text/unicode.hpp"

namespace nonet::archive {
namespace {

using namespace std::string_view_literals;

constexpr size_t block_size = 65536;
constexpr Bytes in_memory_limit = mebibytes(4);
constexpr std::string_view empty_zip = "PK\5\6";

bool starts_zip(std::string_view start) {
  return start.starts_with("PK\3\4") || start.starts_with("PK\7\x08") ||
         start.starts_with("PK00PK\3\4") || start.starts_with(empty_zip);
}

bool starts_tar(std::string_view start) {
  return start.size() >= start_size &&
         (start.substr(257, 6) == "ustar\0"sv || start.substr(257, 8) == "ustar  \0"sv);
}

int compression_of(std::string_view start) {
  if (start.starts_with("\x1F\x8B\x08")) return ARCHIVE_FILTER_GZIP;
  if (start.starts_with("BZh") && start.size() > 10 && start.substr(4, 6) == "1AY&SY") {
    return ARCHIVE_FILTER_BZIP2;
  }
  if (start.starts_with("\3757zXZ\0"sv)) return ARCHIVE_FILTER_XZ;
  if (start.starts_with("\x28\xB5\x2F\xFD")) return ARCHIVE_FILTER_ZSTD;
  return ARCHIVE_FILTER_NONE;
}

// Many programs write UTF-8 names and don't mark them so.
std::string decoded_name(std::string_view bytes, const std::string& encoding) {
  if (is_utf8(bytes)) return std::string(bytes);
  return decode(bytes, encoding.empty() ? "ibm-437" : encoding.c_str());
}

const char* or_unknown(const char* name) { return name == nullptr ? "?" : name; }

EntryHeader header_of(archive_entry* entry, const std::string& encoding) {
  EntryHeader header = header_named(or_unknown(archive_entry_pathname(entry)), encoding);
  const auto type = archive_entry_filetype(entry);
  if (const char* original = archive_entry_hardlink(entry); original != nullptr) {
    const EntryHeader target = header_named(original, encoding);
    header.kind = EntryHeader::Kind::hard_link;
    header.target = target.name;
    header.leads_outside |= target.leads_outside;
  } else if (type == AE_IFLNK) {
    header.kind = EntryHeader::Kind::link;
    header.target = decoded_name(or_unknown(archive_entry_symlink(entry)), encoding);
  } else if (type != AE_IFREG) {
    header.kind = type == AE_IFDIR ? EntryHeader::Kind::folder : EntryHeader::Kind::other;
  }
  header.executable = (archive_entry_perm(entry) & 0100) != 0;
  header.encrypted = archive_entry_is_encrypted(entry) != 0;
  if (archive_entry_size_is_set(entry) != 0) {
    header.size = Bytes{static_cast<std::uint64_t>(archive_entry_size(entry))};
  }
  return header;
}

}  // namespace

EntryHeader header_named(std::string_view name, const std::string& encoding) {
  // Some Windows programs write backslashes.
  const std::string written = replace_all(decoded_name(name, encoding), "\\", "/");
  EntryHeader header;
  header.was_utf8 = is_utf8(name);
  header.leads_outside = written.starts_with('/') || (written.size() > 2 && is_letter(written[0]) &&
                                                      written.compare(1, 2, ":/") == 0);
  for (const std::string_view part : split(written, '/')) {
    if (part == ".") continue;
    header.leads_outside |= part == "..";
    header.name.append(header.name.empty() ? "" : "/").append(part);
  }
  if (written.ends_with('/') || header.name.empty()) header.kind = EntryHeader::Kind::folder;
  return header;
}

bool starts_archive(std::string_view start) {
  return starts_zip(start) || starts_tar(start) || start.starts_with("7z\xBC\xAF\x27\x1C") ||
         start.starts_with("Rar!\x1A\x07") || compression_of(start) != ARCHIVE_FILTER_NONE;
}

bool is_archive(const Blob& contents) { return starts_archive(contents.head(start_size)); }

struct ArchiveReader::State {
  std::string name;
  ArchiveLimits limits;
  std::string bytes;
  Fd file;
  std::unique_ptr<::archive, decltype(&archive_read_free)> handle{nullptr, archive_read_free};
  std::string buffer = std::string(block_size, '\0');
  bool skips_without_unpacking = false;
  size_t entries = 0;
  std::uint64_t unpacked = 0;
  std::uint64_t unread = 0;  // of the current entry
  bool encrypted = false;
};

ArchiveReader::ArchiveReader(const fs::path& file, const ArchiveLimits& limits,
                             const std::string& name)
    : state_(std::make_unique<State>(State{name.empty() ? to_text(file) : name, limits})) {
  state_->file = open_regular_file(file);
  open(Blob::of_file(file).head(start_size));
}

ArchiveReader::ArchiveReader(const Blob& contents, std::string name, const ArchiveLimits& limits)
    : state_(std::make_unique<State>(State{std::move(name), limits})) {
  if (Bytes{contents.size()} <= in_memory_limit) {
    state_->bytes = contents.text();
  } else {
    state_->file = make_nameless_file();
    contents.for_each_piece([&](std::string_view piece) {
      write_all(state_->file.get(), piece, "write a temporary file (set TMPDIR)");
    });
    checked(::lseek(state_->file.get(), 0, SEEK_SET), "seek");
  }
  open(contents.head(start_size));
}

ArchiveReader::~ArchiveReader() = default;

void ArchiveReader::open(std::string_view start) {
  if (start.starts_with(empty_zip)) return;
  if (!starts_archive(start)) fail("it is not a zip, tar, 7z or RAR archive; make it one of those");
  const Utf8Locale locale;
  state_->handle.reset(archive_read_new());
  ::archive* handle = state_->handle.get();
  const int compression = compression_of(start);
  if (compression != ARCHIVE_FILTER_NONE) {
    // Allow exactly one decompressor. libarchive would chain several, and their ratios multiply.
    if (archive_read_append_filter(handle, compression) != ARCHIVE_OK) fail_as_damaged();
    archive_read_support_format_tar(handle);
    archive_read_support_format_raw(handle);
  } else if (starts_zip(start)) {
    // Read the directory at the zip's end, so that an incomplete download is noticed.
    archive_read_support_format_zip_seekable(handle);
  } else if (starts_tar(start)) {
    archive_read_support_format_tar(handle);
  } else {
    archive_read_support_format_7zip(handle);
    archive_read_support_format_rar(handle);
    archive_read_support_format_rar5(handle);
  }
  state_->skips_without_unpacking =
      compression == ARCHIVE_FILTER_NONE && (starts_zip(start) || starts_tar(start));
  const int status =
      state_->file ? archive_read_open_fd(handle, state_->file.get(), block_size)
                   : archive_read_open_memory(handle, state_->bytes.data(), state_->bytes.size());
  if (status != ARCHIVE_OK) fail_as_damaged();
}

std::optional<EntryHeader> ArchiveReader::next(const std::string& encoding) {
  if (!state_->handle) return std::nullopt;
  if (!state_->skips_without_unpacking) count_unpacked(state_->unread);
  const Utf8Locale locale;
  archive_entry* entry = nullptr;
  state_->encrypted = false;
  const int status = archive_read_next_header(state_->handle.get(), &entry);
  if (status == ARCHIVE_EOF) return std::nullopt;
  if (status != ARCHIVE_OK && status != ARCHIVE_WARN) fail_as_damaged();
  if (++state_->entries > state_->limits.entries) {
    fail("it holds more than " + count_of(state_->limits.entries, "file") +
         "; leave out what is not needed");
  }
  if (archive_filter_code(state_->handle.get(), 0) != ARCHIVE_FILTER_NONE) {
    // A tar's headers count too: they alone can decompress to gigabytes.
    const auto passed = static_cast<std::uint64_t>(archive_filter_bytes(state_->handle.get(), 0));
    if (passed > state_->unpacked) count_unpacked(passed - state_->unpacked);
  }
  const bool is_raw = archive_format(state_->handle.get()) == ARCHIVE_FORMAT_RAW;
  EntryHeader header = is_raw ? EntryHeader() : header_of(entry, encoding);
  state_->unread = header.size.value_or(Bytes()).count;
  state_->encrypted = header.encrypted;
  return header;
}

std::string_view ArchiveReader::read() {
  if (state_->encrypted) fail_as_damaged();
  const Utf8Locale locale;
  const la_ssize_t got =
      archive_read_data(state_->handle.get(), state_->buffer.data(), state_->buffer.size());
  if (got < 0) fail_as_damaged();
  const auto size = static_cast<size_t>(got);
  count_unpacked(size);
  state_->unread -= std::min<std::uint64_t>(state_->unread, size);
  return {state_->buffer.data(), size};
}

Bytes ArchiveReader::unpacked() const { return {state_->unpacked}; }

void ArchiveReader::count_unpacked(std::uint64_t size) {
  if (size > state_->limits.size.count - state_->unpacked) {
    fail("it unpacks to more than " + to_text(state_->limits.size) +
         "; leave out what is not needed");
  }
  state_->unpacked += size;
}

void ArchiveReader::fail(const std::string& what) const {
  throw InputError(state_->name + ": " + what);
}

void ArchiveReader::fail_as_damaged() const {
  const char* reason = archive_error_string(state_->handle.get());
  const std::string why = reason == nullptr ? "it ends too soon" : printable_line(trim(reason));
  if (state_->encrypted || has_text(lower(why), "encrypt")) {
    fail("the archive is encrypted; get a copy that has no password");
  }
  if (has_text(lower(why), "unsupported")) {
    fail("the archive can't be read (" + why + "); unpack it with another program");
  }
  fail("the archive is damaged or cut short (" + why + "); get another copy");
}

}  // namespace nonet::archive
