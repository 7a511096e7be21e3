#pragma once

#include "judge/contest/judging/incoming.hpp"
#include "judge/contest/judging/workers.hpp"
#include "judge/contest/scoreboard/scoreboard.hpp"
#include "judge/store/lock.hpp"
#include "judge/web/credentials.hpp"

namespace nonet::contest {

// A contest being run from its data folder: all that pages and the API work with. Judging starts
// when it is constructed.
struct ContestService {
  // Throws InputError if the folder is in use or is another contest's, or a problem is faulty.
  ContestService(grading::JudgeContext& context, ContestConfig chosen, const fs::path& data,
                 const web::ChangeNotifier& changes);

  // Checks, counts against the team's rate, and records. Throws Refused.
  std::int64_t submit(IncomingSubmission incoming);

  // Reads a problem again from its files. Throws Refused if they are faulty.
  void reload(const std::string& label);

  // Makes sure that final results stay as they are, whatever happens to the problems' files.
  void keep_final_scores();

  // Teams see the public one.
  ScoreboardCache& boards(const Viewer& viewer) {
    return viewer.is_jury ? jury_boards : public_boards;
  }

  const web::ChangeNotifier& notifier;
  const ContestConfig config;
  const fs::path folder;
  const store::FolderLock lock;
  ProblemSet problem_set;
  ContestStore store;
  web::Accounts accounts;
  web::Credentials credentials;
  web::RateLimiter submission_rate;
  web::RateLimiter question_rate{10, std::chrono::seconds(30)};
  ScoreboardCache public_boards{config, problem_set, {}};
  ScoreboardCache jury_boards{config, problem_set, {.is_jury = true}};
  ScoreboardCache reveal_boards{config, problem_set, {}};
  std::mutex jury_mutex;    // jurors act one at a time
  std::string network_url;  // where teams reach the server, if that is known
  JudgingWorkers workers;
};

Viewer viewer_of(const web::RequestContext& context);

}  // namespace nonet::contest
