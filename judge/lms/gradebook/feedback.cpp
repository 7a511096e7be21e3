#include "judge/lms/gradebook/feedback.hpp"

#include "judge/lms/download/download.hpp"
#include "judge/lms/gradebook/canvas_feedback.hpp"

namespace nonet::lms {
namespace {

// A folder's name is used as it is; a file's is cut after the part that Moodle added.
std::string moodle_prefix(const submission::Receipt& receipt) {
  constexpr std::string_view mark = "_assignsubmission_";
  if (receipt.entries.empty()) return "";
  const std::string& entry = receipt.entries.front();
  const size_t at = entry.find(mark);
  if (at == std::string::npos) return "";
  const size_t file = entry.find('_', at + mark.size());
  return file == std::string::npos || file + 1 == entry.size() ? entry + "/"
                                                               : entry.substr(0, file + 1);
}

// Moodle takes the number in a name for a participant's. A team's download has the group's number,
// which would lead to some other student, so each member gets a folder of their own.
Words moodle_addresses(const StudentGrade& mark) {
  const auto& owners = mark.owners;
  if (!owners || (owners->size() == 1 && owners->front().student_id == mark.submitter.id)) {
    return {moodle_prefix(mark.submitter.receipt)};
  }
  return mapped(*owners, [](const submission::Person& owner) {
    std::string name = as_id(owner.name);
    std::ranges::replace_if(
        name,
        [](char c) {
          return has_text("_/\\.", {&c, 1});
        },
        ' ');
    return name + "_" + owner.student_id + "_assignsubmission_file/";
  });
}

// For Canvas, the entry that the feedback replaces; for Moodle, what its names start with. None if
// the LMS could not route it.
Words feedback_addresses(Lms lms, const StudentGrade& mark) {
  const submission::Receipt& receipt = mark.submitter.receipt;
  if (receipt.lms != lms) return {};
  Words addresses =
      lms == Lms::canvas ? Words{canvas_feedback_entry(receipt)} : moodle_addresses(mark);
  std::erase_if(addresses, [](const std::string& address) {
    return address.empty() || address.find('/') < address.size() - 1;
  });
  return addresses;
}

}  // namespace

std::vector<archive::ZipEntry> feedback_entries(Lms lms, const std::vector<StudentGrade>& marks) {
  if (lms != Lms::canvas && lms != Lms::moodle) {
    throw InputError("only Canvas and Moodle take a zip of feedback; leave out --feedback");
  }
  std::vector<archive::ZipEntry> entries;
  for (const StudentGrade& mark : marks) {
    for (const std::string& address : feedback_addresses(lms, mark)) {
      if (lms == Lms::canvas) {
        const Blob contents(canvas_contents(address, mark.feedback()));
        entries.push_back({canvas_upload_name(address, mark.submitter.id), contents});
      } else {
        std::ranges::move(mark.feedback().files(address), std::back_inserter(entries));
      }
    }
  }
  if (entries.empty()) {
    throw InputError(lms_name(lms) +
                     " finds each student by the file names in its own download, and none " +
                     "of this work has a name there that can take feedback; grade the download, or "
                     "leave out --feedback");
  }
  return entries;
}

Words without_feedback(Lms lms, const std::vector<StudentGrade>& marks) {
  Words ids;
  for (const StudentGrade& mark : marks) {
    if (feedback_addresses(lms, mark).empty()) ids.push_back(mark.submitter.id);
  }
  return ids;
}

}  // namespace nonet::lms
