#include "judge/lms/download/attempts.hpp"

#include <set>

#include <fmt/format.h>

namespace nonet::lms {

submission::Upload deferred_upload(const std::string& id, submission::RawSubmission work,
                                   const fs::path& source) {
  submission::Upload upload{id, {}, false};
  for (const FileNode& node : work.nodes) {
    if (!node.path.empty()) upload.paths.push_back(node.path);
  }
  if (upload.paths.empty()) upload.paths = {source};
  upload.open = [id, shared = std::make_shared<const submission::RawSubmission>(std::move(work))] {
    return submission::collect(id, *shared);
  };
  return upload;
}

void Attempts::add(DownloadEntries parts, const fs::path& source) {
  std::ranges::stable_sort(parts, {}, &DownloadEntry::order);
  std::map<std::string, std::set<std::string>> people;
  for (const DownloadEntry& part : parts) people[part.id].insert(part.person);
  for (DownloadEntry& part : parts) {
    if (people[part.id].size() > 1) part.id += "-" + part.person;
    std::vector<Attempt>& attempts = by_student_[{part.id, part.receipt.lms}];
    auto attempt = std::ranges::find_if(attempts, [&](const Attempt& one) {
      return one.source == source && one.label == part.attempt;
    });
    if (attempt == attempts.end()) attempt = attempts.insert(attempt, {source, part.attempt});
    attempt->parts.push_back(std::move(part));
  }
}

submission::Upload Attempts::upload_of(Attempt attempt, size_t count) const {
  Receipt receipt = attempt.parts.front().receipt;
  receipt.entries.clear();
  receipt.attempts = count;
  for (submission::Person& person : receipt.people) person.name = as_id(person.name);
  const bool has_work = !std::ranges::all_of(attempt.parts, &DownloadEntry::is_fallback);
  submission::RawSubmission work{.from_canvas = receipt.lms == Lms::canvas, .encoding = encoding_};
  if (count > 1) work.repairs.push_back(fmt::format("took the latest of {} attempts", count));
  for (DownloadEntry& part : attempt.parts) {
    if (!part.node || (part.is_fallback && has_work)) continue;
    const std::string& entry = receipt.entries.emplace_back(part.receipt.entries.front());
    if (!part.node->name.empty() && part.node->name != entry) {
      work.repairs.push_back(fmt::format("removed what {} added to the name of {}",
                                         lms_name(receipt.lms), as_id(part.node->name)));
    }
    work.nodes.push_back(std::move(*part.node));
  }
  if (work.nodes.empty()) {
    work.nodes.emplace_back().refuse(
        {Refusal::Code::no_source, "its latest attempt has no files",
         "read the text and comments in " + as_id(attempt.parts.front().receipt.entries.front())});
  }
  submission::Upload upload =
      deferred_upload(as_id(attempt.parts.front().id), std::move(work), attempt.source);
  upload.receipt = std::move(receipt);
  return upload;
}

void Attempts::move_into(Uploads& found) {
  size_t untimed = 0;
  for (auto& [student, attempts] : by_student_) {
    // Of two that are equally old, the one in the later source counts.
    const auto upload_order = [](const Attempt& one) { return one.parts.back().order; };
    std::ranges::stable_sort(attempts, {}, upload_order);
    std::set<std::int64_t> upload_orders;
    for (const Attempt& attempt : attempts) upload_orders.insert(upload_order(attempt));
    if (attempts.size() > 1 && upload_order(attempts.back()) == 0) ++untimed;
    found.uploads.push_back(upload_of(std::move(attempts.back()), upload_orders.size()));
  }
  by_student_.clear();
  if (untimed == 0) return;
  found.notes.push_back("for " + count_of(untimed, "student") +
                        " in several downloads that have no times, the download that was named "
                        "last is taken to be the latest");
}

}  // namespace nonet::lms
