// What comes from an LMS: uploads, the names in a download, and sheets.

#include <set>

#include "judge/archive/writer.hpp"
#include "judge/base/text/text.hpp"
#include "judge/base/text/unicode.hpp"
#include "judge/lms/download/uploads.hpp"
#include "judge/lms/gradebook/gradebook.hpp"
#include "judge/submission/unpack/read.hpp"
#include "tests/fuzz/targets.hpp"

namespace nonet::fuzz {
namespace {

void require_safe(const submission::Submission& work) {
  std::set<std::string> names;
  for (const NamedBlob& file : work.files) {
    const std::string path = "/" + file.name + "/";
    require(!has_text(path, "//") && !has_text(path, "/../") && !has_text(path, "/./"),
            "a file's name stays inside its submission");
    require(names.insert(file.name).second, "no two files have one name");
  }
  const std::string said = for_staff(work.held.value_or(Refusal())) + join(work.repairs, " ");
  require(printable_line(said) == said, "what is said of a submission is printable");
}

}  // namespace

void upload_file(std::string_view bytes) {
  require_safe(submission::of_files("ada", {{"hw.zip", Blob(std::string(bytes))}}));
}

// Each line is an entry's name, and after a "|" its contents, in which "~" ends a line.
void download_entries(std::string_view bytes) {
  std::vector<archive::ZipEntry> entries;
  for (const std::string_view line : split_lines(bytes)) {
    const std::string name(line.substr(0, line.find('|')));
    if (name.empty() || name.ends_with('/') || has_text(name, std::string_view("\0", 1))) continue;
    const std::string contents(line.substr(std::min(line.size(), name.size() + 1)));
    entries.push_back({name, Blob(replace_all(contents, "~", "\n"))});
  }
  static const TemporaryFolder folder;
  const fs::path file = folder.path() / "class.zip";
  StagedFile(file, archive::zip_bytes(entries), StagedFile::Sync::none).commit();
  lms::Uploads found;
  try {
    found = lms::find_uploads({file}, {});
  } catch (const InputError&) {
    return;
  }
  std::set<std::string> ids;
  for (const submission::Upload& upload : found.uploads) {
    require(!upload.id.empty() && printable_line(upload.id) == upload.id, "an id can be shown");
    require(ids.insert(upload.id).second, "no two submissions have one id");
    require_safe(submission::read(upload));
  }
}

void saved_sheet(std::string_view bytes) {
  using submission::Lms;
  for (const Lms from : {Lms::canvas, Lms::moodle, Lms::blackboard, Lms::brightspace}) {
    const lms::Submitter submitter{"55", {from, {{"Bo Vantrell"}}}};
    lms::FilledSheet filled;
    try {
      const lms::Enrolment enrolment = lms::enrol(bytes, "s.csv", {submitter});
      const bool is_placed = std::ranges::any_of(
          enrolment.students, [](const lms::Student& one) { return one.submitter.has_value(); });
      require(is_placed == enrolment.unmatched.empty(), "work is a student's, or a stranger's");
      filled = lms::fill_sheet(bytes, {from, "s.csv", "", 100, {{submitter, 50}}, {}, true, true});
    } catch (const InputError&) {
      continue;
    }
    const std::string text = "\n" + to_utf8(filled.bytes);
    require(!has_text(text, "\r\n=") && !text.starts_with("\n="), "no row starts with a formula");
  }
}

}  // namespace nonet::fuzz
