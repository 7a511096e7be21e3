#pragma once

#include <set>

#include "judge/course/store/records.hpp"
#include "judge/store/database.hpp"
#include "judge/store/lock.hpp"
#include "judge/submission/model/submission.hpp"

namespace nonet::course {

using Scores = std::map<std::string, std::optional<double>>;

// The store of an output folder. Every report there is made from it. Threads may share it.
class CourseStore {
 public:
  // Any number may read, even in a read-only folder. One at a time may change it, or create it if
  // it is not there. A server uses `append`: it takes no lock, and so must write no report.
  enum class Use { read, append, change, create };

  CourseStore(const fs::path& folder, Use use);  // throws InputError

  static bool is_in(const fs::path& folder);
  // How the folder was last graded, if it ever was. It changes nothing.
  static std::optional<GradingSetup> setup_in(const fs::path& folder);

  const fs::path& folder() const { return folder_; }
  bool holds_lock() const { return lock_.has_value(); }
  bool is_read_only() const { return database_.is_read_only(); }

  // A hash of all that the reports are made from.
  Digest contents_hash();

  // Differs after any other CourseStore, in any process, has changed something.
  std::int64_t outside_changes();

  // Saves all the changes that `work` makes, or none of them.
  void in_transaction(const std::function<void()>& work) { database_.transaction(work); }

  std::optional<GradingSetup> setup();
  void save(const GradingSetup& setup);

  std::vector<StoredSubmission> latest_work();  // in order of id
  size_t count_with_work();
  std::optional<StoredSubmission> latest_version(const std::string& id);
  std::optional<StoredSubmission> version(const std::string& id, size_t number);
  std::vector<StoredSubmission> versions(const std::string& id);
  void save(const StoredSubmission& work);

  std::vector<NamedBlob> files(const std::string& bundle);
  Words file_names(const std::string& bundle);
  void add_files(const std::string& bundle, const std::vector<NamedBlob>& files);
  submission::Submission submission_of(const StoredSubmission& work);

  std::optional<StoredResult> outcome(const StoredSubmission& work);
  // The stored result's key, if that result has this fingerprint.
  std::optional<std::string> outcome_key(const StoredSubmission& work,
                                         const std::string& fingerprint);
  void save(const StoredResult& outcome);
  void invalidate_results();
  void replace_fingerprint(const std::string& old, const std::string& next);

  std::vector<Decision> decisions();
  std::vector<Decision> decisions_about(const std::string& id);
  size_t add(const Decision& decision);  // returns its number

  std::vector<SavedComment> saved_comments();
  size_t save(const SavedComment& comment);  // one with no id gets a new one, which is returned

  Scores shown();
  void save_shown(const Scores& changed);

  std::set<std::string> written();
  void note_written(const std::set<std::string>& added, const std::set<std::string>& removed);

 private:
  fs::path folder_;
  std::optional<store::FolderLock> lock_;
  store::Database database_;
};

}  // namespace nonet::course
