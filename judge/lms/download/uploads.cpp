#include "judge/lms/download/uploads.hpp"

#include "judge/base/text/encoding.hpp"
#include "judge/base/text/unicode.hpp"
#include "judge/lms/download/attempts.hpp"
#include "judge/lms/download/blackboard.hpp"
#include "judge/lms/download/brightspace.hpp"
#include "judge/lms/download/canvas.hpp"
#include "judge/lms/download/class_entries.hpp"
#include "judge/lms/download/gradescope.hpp"
#include "judge/lms/download/moodle.hpp"
#include "judge/submission/repair/repairs.hpp"
#include "judge/submission/unpack/archive_file.hpp"

namespace nonet::lms {
namespace {

// What an LMS adds to a download, and the sheets that people keep beside one.
bool is_lms_extra(const FileNode& entry) {
  static const auto sheets = split_blanks(".csv .tsv .xls .xlsx .ods");
  return entry.name == "index.html" || entry.name == submission::gradescope_metadata ||
         contains(sheets, lower(fs::path(entry.name).extension().native()));
}

class UploadFinder {
 public:
  explicit UploadFinder(const FindOptions& options)
      : options_(options), attempts_(options.encoding) {}

  void add_class(const FileNode& source, const std::vector<fs::path>& ours) {
    add(class_entries(source, ours, options_, found_.legacy_archives), source.path);
  }

  // `source` is empty for files that the user named one by one.
  void add(std::vector<FileNode> entries, const fs::path& source) {
    std::erase_if(entries, [&](const FileNode& entry) {
      return !entry.path.empty() &&
             !seen_.insert(fs::absolute(entry.path).lexically_normal()).second;
    });
    for (FileNode& entry : entries) {
      if (is_utf8(entry.name)) continue;
      found_.legacy_names.push_back("the name " + as_id(entry.name));
      if (!options_.encoding.empty()) entry.name = to_utf8(entry.name, options_.encoding);
    }
    DownloadEntries parts;
    take_gradescope(entries, parts, found_.notes);
    take_moodle(entries, parts);
    take_blackboard(entries, parts);
    take_brightspace(entries, parts, options_.brightspace_pattern);
    // One file's name is not enough to recognise a Canvas download.
    if (parts.empty() && (!source.empty() || entries.size() > 1)) take_canvas(entries, parts);
    const bool is_download = !parts.empty();
    attempts_.add(std::move(parts), source);
    if (!source.empty()) warn_of_misreading(entries, source);
    for (FileNode& entry : entries) {
      if (entry.kind == FileNode::Kind::junk || (is_download && is_lms_extra(entry)) ||
          (!source.empty() && entry.kind != FileNode::Kind::refused &&
           submission::is_junk(entry.name))) {
        found_.ignored.push_back(as_id(entry.name));
      } else {
        add_plain(std::move(entry), source);
      }
    }
  }

  Uploads finish() {
    attempts_.move_into(found_);
    make_ids_distinct();
    std::ranges::sort(found_.uploads, {}, &submission::Upload::id);
    return std::move(found_);
  }

 private:
  void add_plain(FileNode entry, const fs::path& source) {
    const std::string id = submission::natural_id(entry);
    const fs::path place = entry.path.empty() ? source / entry.name : entry.path;
    longer_ids_.push_back({as_id(entry.name), as_id(place.native())});
    if (!entry.path.empty()) {
      found_.uploads.push_back({id, {entry.path}, source.empty()});
      found_.uploads.back().encoding = options_.encoding;
      return;
    }
    const bool is_clone = entry.child(".git") != nullptr;
    if (entry.kind == FileNode::Kind::folder) entry.name.clear();
    submission::RawSubmission work{.encoding = options_.encoding};
    work.nodes.push_back(std::move(entry));
    found_.uploads.push_back(deferred_upload(id, std::move(work), source));
    if (!is_clone) return;
    found_.uploads.back().receipt.time_fault =
        "its git history is inside an archive; unpack the class, and grade the folder";
  }

  void warn_of_misreading(const std::vector<FileNode>& entries, const fs::path& source) {
    for (const FileNode& entry : entries) {
      const std::string start = entry.name.substr(0, entry.name.find(" - "));
      if (start == entry.name || !is_number(replace_all(start, "-", "")) || !has_text(start, "-")) {
        continue;
      }
      found_.notes.push_back(as_id(entry.name) + " looks like Brightspace's, but does not fit \"" +
                             as_id(options_.brightspace_pattern) + "\"; set your site's pattern");
      break;
    }
    if (!is_folder(source) && looks_like_one_program(entries)) {
      found_.notes.push_back(to_text(source) + " is read as a class, with a submission in each " +
                             "entry; if it is one student's work, name a folder that holds it");
    }
  }

  // ada.c and ada.py are both "ada". Ids that clash become whole file names, or paths if those
  // clash too. An id from an LMS is not replaced.
  void make_ids_distinct() {
    std::vector<submission::Upload>& uploads = found_.uploads;
    const Words before = mapped(uploads, &submission::Upload::id);
    for (const size_t choice : {0, 1}) {
      std::map<std::string, int> uses;
      for (const submission::Upload& upload : uploads) ++uses[upload.id];
      for (size_t index = 0; index < longer_ids_.size(); ++index) {
        submission::Upload& upload = uploads[index];
        if (uses[upload.id] > 1 || upload.id.empty()) upload.id = longer_ids_[index][choice];
      }
    }
    std::set<std::string> taken;
    for (size_t index = 0; index < uploads.size(); ++index) {
      submission::Upload& upload = uploads[index];
      while (!taken.insert(upload.id).second) upload.id += "'";
      if (upload.id == before[index] || !upload.open) continue;
      upload.open = [id = upload.id, open = std::move(upload.open)] {
        submission::Submission submission = open();
        submission.id = id;
        return submission;
      };
    }
  }

  const FindOptions& options_;
  Uploads found_;
  Attempts attempts_;
  std::set<std::string> seen_;
  std::vector<std::array<std::string, 2>> longer_ids_;  // of the plain uploads, which come first
};

}  // namespace

Uploads find_uploads(const std::vector<fs::path>& sources, const std::vector<fs::path>& ours,
                     const FindOptions& options) {
  check_brightspace_pattern(options.brightspace_pattern);
  std::vector<FileNode> named;
  std::set<fs::path> seen;
  for (const fs::path& source : sources) {
    if (seen.insert(fs::absolute(source).lexically_normal()).second) {
      named.push_back(submission::named_by_user(source));
    }
  }
  // With download/* on the command line, a student's folder or zip is not a class.
  const auto is_folder_or_archive = [](const FileNode& node) {
    return node.kind == FileNode::Kind::folder || is_archive_node(node);
  };
  const bool is_canvas =
      is_canvas_download(named) && !std::ranges::all_of(named, is_folder_or_archive);
  UploadFinder finder(options);
  std::vector<FileNode> loose;
  for (FileNode& node : named) {
    if (!is_folder_or_archive(node) || is_surely_lms_name(node.name, options) ||
        (is_canvas && is_canvas_name(node.name))) {
      loose.push_back(std::move(node));
    } else {
      finder.add_class(node, ours);
    }
  }
  finder.add(std::move(loose), {});
  Uploads found = finder.finish();
  if (found.uploads.empty()) {
    throw InputError(to_text(sources.front()) + ": there are no submissions here; name an LMS's " +
                     "download, or a folder that has a file or a folder for each student");
  }
  return found;
}

}  // namespace nonet::lms
