#include "judge/contest/store/contest_store.hpp"

#include "judge/contest/model/teams.hpp"
#include "judge/contest/store/tables.hpp"
#include "judge/contest/store/team_table.hpp"
#include "judge/web/http.hpp"

namespace nonet::contest {
namespace {

void require_not_final(const ContestState& state) {
  if (state.schedule.settled.finalised)
    throw Refused(Refusal::Code::wrong_state, "the results are final");
}

std::optional<std::int64_t> repeat_in(store::Database& database, const CheckedSubmission& entry) {
  const auto row = database.select_one("submission_by_key", {entry.submission.team, entry.key});
  return row ? std::optional(row->integer("id")) : std::nullopt;
}

}  // namespace

ContestStore::ContestStore(const fs::path& folder, const ContestConfig& config,
                           std::function<void()> on_change)
    : penalty_(config.penalty),
      jurors_(config.jurors),
      writer_(folder / "contest.db", tables::schema()),
      reader_(folder / "contest.db", tables::schema()),
      on_change_(std::move(on_change)) {
  writer_.transaction([&] {
    state_ = std::make_shared<ContestState>(tables::open_state(writer_, config, to_text(folder)));
  });
  retry();
}

std::shared_ptr<const ContestState> ContestStore::state() const {
  const std::scoped_lock lock(state_mutex_);
  return state_;
}

void ContestStore::wait_past(std::int64_t revision, const std::stop_token& stop) const {
  std::unique_lock lock(state_mutex_);
  changed_.wait(lock, stop, [&] { return state_->revision > revision; });
}

std::vector<NamedBlob> ContestStore::files(std::int64_t submission) {
  std::vector<NamedBlob> files;
  reader_.for_each("files", {submission}, [&](const store::QueryRow& row) {
    files.push_back({row.text("name"), Blob(row.text("contents"))});
  });
  return files;
}

std::string ContestStore::report(std::int64_t submission, const Judgement& judgement) {
  return reader_.select_one("report", {submission, judgement.number}).value().text("report");
}

void ContestStore::change(const std::function<void(ContestState&)>& work,
                          store::Database::Sync sync) {
  const std::scoped_lock turn(write_mutex_);
  auto next = std::make_shared<ContestState>(*state());
  ++next->revision;
  writer_.transaction([&] { work(*next); }, sync);
  std::shared_ptr<const ContestState> other = std::move(next);
  {
    const std::scoped_lock lock(state_mutex_);
    state_.swap(other);
  }
  changed_.notify_all();
  on_change_();
}

std::optional<std::int64_t> ContestStore::find_repeat(const CheckedSubmission& entry) {
  return entry.key.empty() ? std::nullopt : repeat_in(reader_, entry);
}

std::int64_t ContestStore::submit(const CheckedSubmission& entry) {
  TeamSubmission submission = entry.submission;
  change([&](ContestState& state) {
    const std::optional<std::int64_t> repeat = repeat_in(writer_, entry);
    submission.id = repeat.value_or(std::ssize(state.submissions) + 1);
    if (repeat) return;
    if (const auto why = why_closed(state, submission.team, submission.time)) throw Refused(*why);
    if (Schedule& schedule = state.schedule;
        !schedule.settled.start && submission.team != jury_role) {
      schedule.settled.start = schedule.start();
      tables::put(writer_, schedule.settled);
    }
    tables::put(writer_, submission, entry.key, entry.files);
    state.submissions.push_back(submission);
    ++state.team_revisions[submission.team];
  });
  return submission.id;
}

void ContestStore::set_judgement(ContestState& state, TeamSubmission& submission,
                                 std::optional<Judgement> judgement, const std::string& report) {
  writer_.execute("set_status", {"past", submission.id, "current"});
  if (judgement) {
    judgement->number = ++submission.judgements;
    tables::put(writer_, submission.id, *judgement, "current", report);
  }
  submission.judgement = std::move(judgement);
  ++state.team_revisions[submission.team];
}

void ContestStore::set_rejudge(TeamSubmission& submission, std::int64_t request) {
  writer_.execute("set_status", {"past", submission.id, "proposed"});
  writer_.execute("set_rejudge", {request, submission.id});
  submission.rejudge = request;
  submission.proposal.reset();
}

void ContestStore::save_judgement(const JudgingJob& job, Judgement judgement,
                                  const std::string& report) {
  const auto work = [&](ContestState& state) {
    TeamSubmission& submission = state.submissions.at(job.submission.id - 1);
    if (job.kind == JudgingJob::Kind::judge) {
      if (!submission.judgement) set_judgement(state, submission, judgement, report);
    } else if (job.kind == JudgingJob::Kind::rejudge) {
      if (submission.rejudge != job.submission.rejudge) return;
      judgement.number = ++submission.judgements;
      tables::put(writer_, submission.id, judgement, "proposed", report);
      submission.proposal = judgement;
    } else if (auto& current = submission.judgement;
               current && current->number == job.submission.judgement->number) {
      // If the second run got another verdict, its findings would not fit the team's verdict.
      const bool agrees = judgement.verdict == current->verdict;
      writer_.execute("explain", {agrees ? report : "", submission.id, current->number});
      current->is_explained = true;
      ++state.team_revisions[submission.team];
    }
  };
  change(work, store::Database::Sync::none);  // if a power cut loses this, it is judged again
}

void ContestStore::change_schedule(const std::function<void(Schedule&)>& act) {
  change([&](ContestState& state) {
    act(state.schedule);
    if (state.schedule.settled.finalised && !state.final_penalty) {
      if (const auto why = unfinished_judging(state)) throw Refused(*why);
      state.final_penalty = penalty_;
    }
    tables::put(writer_, state.schedule.settled);
    ++state.common_revision;
  });
}

void ContestStore::keep_final_scores(
    const std::function<std::vector<double>(const ContestState&)>& scores_of) {
  change([&](ContestState& state) {
    if (!state.schedule.settled.finalised || state.submissions.empty() ||
        state.submissions.front().final_score)
      return;
    const std::vector<double> scores = scores_of(state);
    for (TeamSubmission& one : state.submissions) {
      one.final_score = scores.at(one.id - 1);
      writer_.execute("add_final_score", {one.id, one.final_score});
    }
  });
}

Team ContestStore::add_team(const Team& typed) {
  Team team;
  change([&](ContestState& state) {
    require_not_final(state);
    team = make_team(typed, state.teams);
    require_free_user_name(team.id,
                           mapped(jurors_, [](const std::string& id) { return Team{id}; }));
    tables::put(writer_, team);
    state.teams.push_back(team);
    ++state.common_revision;
  });
  return team;
}

void ContestStore::change_team(const Team& typed) {
  change([&](ContestState& state) {
    require_not_final(state);
    Team& team = *std::ranges::find(state.teams, typed.id, &Team::id);
    if (state.schedule.are_results_out() &&
        (typed.extra_time != team.extra_time || typed.late_start != team.late_start)) {
      throw Refused(Refusal::Code::wrong_state, "the results are out, so its time can't change");
    }
    team = make_team(typed, {});
    tables::put(writer_, team);
    state.note_teams();
    ++state.common_revision;
  });
}

void ContestStore::add_to_log(const LogEntry& entry) {
  change([&](ContestState& state) { tables::put(writer_, state.log.emplace_back(entry)); });
}

void ContestStore::note_new_problem() {
  change([](ContestState& state) { ++state.common_revision; });
}

void ContestStore::add_clarification(Clarification clarification) {
  change([&](ContestState& state) {
    // A double click sends a question twice.
    const auto is_the_same = [&](const Clarification& one) {
      return one.answer.empty() && one.team == clarification.team &&
             one.problem == clarification.problem && one.question == clarification.question;
    };
    if (std::ranges::any_of(state.clarifications, is_the_same)) return;
    clarification.id = std::ssize(state.clarifications) + 1;
    tables::put(writer_, clarification);
    state.clarifications.push_back(clarification);
    ++(clarification.is_public ? state.common_revision : state.team_revisions[clarification.team]);
  });
}

void ContestStore::answer(std::int64_t id, const std::string& answer, bool is_public,
                          Instant time) {
  change([&](ContestState& state) {
    if (id < 1 || id > std::ssize(state.clarifications)) {
      throw Refused(Refusal::Code::not_found, "there is no such question");
    }
    Clarification& one = state.clarifications[id - 1];
    if (!one.answer.empty() && one.answer != answer) {
      throw Refused(Refusal::Code::wrong_state, "this question has an answer already",
                    "read it, and make an announcement if there is more to say");
    }
    one = {id, one.team, one.problem, one.question, answer, is_public || one.is_public, time};
    tables::put(writer_, one);
    ++(one.is_public ? state.common_revision : state.team_revisions[one.team]);
  });
}

void ContestStore::retry(const Words& but) {
  change([&](ContestState& state) {
    for (TeamSubmission& submission : state.submissions) {
      if (submission.needs_jury() && !contains(but, submission.problem))
        set_judgement(state, submission, std::nullopt);
    }
  });
}

void ContestStore::decide(std::int64_t submission, Judgement judgement) {
  change([&](ContestState& state) {
    require_not_final(state);
    judgement.is_by_hand = judgement.is_explained = true;
    TeamSubmission& one = state.submissions.at(submission - 1);
    set_rejudge(one, 0);
    // The jury goes on seeing the cases of the last run.
    set_judgement(state, one, judgement, one.judgement ? report(one.id, *one.judgement) : "{}");
  });
}

void ContestStore::rejudge(const std::function<bool(const TeamSubmission&)>& wanted) {
  change([&](ContestState& state) {
    require_not_final(state);
    if (std::ranges::none_of(state.submissions, wanted)) {
      throw Refused(Refusal::Code::wrong_state, "there is nothing to rejudge",
                    "new submissions use the reloaded problem");
    }
    for (TeamSubmission& submission : state.submissions) {
      if (wanted(submission)) set_rejudge(submission, state.revision);
    }
  });
}

void ContestStore::close_rejudge(bool apply) {
  change([&](ContestState& state) {
    for (TeamSubmission& submission : state.submissions) {
      if (submission.rejudge == 0) continue;
      if (apply && !submission.proposal) {
        throw Refused(Refusal::Code::wrong_state, "the rejudge has not finished",
                      "wait for it, or cancel it");
      }
      if (apply && takes_proposal(submission)) {
        writer_.execute("set_status", {"past", submission.id, "current"});
        writer_.execute("set_status", {"current", submission.id, "proposed"});
        submission.judgement = submission.proposal;
        ++state.team_revisions[submission.team];
      }
      set_rejudge(submission, 0);
    }
  });
}

}  // namespace nonet::contest
