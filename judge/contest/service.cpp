#include "judge/contest/service.hpp"

namespace nonet::contest {
namespace {

constexpr auto session_length = std::chrono::hours(24);

fs::path prepared_folder(const grading::JudgeContext& context, const fs::path& folder) {
  if (is_file(folder / "term.db"))
    throw InputError(to_text(folder) + " holds a term; choose another --data");
  make_folder(folder);
  context.require_hidden(folder);
  return folder;
}

web::UsersOfRole jurors_of(const ContestConfig& config, const std::vector<Team>& teams) {
  Words names = config.jurors;
  names.emplace_back(jury_role);
  for (const Team& team : teams) {
    if (contains(names, team.id))
      throw InputError(team.id + " is a team in this contest; give the juror another name");
  }
  return {std::string(jury_role), names};
}

}  // namespace

ContestService::ContestService(grading::JudgeContext& context, ContestConfig chosen,
                               const fs::path& data, const web::ChangeNotifier& changes)
    : notifier(changes),
      config(std::move(chosen)),
      folder(prepared_folder(context, data)),
      lock(folder, "another `nonet serve`", "stop that one, or choose another folder"),
      problem_set(context, config),
      store(folder, config, [this] { notifier.notify(); }),
      accounts(folder / "accounts.db", session_length),
      credentials(folder / "credentials.csv", accounts, jurors_of(config, store.state()->teams),
                  {std::string(team_role), mapped(store.state()->teams, &Team::id)}),
      submission_rate(config.submissions_per_minute, Span(60'000 / config.submissions_per_minute)),
      workers(context, config, problem_set, store) {
  keep_final_scores();
  // Fill the cache now: the first scoreboard is the slowest.
  public_boards.of(*store.state(), now());
}

std::int64_t ContestService::submit(IncomingSubmission incoming) {
  // Check this first: before the start, even the problems' labels are secret.
  const bool is_jury = incoming.team == jury_role;
  if (!is_jury && !store.state()->schedule_of(incoming.team).has_started(incoming.time)) {
    throw Refused(Refusal::Code::closed, "the contest has not started");
  }
  const CheckedSubmission entry =
      check_submission(std::move(incoming), problem_set, config.source_limit);
  if (const auto repeat = store.find_repeat(entry)) return *repeat;
  if (const int wait = is_jury ? 0 : submission_rate.take(entry.submission.team, now())) {
    throw Refused(
        {Refusal::Code::too_often,
         "a team may send " + count_of(config.submissions_per_minute, "submission") + " a minute",
         "send this one again in " + count_of(wait, "second"), wait});
  }
  return store.submit(entry);
}

void ContestService::reload(const std::string& label) {
  try {
    problem_set.reload(*problem_set.find(label));
  } catch (const std::runtime_error& error) {
    throw Refused(Refusal::Code::wrong_state, "problem " + label + " has a fault: " + error.what(),
                  "fix it first");
  }
  store.note_new_problem();
}

void ContestService::keep_final_scores() {
  store.keep_final_scores([&](const ContestState& state) {
    return running_scores(config, state, {.is_jury = true}, problem_set.combine_groups());
  });
}

Viewer viewer_of(const web::RequestContext& context) {
  if (!context.user) return {};
  return context.user->role == jury_role ? Viewer{true} : Viewer{false, context.user->name};
}

}  // namespace nonet::contest
