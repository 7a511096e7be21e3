#include "judge/archive/unpack.hpp"

#include "judge/base/os/interrupt.hpp"
#include "judge/base/text/unicode.hpp"

namespace nonet::archive {
namespace {

void unpack_file(ArchiveReader& reader, const EntryHeader& header, const fs::path& path) {
  // Of two entries with one name the later counts, as it does for tar.
  ::unlink(path.c_str());
  const Fd file(::open(path.c_str(), O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC,
                       header.executable ? 0777 : 0666));
  if (!file) throw fs::filesystem_error("", std::error_code(errno, std::generic_category()));
  const std::string action = "write " + to_text(path);
  for (std::string_view piece = reader.read(); !piece.empty(); piece = reader.read()) {
    write_all(file.get(), piece, action);
  }
}

// Runs `action`, which makes the entry. It can fail through the archive's fault, or the disk's.
void make_entry(const ArchiveReader& reader, const EntryHeader& header,
                const std::function<void()>& action) {
  try {
    action();
  } catch (const fs::filesystem_error& error) {
    const std::string what = in_quotes(header.name) + ": " + error.code().message();
    const int number = error.code().value();
    if (number == ENOSPC || number == EDQUOT) throw JudgeError("cannot unpack " + what);
    reader.fail("cannot unpack " + what + "; make the archive again");
  }
}

[[noreturn]] void refuse_as_outside(const ArchiveReader& reader, const EntryHeader& header) {
  reader.fail(in_quotes(header.name) + " leads outside the archive; make it again without that");
}

}  // namespace

void unpack(const fs::path& file, const fs::path& folder, const ArchiveLimits& limits) {
  ArchiveReader reader(file, limits);
  std::vector<EntryHeader> links;
  while (std::optional<EntryHeader> header = reader.next()) {
    throw_if_interrupted();
    if (header->leads_outside) refuse_as_outside(reader, *header);
    if (header->size > limits.size) {
      reader.fail("it unpacks to more than " + to_text(limits.size) + "; make it smaller");
    }
    if (header->name.empty() && header->kind == EntryHeader::Kind::file) header->name = file.stem();
    const fs::path path = folder / header->name;
    make_entry(reader, *header, [&] {
      fs::create_directories(header->kind == EntryHeader::Kind::folder ? path : path.parent_path());
      switch (header->kind) {
        case EntryHeader::Kind::folder: break;
        case EntryHeader::Kind::file: unpack_file(reader, *header, path); break;
        case EntryHeader::Kind::hard_link:
          fs::create_hard_link(folder / header->target, path);
          break;
        case EntryHeader::Kind::link: links.push_back(*header); break;
        case EntryHeader::Kind::other:
          reader.fail(in_quotes(header->name) + " is not an ordinary file; leave it out");
      }
    });
  }
  // Links come last, so that nothing is written through one. Their targets can be checked only when
  // all of them exist.
  for (const EntryHeader& link : links) {
    make_entry(reader, link, [&] { fs::create_symlink(link.target, folder / link.name); });
  }
  for (const EntryHeader& link : links) {
    const fs::path path = folder / link.name;
    if (link.target.starts_with('/') || !is_within(path.parent_path() / link.target, folder)) {
      for (const EntryHeader& made : links) fs::remove(folder / made.name);
      refuse_as_outside(reader, link);
    }
  }
}

}  // namespace nonet::archive
