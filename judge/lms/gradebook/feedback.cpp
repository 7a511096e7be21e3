#include "judge/lms/gradebook/feedback.hpp"

#include "judge/base/text/unicode.hpp"
#include "judge/lms/download/download.hpp"

namespace nonet::lms {
namespace {

std::string extension_of(const fs::path& name) { return lower(name.extension().native()); }

// What starts a comment in a file of that name, or nothing.
std::string comment_mark(const std::string& name) {
  static const std::vector<std::pair<std::string, std::string_view>> marks{
      {"//", ".c .h .cc .cpp .cxx .c++ .hh .hpp .java .kt .scala .cs .rs .go .js .ts .pas .swift"},
      {"#", ".py .rb .sh .pl .jl"},
      {"--", ".hs .lua"}};
  for (const auto& [mark, extensions] : marks) {
    if (contains(split_blanks(extensions), extension_of(name))) return mark;
  }
  return "";
}

bool is_named_as_archive(const std::string& name) {
  return contains(split_blanks(".zip .jar .7z .rar .tar .gz .tgz .bz2 .xz .zst"),
                  extension_of(name));
}

// The submitted file whose name the feedback must have for Canvas. Empty for a text entry or a
// link.
std::string canvas_feedback_name(const submission::Receipt& receipt) {
  const auto suitability = [](const std::string& entry) {
    const std::string extension = extension_of(entry);
    if (entry.ends_with("_text.html") || entry.ends_with("_link.html")) return 0;
    if (!comment_mark(entry).empty()) return extension == ".h" || extension == ".hpp" ? 5 : 6;
    if (extension == ".zip") return 4;
    return extension == ".txt" || extension == ".md" ? 3 : is_named_as_archive(entry) ? 2 : 1;
  };
  const auto best = std::ranges::max_element(receipt.entries, {}, suitability);
  return best == receipt.entries.end() || suitability(*best) == 0 ? "" : *best;
}

// The feedback comes last, so that the source's line numbers do not change.
std::string source_with_feedback(const std::string& entry, const StudentFeedback& feedback) {
  std::string text;
  size_t longest = 0;
  for (const NamedBlob& source : feedback.sources) {
    const std::string stem = fs::path(source.name).stem();
    if (extension_of(source.name) != extension_of(entry) || has_text(source.name, "/")) continue;
    const size_t length = has_text(entry, "_" + stem) ? stem.size() + 1 : 1;
    if (length <= longest) continue;
    longest = length;
    text = source.contents.text();
  }
  const std::string mark = comment_mark(entry);
  text += (text.empty()           ? ""
           : text.ends_with('\n') ? "\n"
                                  : "\n\n") +
          mark + " ===== Feedback =====\n";
  // Java reads its Unicode escapes even in a comment.
  const std::string lines = replace_all(printable(feedback.text), "\\u", "\\ u");
  for (const std::string_view line : split_lines(lines)) {
    text.append(mark).append(line.empty() ? "" : " ").append(line).append("\n");
  }
  return text + mark + "\n";
}

std::vector<archive::ZipEntry> feedback_files(const std::string& prefix,
                                              const StudentFeedback& feedback) {
  std::vector<archive::ZipEntry> files{{prefix + "feedback.txt", Blob(feedback.text)}};
  if (!feedback.html.empty()) files.push_back({prefix + "feedback.html", Blob(feedback.html)});
  return files;
}

std::string canvas_contents(const std::string& entry, const StudentFeedback& feedback) {
  if (!comment_mark(entry).empty()) return source_with_feedback(entry, feedback);
  return is_named_as_archive(entry) ? archive::zip_bytes(feedback_files("", feedback))
                                    : feedback.text;
}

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

// What the feedback's name must be, or start with; empty if the LMS could not route it.
std::string feedback_address(Lms lms, const submission::Receipt& receipt) {
  if (receipt.lms != lms) return "";
  const std::string address =
      lms == Lms::canvas ? canvas_feedback_name(receipt) : moodle_prefix(receipt);
  return address.find('/') < address.size() - 1 ? "" : address;
}

}  // namespace

std::vector<archive::ZipEntry> feedback_entries(Lms lms, const std::vector<StudentGrade>& marks) {
  if (lms != Lms::canvas && lms != Lms::moodle) {
    throw InputError("only Canvas and Moodle take a zip of feedback; leave out --feedback");
  }
  std::vector<archive::ZipEntry> entries;
  for (const StudentGrade& mark : marks) {
    const std::string address = feedback_address(lms, mark.submitter.receipt);
    if (address.empty()) continue;
    const StudentFeedback feedback = mark.feedback();
    if (lms == Lms::canvas) {
      entries.push_back({address, Blob(canvas_contents(address, feedback))});
    } else {
      std::ranges::move(feedback_files(address, feedback), std::back_inserter(entries));
    }
  }
  if (entries.empty()) {
    throw InputError(lms_name(lms) +
                     " finds each student by the file names in its own download, and none " +
                     "of this work came from one; grade the download, or leave out --feedback");
  }
  return entries;
}

Words without_feedback(Lms lms, const std::vector<StudentGrade>& marks) {
  Words ids;
  for (const StudentGrade& mark : marks) {
    if (feedback_address(lms, mark.submitter.receipt).empty()) ids.push_back(mark.submitter.id);
  }
  return ids;
}

}  // namespace nonet::lms
