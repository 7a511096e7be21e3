#include "judge/contest/store/tables.hpp"

#include <spdlog/spdlog.h>
#include <nlohmann/json.hpp>

#include "judge/base/formats/json.hpp"
#include "judge/contest/store/assets.hpp"
#include "judge/contest/store/team_table.hpp"

namespace nonet::contest::tables {
namespace {

store::Value stamp(std::optional<Instant> time) {
  return time ? store::Value(time->time_since_epoch().count()) : store::Value();
}

std::optional<Instant> instant(const store::QueryRow& row, std::string_view column) {
  if (row.is_null(column)) return std::nullopt;
  return Instant(Span(row.integer(column)));
}

std::vector<TeamSubmission> read_submissions(store::Database& database) {
  std::vector<TeamSubmission> submissions;
  database.for_each("submissions", {}, [&](const store::QueryRow& row) {
    submissions.push_back({.id = row.integer("id"),
                           .team = row.text("team"),
                           .problem = row.text("problem"),
                           .language = row.text("language"),
                           .entry_point = row.text("entry_point"),
                           .time = *instant(row, "time"),
                           .rejudge = row.integer("rejudge")});
    if (!row.is_null("score")) submissions.back().final_score = row.real("score");
  });
  database.for_each("judgements", {}, [&](const store::QueryRow& row) {
    const Judgement judgement{static_cast<int>(row.integer("number")),
                              grading::verdict_named(row.text("verdict")),
                              Json::parse(row.text("points")).get<grading::GroupPoints>(),
                              row.real("score"),
                              *instant(row, "started"),
                              *instant(row, "ended"),
                              Span(row.integer("slowest")),
                              row.integer("is_by_hand") != 0,
                              row.integer("is_explained") != 0};
    TeamSubmission& submission = submissions.at(row.integer("submission") - 1);
    submission.judgements = std::max(submission.judgements, judgement.number);
    if (row.text("status") == "current") submission.judgement = judgement;
    if (row.text("status") == "proposed") submission.proposal = judgement;
  });
  return submissions;
}

void require_same_contest(store::Database& database, const ContestConfig& config,
                          const ContestState& state, const std::string& folder) {
  const std::string scoring = config.scoring == Scoring::icpc ? "icpc" : "ioi";
  const auto row = database.select_one("contest");
  if (row && row->text("id") != config.id) {
    throw InputError(fmt::format("{} holds the contest \"{}\", not \"{}\"; choose another folder",
                                 folder, row->text("id"), config.id));
  }
  if (row && row->text("scoring") != scoring && !state.submissions.empty()) {
    throw InputError(fmt::format(
        "{} holds submissions that were judged with `scoring: {}`; keep that, or choose another "
        "folder",
        folder, row->text("scoring")));
  }
  for (const TeamSubmission& one : state.submissions) {
    if (std::ranges::count(config.problems, one.problem, &ListedProblem::label) == 0) {
      throw InputError(
          fmt::format("{} holds submissions to problem {}; list it again, or choose another folder",
                      folder, one.problem));
    }
  }
  database.execute("set_contest", {config.id, scoring});
}

// What had happened under the last run's contest.yaml stays as it happened.
void read_schedule(store::Database& database, const ContestConfig& config, ContestState& state) {
  const store::QueryRow row = database.select_one("contest").value();
  Schedule before{instant(row, "planned_start"),
                  Span(row.integer("planned_duration")),
                  Span(row.integer("planned_freeze")),
                  {instant(row, "starts"), instant(row, "freezes"), instant(row, "ends"),
                   instant(row, "thawed"), instant(row, "finalised"), instant(row, "released")}};
  const bool has_plan = !row.is_null("planned_duration");
  const auto is_from_a_team = [](const TeamSubmission& one) { return one.team != jury_role; };
  if (has_plan && std::ranges::any_of(state.submissions, is_from_a_team))
    before.settle_the_past(now());
  state.schedule = {config.start, config.duration, config.freeze, before.settled};
  if (before.settled.finalised)
    state.final_penalty = has_plan ? std::chrono::minutes(row.integer("penalty")) : config.penalty;
  put(database, before.settled);
  database.execute("set_plan", {stamp(config.start), config.duration.count(), config.freeze.count(),
                                state.final_penalty.value_or(config.penalty).count()});
  if (before.settled.end && has_plan && config.duration != before.planned_duration)
    spdlog::warn(
        "the end is settled, so `duration` is not used; the jury's first page can move it");
}

}  // namespace

store::Schema schema() { return {embedded::contest_assets(), "contest", 0x4e6f436f}; }

ContestState open_state(store::Database& database, const ContestConfig& config,
                        const std::string& folder) {
  ContestState state{.submissions = read_submissions(database)};
  state.revision = state.common_revision = now().time_since_epoch().count();
  require_same_contest(database, config, state, folder);
  read_schedule(database, config, state);
  if (config.start && config.start != state.schedule.start()) {
    spdlog::warn("the contest in {} started at {}, so `start` is not used", folder,
                 to_text(*state.schedule.start(), Zone::local()));
  }
  if (!state.schedule.settled.finalised) follow_team_list(database, config);
  state.teams = stored_teams(database);
  state.note_teams();
  database.for_each("log", {}, [&](const store::QueryRow& one) {
    state.log.push_back({*instant(one, "time"), one.text("user"), one.text("address"),
                         one.text("subject"), one.text("request_key"), one.text("text"),
                         one.text("next_page")});
  });
  database.for_each("clarifications", {}, [&](const store::QueryRow& one) {
    state.clarifications.push_back({one.integer("id"), one.text("team"), one.text("problem"),
                                    one.text("question"), one.text("answer"),
                                    one.integer("is_public") != 0, *instant(one, "time")});
  });
  return state;
}

void put(store::Database& database, const Milestones& milestones) {
  const auto& [start, freeze, end, thawed, finalised, released] = milestones;
  database.execute("set_milestones", {stamp(start), stamp(freeze), stamp(end), stamp(thawed),
                                      stamp(finalised), stamp(released)});
}

void put(store::Database& database, const LogEntry& entry) {
  const auto& [time, user, address, subject, request_key, text, next_page] = entry;
  database.execute("add_log_entry",
                   {stamp(time), user, address, subject, request_key, text, next_page});
}

void put(store::Database& database, const Clarification& clarification) {
  const auto& [id, team, problem, question, answer, is_public, time] = clarification;
  database.execute("put_clarification",
                   {id, team, problem, question, answer, is_public, stamp(time)});
}

void put(store::Database& database, const TeamSubmission& submission, const std::string& key,
         const std::vector<NamedBlob>& files) {
  database.execute("add_submission",
                   {submission.id, submission.team, submission.problem, submission.language,
                    submission.entry_point, stamp(submission.time), key});
  for (const NamedBlob& file : files) {
    database.execute("add_file", {submission.id, file.name, store::Binary{file.contents.text()}});
  }
}

void put(store::Database& database, std::int64_t submission, const Judgement& judgement,
         const std::string& status, const std::string& report) {
  database.execute("add_judgement",
                   {submission, judgement.number, status, to_text(judgement.verdict),
                    json_text(judgement.points, -1), stamp(judgement.started),
                    stamp(judgement.ended), judgement.slowest.count(), judgement.is_by_hand,
                    judgement.is_explained, report, judgement.score});
}

}  // namespace nonet::contest::tables
