#include "judge/course/intake/import_work.hpp"

#include "judge/base/formats/json_fields.hpp"
#include "judge/base/os/interrupt.hpp"
#include "judge/lms/download/download.hpp"
#include "judge/submission/repair/encodings.hpp"

namespace nonet::course {
namespace {

std::string bundle_of(const submission::Submission& submission) {
  Hasher bundle;
  bundle.add(submission.files);
  // If there are text files, adding or removing a binary file does not make a new version.
  if (submission.files.empty()) bundle.add(wire::encode(submission.other_files));
  return to_text(bundle.finish());
}

std::string hash_as_sent(const submission::Submission& submission) {
  if (submission.files.empty()) return "";
  Words hashes = mapped(submission.files, [](const NamedBlob& file) {
    return to_text(Hasher().add(file.contents).finish());
  });
  std::ranges::sort(hashes);
  return to_text(Hasher().add(hashes).finish());
}

}  // namespace

bool Shard::has(const std::string& id) const {
  if (count == 0) return true;
  std::uint64_t value = 0;
  for (const std::uint8_t byte : Hasher().add(id).finish()) value = (value << 8 | byte) % count;
  return value + 1 == number;
}

bool import_work(CourseStore& store, StoredSubmission work, const std::vector<NamedBlob>& files,
                 const SheetTimes& times) {
  const std::vector<StoredSubmission> stored = store.versions(work.id);
  work.version = stored.size() + 1;
  if (!stored.empty()) {
    const StoredSubmission& last = stored.back();
    if (lms::is_later(last.receipt, work.receipt)) return false;
    if (times.contains(work.id)) work.earlier_time = times.at(work.id);
    // The same bytes in another encoding are not a new attempt, so the roster's time still counts.
    if (!work.as_sent.empty() && last.as_sent == work.as_sent) {
      work.earlier_time = last.earlier_time;
    }
    if (last.bundle == work.bundle) {
      work.earlier_time = last.earlier_time;
      // If the same files come again outside a download, keep what the LMS said about them.
      const bool is_clone = work.receipt.commit || !work.receipt.time_fault.empty();
      const bool has_own_time = is_clone && last.receipt.lms == submission::Lms::none;
      if (work.receipt.lms == submission::Lms::none && !has_own_time) {
        work.receipt = last.receipt;
        if (work.receipt.lms == submission::Lms::none) work.receipt.time_fault.clear();
      }
      if (as_json(last) == as_json(work)) return true;
      if (!lms::is_later(work.receipt, last.receipt)) work.version = last.version;
    }
  }
  store.add_files(work.bundle, files);
  store.save(work);
  return true;
}

StoredSubmission prepare_for_store(submission::Submission& read, const submission::Receipt& receipt,
                                   const std::string& encoding) {
  const std::string as_sent = hash_as_sent(read);
  submission::convert_to_utf8(read, encoding);
  return {.id = read.id,
          .bundle = bundle_of(read),
          .receipt = receipt,
          .other_files = read.other_files,
          .repairs = read.repairs,
          .held = read.held ? for_staff(*read.held) : "",
          .as_sent = as_sent};
}

std::string older_warning(const Words& ids) {
  return "this download is older than the work already here, which is kept, for: " + list_of(ids);
}

ImportResult import_work(CourseStore& store, std::span<const submission::Upload> uploads,
                         const Shard& shard, const std::string& encoding) {
  ImportResult imported;
  submission::LegacyText legacy;
  const SheetTimes times = sheet_times(store);
  Hasher all;
  size_t taken = 0;
  store.in_transaction([&] {
    for (const submission::Upload& upload : uploads) {
      throw_if_interrupted();
      submission::Submission read = submission::read(upload);
      if (encoding.empty()) legacy.add(read);
      StoredSubmission work = prepare_for_store(read, upload.receipt, encoding);
      work.id = upload.id;
      all.add(work.id).add(work.bundle).add(work.receipt.time);
      if (!shard.has(upload.id)) continue;
      ++taken;
      if (!import_work(store, std::move(work), read.files, times))
        imported.older.push_back(upload.id);
    }
  });
  legacy.warn();
  imported.uploads = to_text(all.finish());
  imported.kept = store.latest_work().size() - taken;
  return imported;
}

}  // namespace nonet::course
