#pragma once

#include <list>

#include "judge/store/lock.hpp"
#include "judge/term/judging/incoming.hpp"
#include "judge/term/judging/queue.hpp"
#include "judge/term/store/term_store.hpp"
#include "judge/web/credentials.hpp"

namespace nonet::term {

// A term being run from its data folder: all that its pages work with. Grading starts when it is
// constructed. Threads may share it.
class TermService {
 public:
  // Throws InputError if the folder is in use or is a contest's, or a problem is faulty.
  TermService(TermConfig chosen, const fs::path& data, grading::JudgeSettings settings,
              const std::string& languages_file, course::ReportWriter& writer);

  Assignment& assignment(const std::string& id);  // in any letter case; throws Refused

  // Stores the work, and returns its number among the student's hand-ins. It is on the disk by
  // then. The same files as last time get the same number, and keep their time. Throws Refused.
  size_t hand_in(Assignment& assignment, const std::string& student, IncomingWork incoming);

  // These throw Refused. `add_student` returns the id as it is stored.
  std::string add_student(const RosterStudent& student);
  void remove_student(const std::string& id);

  TermConfig config;
  const fs::path folder;
  const store::FolderLock lock;
  course::ReportWriter& reports;
  TermStore store;
  web::Accounts accounts;
  std::optional<web::Credentials> credentials;
  std::mutex staff_mutex;  // staff act one at a time
  // Compiler flags belong to a context, so each set of flags has its own.
  std::map<std::map<std::string, Words>, grading::JudgeContext> contexts;
  std::list<Assignment> assignments;  // in order of deadline
  GradingQueue queue;
  size_t resumed = 0;  // hand-ins that were waiting at the start

 private:
  std::string roster_csv();
  void share_roster();

  web::RateLimiter hand_in_rate_{20, std::chrono::seconds(3)};
};

}  // namespace nonet::term
