#include "judge/lms/gradebook/canvas_feedback.hpp"

#include <map>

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

// The format that a file's name promises, if it is an archive that Nonet can write.
std::optional<archive::Format> archive_format(const std::string& name) {
  static const std::map<std::string, archive::Format> formats{{".zip", {}},
                                                              {".jar", {}},
                                                              {".7z", {"7zip"}},
                                                              {".tar", {"paxr"}},
                                                              {".tgz", {"paxr", "gzip"}},
                                                              {".tbz2", {"paxr", "bzip2"}},
                                                              {".txz", {"paxr", "xz"}},
                                                              {".gz", {"raw", "gzip"}},
                                                              {".bz2", {"raw", "bzip2"}},
                                                              {".xz", {"raw", "xz"}},
                                                              {".zst", {"raw", "zstd"}}};
  const auto found = formats.find(extension_of(name));
  if (found == formats.end()) return std::nullopt;
  archive::Format format = found->second;
  // Canvas may have numbered it, as hw.tar-1.gz.
  if (format.container == "raw" && extension_of(fs::path(name).stem()).starts_with(".tar")) {
    format.container = "paxr";
  }
  return format;
}

// How well a file of that name can hold feedback; 0 if it can't. Text that is named x.pdf won't
// open.
int suitability(const std::string& entry) {
  static const auto closed = split_blanks(
      ".rar .pdf .doc .docx .odt .pages .xls .xlsx .ppt .pptx .png .jpg .jpeg .gif .heic .mp4 .exe "
      ".class .ipynb");
  const std::string extension = extension_of(entry);
  if (entry.ends_with("_text.html") || entry.ends_with("_link.html")) return 0;
  if (!comment_mark(entry).empty()) return extension == ".h" || extension == ".hpp" ? 5 : 6;
  if (extension == ".zip") return 4;
  if (extension == ".txt" || extension == ".md") return 3;
  return archive_format(entry) ? 2 : contains(closed, extension) ? 0 : 1;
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

}  // namespace

std::string canvas_feedback_entry(const submission::Receipt& receipt) {
  const auto best = std::ranges::max_element(receipt.entries, {}, suitability);
  return best == receipt.entries.end() || suitability(*best) == 0 ? "" : *best;
}

// Canvas splits the name at each "_", and takes the first two numbers for the user and the file. It
// ignores the entry if the last part starts with "link". The other parts don't matter to it.
std::string canvas_upload_name(const std::string& entry, const std::string& user) {
  const size_t ids = entry.find("_" + user.substr(0, user.find('-')) + "_");
  std::string name;
  size_t done = 0;
  for (size_t end = entry.find('_'); end != std::string::npos; end = entry.find('_', done)) {
    const std::string part = entry.substr(done, end - done);
    name += (ids != std::string::npos && end <= ids && is_number(part) ? "n" : "") + part + "_";
    done = end + 1;
  }
  const std::string last = entry.substr(done);
  return name + (last.starts_with("link") ? "feedback-" : "") + last;
}

std::string canvas_contents(const std::string& entry, const StudentFeedback& feedback) {
  if (!comment_mark(entry).empty()) return source_with_feedback(entry, feedback);
  const auto format = archive_format(entry);
  if (!format) return feedback.text;
  std::vector<archive::ZipEntry> files = feedback.files();
  if (format->container == "raw") files.resize(1);
  return archive::archive_bytes(files, *format);
}

}  // namespace nonet::lms
