#include "judge/course/intake/git_clones.hpp"

#include <fmt/format.h>

#include "judge/base/os/parallel.hpp"
#include "judge/course/intake/git_history.hpp"
#include "judge/course/policy/late_penalty.hpp"
#include "judge/submission/unpack/read.hpp"

namespace nonet::course {
namespace {

using DecisionsOfWork = std::map<std::string, std::vector<Decision>>;

// The upload's .git, even if the clone lies alone in the student's folder. Empty if it has none.
fs::path dot_git_of(const submission::Upload& upload) {
  if (upload.open || upload.paths.size() != 1) return {};
  std::error_code absent;
  fs::path folder = upload.paths.front();
  for (int depth = 0; depth < 3 && fs::is_directory(fs::symlink_status(folder, absent)); ++depth) {
    if (fs::exists(fs::symlink_status(folder / ".git", absent))) return folder / ".git";
    std::vector<fs::path> entries = list_folder(folder);
    std::erase_if(entries,
                  [](const fs::path& path) { return submission::is_junk(path.filename()); });
    if (entries.size() != 1) break;
    folder = entries.front();
  }
  return {};
}

// An extension may be stored under the student's id on the roster.
DecisionsOfWork decisions_of_work(CourseStore& store) {
  DecisionsOfWork decisions;
  for (const Decision& decision : store.decisions()) decisions[decision.id].push_back(decision);
  for (const StudentRecord& entry : read_entries(store).entries) {
    decisions[entry.work.id] = entry.decisions;
  }
  return decisions;
}

void read_clone(submission::Upload& upload, GitHistory& history, std::optional<Instant> cutoff) {
  const std::vector<GitHistory::Entry> commits = history.commits();
  auto chosen = std::ranges::find_if(
      commits, [&](const GitHistory::Entry& commit) { return !cutoff || commit.time < *cutoff; });
  const bool is_all_late = chosen == commits.end();
  if (is_all_late) chosen = commits.begin();
  if (cutoff) {
    const std::string name = "commit-" + chosen->hash.substr(0, 7);
    submission::RawSubmission work{.encoding = upload.encoding};
    work.nodes.emplace_back().name = name + ".tar";
    work.nodes.back().contents = history.files_of(chosen->hash);
    if (const size_t later = chosen - commits.begin(); later > 0) {
      work.repairs.push_back(
          fmt::format("took the last commit before the deadline, and left out {}",
                      count_of(later, "later commit")));
    }
    upload.open = [id = upload.id, work, is_all_late] {
      submission::Submission read = submission::collect(id, work);
      if (is_all_late) read.held = {Refusal::Code::closed, "it has no commit before the deadline"};
      return read;
    };
  }
  upload.receipt.time = iso_text(chosen->time);
  upload.receipt.commit = {chosen->hash, cutoff ? iso_text(*cutoff) : "",
                           chosen == commits.begin()};
}

}  // namespace

void read_git_clones(std::vector<submission::Upload>& uploads, const Policy& policy,
                     CourseStore& store, grading::JudgeContext& context) {
  const DecisionsOfWork decisions =
      policy.grades_commit_before_deadline ? decisions_of_work(store) : DecisionsOfWork();
  parallel_for(uploads.size(), context.jobs, [&](size_t index) {
    submission::Upload& upload = uploads[index];
    const auto own = decisions.find(upload.id);
    try {
      const fs::path dot_git = dot_git_of(upload);
      if (dot_git.empty()) return;
      GitHistory history(context.sandbox, dot_git);
      read_clone(
          upload, history,
          commit_cutoff(own == decisions.end() ? std::vector<Decision>() : own->second, policy));
    } catch (const InputError& error) {
      upload.receipt.time_fault = error.what();
    }
  });
}

void require_one_commit_cutoff(const std::vector<submission::Upload>& uploads,
                               const Policy& policy) {
  const auto cutoff = commit_cutoff({}, policy);
  for (const submission::Upload& upload : uploads) {
    const auto& commit = upload.receipt.commit;
    if (!cutoff || !commit || commit->cutoff == iso_text(*cutoff)) continue;
    throw InputError(upload.id +
                     " has an extension, which decides the commit to grade, and Slurm's tasks "
                     "can't know of it; grade without --slurm");
  }
}

}  // namespace nonet::course
