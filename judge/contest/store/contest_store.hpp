#pragma once

#include <condition_variable>
#include <mutex>
#include <stop_token>

#include "judge/contest/model/queue.hpp"
#include "judge/store/database.hpp"

namespace nonet::contest {

// A submission that has been checked, and is not yet recorded.
struct CheckedSubmission {
  TeamSubmission submission;  // with no id
  std::vector<NamedBlob> files;
  std::string key;  // if the team sends this key again, that submission is not stored twice
};

// What has happened in a contest, and the one way to change it. A change is in contest.db before
// anyone can see it. Readers take a ContestState that never changes, so they never wait for the
// disk. Threads may share it. What is not allowed throws Refused, and changes nothing.
class ContestStore {
 public:
  // `on_change` is called after each change. Throws InputError.
  ContestStore(const fs::path& folder, const ContestConfig& config,
               std::function<void()> on_change);

  std::shared_ptr<const ContestState> state() const;
  void wait_past(std::int64_t revision, const std::stop_token& stop) const;
  std::vector<NamedBlob> files(std::int64_t submission);
  std::string report(std::int64_t submission, const Judgement& judgement);

  // Returns its id after it is synced to the disk.
  std::int64_t submit(const CheckedSubmission& entry);
  std::optional<std::int64_t> find_repeat(const CheckedSubmission& entry);
  // Does nothing if the job is no longer needed, as when its rejudge was cancelled.
  void save_judgement(const JudgingJob& job, Judgement judgement, const std::string& report);

  void change_schedule(const std::function<void(Schedule&)>& act);
  // Once the results are final, stores running_scores(), so that no later file can change them.
  void keep_final_scores(const std::function<std::vector<double>(const ContestState&)>& scores_of);
  Team add_team(const Team& typed);
  void change_team(const Team& typed);  // the one with its id
  void add_to_log(const LogEntry& entry);
  void note_new_problem();  // so that open pages fetch it
  void add_clarification(Clarification clarification);
  void answer(std::int64_t id, const std::string& answer, bool is_public, Instant time);

  // Queues again whatever waits for the jury, except for these problems.
  void retry(const Words& but = {});
  void decide(std::int64_t submission, Judgement judgement);
  // Adds those that are `wanted` to the open rejudge.
  void rejudge(const std::function<bool(const TeamSubmission&)>& wanted);
  void close_rejudge(bool apply);

 private:
  void change(const std::function<void(ContestState&)>& work,
              store::Database::Sync sync = store::Database::Sync::to_disk);
  void set_judgement(ContestState& state, TeamSubmission& submission,
                     std::optional<Judgement> judgement, const std::string& report = "{}");
  void set_rejudge(TeamSubmission& submission, std::int64_t request);

  std::chrono::minutes penalty_;
  Words jurors_;
  store::Database writer_;
  store::Database reader_;
  std::function<void()> on_change_;
  std::mutex write_mutex_;
  mutable std::mutex state_mutex_;
  mutable std::condition_variable_any changed_;
  std::shared_ptr<const ContestState> state_;
};

}  // namespace nonet::contest
