#pragma once

#include "judge/store/database.hpp"
#include "judge/term/model/config.hpp"

namespace nonet::term {

struct RegradeRequest {
  std::int64_t number = 0;
  std::string student;
  std::string text;
  Instant made;
  std::string answer;  // empty while it is open
  std::string answered_by;
};

// What a term has besides its assignments' folders: who is enrolled, what is released, and regrade
// requests. Threads may share it.
class TermStore {
 public:
  explicit TermStore(const fs::path& folder);  // throws InputError

  static bool is_in(const fs::path& folder);
  // The folders of the assignments that term.yaml listed at the last start, in order of deadline.
  static std::vector<fs::path> assignment_folders(const fs::path& folder);

  // Stores the term's assignments and roster. An id that was stored in another letter case is
  // changed back to that in `config`.
  void take(TermConfig& config);

  std::optional<Instant> released(const std::string& assignment);
  void set_released(const std::string& assignment, std::optional<Instant> time);

  std::vector<RosterStudent> students();  // in order of id
  std::optional<RosterStudent> student(const std::string& id);
  std::string add(const RosterStudent& student);  // returns the id as it is stored
  bool remove_added(const std::string& id);

  std::vector<RegradeRequest> requests(const std::string& assignment);  // the open ones first
  std::vector<RegradeRequest> requests(const std::string& assignment, const std::string& student);
  void add_request(const std::string& assignment, const RegradeRequest& request);
  void save_answer(const RegradeRequest& request);

 private:
  store::Database database_;
};

}  // namespace nonet::term
