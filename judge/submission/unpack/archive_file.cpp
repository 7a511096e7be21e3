#include "judge/submission/unpack/archive_file.hpp"

#include <map>

#include "judge/base/os/interrupt.hpp"

namespace nonet::submission {

// What one student's part of the archive has taken so far.
struct ArchiveFile::StudentUsage {
  FileNode* work = nullptr;
  std::uint64_t text = 0;
  std::uint64_t archives = 0;
};

namespace {

constexpr size_t damaged_entry_limit = 20;

// Junk is not read now, so it gets the means to be read later.
void gather_nodes(FileNode& node, std::vector<FileNode*>& nodes,
                  const std::shared_ptr<const ArchiveFile>& archive) {
  if (node.kind == FileNode::Kind::junk) {
    node.archive = archive;
  } else {
    nodes.push_back(&node);
  }
  for (FileNode& child : node.children) gather_nodes(child, nodes, archive);
}

}  // namespace

ArchiveFile::ArchiveFile(FileNode file, std::string shown, Holds holds)
    : file_(std::move(file)), shown_(std::move(shown)), holds_(holds) {}

std::unique_ptr<archive::ArchiveReader> ArchiveFile::open() const {
  const archive::ArchiveLimits limits =
      holds_ == Holds::a_class ? class_limits
                               : archive::ArchiveLimits{unpacked_limit, archive_entry_limit};
  if (file_.path.empty())
    return std::make_unique<archive::ArchiveReader>(file_.contents, shown_, limits);
  return std::make_unique<archive::ArchiveReader>(file_.path, limits, shown_);
}

FileNode ArchiveFile::list(const std::string& encoding) {
  const auto reader = open();
  std::vector<FileNode> nodes;
  while (const std::optional<archive::EntryHeader> header = reader->next(encoding)) {
    has_legacy_names_ = has_legacy_names_ || !header->was_utf8;
    if (++entries_ % 256 == 0) throw_if_interrupted();
    if (header->encrypted) reader->read();  // throws the "is encrypted" error
    // tar writes a file that it was given twice as a link to itself.
    if (header->kind == archive::EntryHeader::Kind::hard_link && header->target == header->name)
      continue;
    FileNode& node = nodes.emplace_back(node_of(*header));
    node.entry = entries_;
    if (node.name.empty() && node.kind == FileNode::Kind::file)
      node.name = fs::path(file_.name).stem();
  }
  unpacked_ = reader->unpacked();
  return tree_of(std::move(nodes),
                 2 * (holds_ == Holds::a_class ? class_limits.entries : archive_entry_limit));
}

void ArchiveFile::fill(const std::vector<FileNode*>& works) {
  const auto unread = std::make_shared<const ArchiveFile>(file_, shown_, holds_);
  std::vector<StudentUsage> usages(works.size());
  std::map<size_t, std::pair<FileNode*, StudentUsage*>> wanted;
  for (size_t index = 0; index < works.size(); ++index) {
    usages[index].work = works[index];
    std::vector<FileNode*> nodes;
    gather_nodes(*works[index], nodes, unread);
    if (nodes.size() > file_count_limit + 1) works[index]->refuse(too_many_files());
    for (FileNode* node : nodes) {
      if (node->kind == FileNode::Kind::file) wanted[node->entry] = {node, &usages[index]};
    }
  }
  auto reader = open();
  size_t place = 0;
  size_t damaged = 0;
  for (const auto& [entry, target] : wanted) {
    const auto [node, usage] = target;
    if (usage->work->kind == FileNode::Kind::refused) continue;
    for (; place < entry; ++place) {
      if (place % 256 == 255) throw_if_interrupted();
      if (!reader->next()) reader->fail("it changed while it was being read; run this again");
    }
    try {
      take(*reader, *node, *usage);
    } catch (const InputError& error) {
      if (holds_ == Holds::one_submission || ++damaged > damaged_entry_limit) throw;
      node->refuse(refusal_of(error));
      reader = open();
      place = 0;
    }
  }
  unpacked_ = std::max(unpacked_, reader->unpacked());
}

void ArchiveFile::fill_again(const std::vector<FileNode*>& nodes) const {
  FileNode work{"", FileNode::Kind::folder};
  for (FileNode* node : nodes) work.children.push_back(std::move(*node));
  ArchiveFile(file_, shown_, holds_).fill({&work});
  if (work.kind == FileNode::Kind::refused) throw Refused(work.fault);
  for (size_t at = 0; at < nodes.size(); ++at) *nodes[at] = std::move(work.children[at]);
}

void ArchiveFile::take(archive::ArchiveReader& reader, FileNode& node, StudentUsage& usage) {
  std::string bytes(reader.read());
  const Content content = content_of(node.name, bytes);
  const bool is_metadata = &node == usage.work && node.name == gradescope_metadata;
  const bool is_text = content == Content::text && !is_metadata;
  const Bytes limit = is_metadata ? class_limits.size
                      : is_text   ? source_file_limit
                                  : unpacked_limit;
  node.kind = FileNode::Kind::unread;
  if (content == Content::other || (is_text && node.claimed > limit)) return;

  const bool in_memory = is_text && holds_ == Holds::one_submission;
  const std::uint64_t start = spooled_;
  std::uint64_t size = bytes.size();
  if (!in_memory) spool(bytes);
  while (std::max(Bytes{size}, node.claimed) <= limit) {
    const std::string_view piece = reader.read();
    if (piece.empty()) break;
    size += piece.size();
    if (in_memory) {
      bytes += piece;
    } else {
      spool(piece);
    }
  }
  if (!is_metadata) (is_text ? usage.text : usage.archives) += std::max(size, node.claimed.count);
  if (Bytes{usage.text} > submission_limit) return usage.work->refuse(too_much_text());
  if (Bytes{usage.archives} > unpacked_limit) {
    return usage.work->refuse({Refusal::Code::too_large,
                               "its archives come to more than " + to_text(unpacked_limit),
                               "remove what is not source code"});
  }
  if (Bytes{size} > limit) return;
  node.kind = FileNode::Kind::file;
  node.contents = in_memory ? Blob(std::move(bytes)) : Blob::of_spool(spool_, start, size);
}

void ArchiveFile::spool(std::string_view bytes) {
  if (!spool_) spool_ = std::make_shared<Fd>(make_nameless_file());
  write_all(spool_->get(), bytes, "write a temporary file (set TMPDIR)");
  spooled_ += bytes.size();
}

}  // namespace nonet::submission
