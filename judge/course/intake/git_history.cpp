#include "judge/course/intake/git_history.hpp"

#include "judge/base/text/unicode.hpp"

namespace nonet::course {
namespace {

constexpr Bytes repository_limit = mebibytes(512);
constexpr size_t repository_file_limit = 20'000;
constexpr sandbox::Limits git_limits{std::chrono::seconds(30), std::chrono::seconds(120),
                                     mebibytes(1024), mebibytes(256)};
constexpr std::int64_t last_commit_second = 7'000'000'000;  // in the year 2191

[[noreturn]] void fail_to_read_repository(const std::string& cause) {
  throw InputError("its git repository can't be read (" + cause + "); clone it again");
}

fs::path installed_git() {
  const auto git = find_program("git", sandbox::search_path);
  if (!git) throw InputError("git is not installed, so its commits can't be read; install git");
  return *git;
}

// Links are not followed, since they could lead to someone else's work.
void add_repository_files(const fs::path& path, const std::string& name,
                          std::vector<NamedBlob>& files) {
  std::error_code absent;
  const fs::file_status status = fs::symlink_status(path, absent);
  if (fs::is_regular_file(status)) files.push_back({name, Blob::of_file(path)});
  if (files.size() > repository_file_limit) fail_to_read_repository("it has too many files");
  if (!fs::is_directory(status) || name == "objects/info") return;
  for (const fs::path& entry : list_folder(path)) {
    add_repository_files(entry, name + "/" + entry.filename().native(), files);
  }
}

sandbox::BoxSpec box_with_repository(const fs::path& dot_git) {
  if (std::error_code absent; !fs::is_directory(fs::symlink_status(dot_git, absent))) {
    fail_to_read_repository(".git is not a folder");
  }
  sandbox::BoxSpec spec{git_limits};
  // A student's .gitattributes must not leave files out of the tar, or change them.
  spec.files.push_back({"info/attributes", Blob("* -export-ignore -export-subst\n")});
  spec.files.push_back({"refs/.keep", Blob()});
  for (const char* name : {"HEAD", "packed-refs", "shallow", "refs/heads", "objects"}) {
    add_repository_files(dot_git / name, name, spec.files);
  }
  Bytes size;
  for (const NamedBlob& file : spec.files) size.count += file.contents.size();
  if (size > repository_limit) fail_to_read_repository("it is over " + to_text(repository_limit));
  return spec;
}

}  // namespace

GitHistory::GitHistory(sandbox::Sandbox& sandbox, const fs::path& dot_git)
    : git_(installed_git()), box_(sandbox, box_with_repository(dot_git)) {}

std::vector<GitHistory::Entry> GitHistory::commits() {
  const std::string text =
      run_git({"rev-list", "--first-parent", "--timestamp", "HEAD", "--"}).text();
  std::vector<Entry> entries;
  for (const std::string_view line : split_lines(text)) {
    const auto [time, hash] = cut(line, " ");
    const std::int64_t second = parse_whole(time).value_or(0);
    if (second == 0 || second > last_commit_second) {
      fail_to_read_repository("a commit has an impossible date");
    }
    entries.push_back({std::string(hash), Instant(std::chrono::seconds(second))});
  }
  if (entries.empty()) fail_to_read_repository("it has no commit");
  return entries;
}

Blob GitHistory::files_of(const std::string& hash) { return run_git({"archive", hash}); }

Blob GitHistory::run_git(const Words& arguments) {
  Words words{git_, "--bare", "--git-dir=" + std::string(sandbox::program_folder)};
  words.insert(words.end(), arguments.begin(), arguments.end());
  const sandbox::Run run = box_.run({words, {"GIT_CONFIG_NOSYSTEM=1", "GIT_ATTR_NOSYSTEM=1"}});
  if (run.outcome.hit_a_limit()) fail_to_read_repository("it is too large");
  if (!run.outcome.succeeded()) {
    fail_to_read_repository("git says " + in_quotes(cut(run.errors, "\n").first));
  }
  return run.output;
}

}  // namespace nonet::course
