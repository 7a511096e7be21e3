#include "judge/base/os/blob.hpp"

namespace nonet {
namespace {

constexpr Bytes piece_size = kibibytes(128);

}  // namespace

// One of: bytes in memory; a file by path, opened only while it is read; a part of a nameless
// temporary file (a spool).
struct Blob::Source {
  std::string bytes;
  fs::path path;
  std::string stamp;  // of that file, when the blob was made
  std::shared_ptr<const Fd> spool;
  std::uint64_t offset = 0;
  std::uint64_t size = 0;

  ~Source() {
    if (spool) ::fallocate(spool->get(), FALLOC_FL_PUNCH_HOLE | FALLOC_FL_KEEP_SIZE, offset, size);
  }
};

Blob::Blob(std::string bytes) {
  auto source = std::make_shared<Source>();
  source->size = bytes.size();
  source->bytes = std::move(bytes);
  source_ = std::move(source);
}

Blob Blob::of_file(const fs::path& path) {
  auto source = std::make_shared<Source>();
  source->stamp = file_stamp(path);
  source->size = checked(::lseek(open_regular_file(path).get(), 0, SEEK_END), "seek");
  source->path = fs::absolute(path);
  Blob blob;
  blob.source_ = std::move(source);
  return blob;
}

Blob Blob::of_spool(std::shared_ptr<const Fd> spool, std::uint64_t offset, std::uint64_t size) {
  auto source = std::make_shared<Source>();
  source->spool = std::move(spool);
  source->offset = offset;
  source->size = size;
  Blob blob;
  blob.source_ = std::move(source);
  return blob;
}

std::uint64_t Blob::size() const { return source_ ? source_->size : 0; }

std::string Blob::head(size_t limit) const {
  std::string bytes;
  Reader reader(*this);
  while (bytes.size() < std::min<std::uint64_t>(limit, size())) {
    bytes += reader.next().substr(0, limit - bytes.size());
  }
  return bytes;
}

void Blob::for_each_piece(const std::function<void(std::string_view)>& use) const {
  Reader reader(*this);
  for (std::string_view piece = reader.next(); !piece.empty(); piece = reader.next()) use(piece);
}

std::string_view Blob::Reader::next() {
  if (done_ == blob_.size()) return {};
  const Source& source = *blob_.source_;
  if (!source.bytes.empty()) {
    done_ = source.size;
    return source.bytes;
  }
  const std::string name = source.spool ? "a temporary file" : to_text(source.path);
  if (!source.spool && !file_) {
    file_ = Fd(checked(::open(source.path.c_str(), O_RDONLY | O_CLOEXEC), "read " + name));
  }
  buffer_.resize(std::min(piece_size.count, source.size - done_));
  const ssize_t got = ::pread(source.spool ? source.spool->get() : file_.get(), buffer_.data(),
                              buffer_.size(), source.offset + done_);
  done_ += checked(got, "read " + name);
  // Otherwise, a result of the new bytes would be stored under the hash of the old ones.
  if (got == 0 || (!source.spool && file_stamp(source.path) != source.stamp)) {
    throw JudgeError(name +
                     " changed while it was in use; run this again, or rejudge in a contest");
  }
  return {buffer_.data(), static_cast<size_t>(got)};
}

}  // namespace nonet
