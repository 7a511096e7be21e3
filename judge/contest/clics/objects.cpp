#include "judge/contest/clics/objects.hpp"

#include <cmath>

#include <fmt/format.h>
#include <nlohmann/json.hpp>

namespace nonet::contest::clics {
namespace {

Json time_or_null(std::optional<Instant> time) {
  return time ? Json(absolute_time(*time)) : Json();
}

double in_seconds(Duration span) {
  return static_cast<double>(std::chrono::round<Span>(span).count()) / 1000;
}

Json endpoint(std::string_view type, const std::string& properties) {
  return {{"type", type}, {"properties", split_blanks(properties)}};
}

}  // namespace

std::string absolute_time(Instant time) { return format_time("%Y-%m-%dT%H:%M:%E3SZ", time); }

std::string relative_time(Span span) {
  return fmt::format("{}.{:03}", clock_text(span), std::abs(span.count()) % 1000);
}

Json scoreboard_row(const ContestConfig& config, const ScoreboardRow& row) {
  const bool is_icpc = config.scoring == Scoring::icpc;
  Json score = is_icpc ? Json{{"num_solved", json_number(row.score)},
                              {"total_time", relative_time(row.penalty)}}
                       : Json{{"score", json_number(row.score)}};
  score["time"] = row.gains.empty() ? Json() : Json(relative_time(row.gains.back().time));
  Json problems = Json::array();
  for (size_t at = 0; at < row.cells.size(); ++at) {
    const Cell& cell = row.cells[at];
    Json one{{"problem_id", config.problems[at].label},
             {"num_judged", cell.tries},
             {"num_pending", cell.pending}};
    one[is_icpc ? "solved" : "score"] = is_icpc ? Json(cell.is_solved) : json_number(cell.score);
    if (cell.score > 0) one["time"] = relative_time(cell.time);
    problems.push_back(std::move(one));
  }
  return {{"team_id", row.team.id}, {"score", std::move(score)}, {"problems", std::move(problems)}};
}

Json View::access() const {
  const bool is_icpc = config.scoring == Scoring::icpc;
  const auto with = [](bool is_there, const char* more) {
    return std::string(is_there ? more : "");
  };
  return {
      {"capabilities", viewer.submitter().empty() ? Json::array() : Json::array({"team_submit"})},
      {"endpoints",
       {endpoint("contest",
                 "id name formal_name start_time duration scoreboard_freeze_duration "
                 "scoreboard_type" +
                     with(is_icpc, " penalty_time")),
        endpoint("judgement-types", "id name penalty solved"),
        endpoint("languages", "id name entry_point_required extensions"),
        endpoint("problems",
                 "id label name ordinal rgb time_limit memory_limit output_limit code_limit "
                 "test_data_count" +
                     with(!is_icpc, " max_score")),
        endpoint("teams", "id label name hidden"),
        endpoint("state", "started frozen ended thawed finalized end_of_updates"),
        endpoint("submissions",
                 "id language_id problem_id team_id time contest_time entry_point files"),
        endpoint("judgements",
                 "id submission_id judgement_type_id start_time start_contest_time end_time "
                 "end_contest_time" +
                     with(!is_icpc, " score") + with(viewer.is_jury, " max_run_time")),
        endpoint("scoreboard", "time contest_time state rows"),
        endpoint("event-feed", "type id data")}}};
}

Json View::contest() const {
  const Schedule& schedule = state.schedule;
  const Span frozen = !schedule.start()   ? config.freeze
                      : schedule.freeze() ? *schedule.end() - *schedule.freeze()
                                          : Span();
  Json json{{"id", config.id},
            {"name", config.title},
            {"formal_name", config.title},
            {"start_time", time_or_null(schedule.start())},
            {"duration", relative_time(schedule.duration())},
            {"scoreboard_freeze_duration", frozen > Span() ? Json(relative_time(frozen)) : Json()},
            {"scoreboard_type", config.scoring == Scoring::icpc ? "pass-fail" : "score"}};
  if (config.scoring == Scoring::icpc)
    json["penalty_time"] = relative_time(state.final_penalty.value_or(config.penalty));
  return json;
}

Json View::contest_state() const {
  const Schedule& schedule = state.schedule;
  const Milestones& settled = schedule.settled;
  const auto if_past = [&](std::optional<Instant> moment) {
    return time_or_null(moment <= time || settled.finalised ? moment : std::nullopt);
  };
  std::optional<Instant> last;
  if (settled.finalised && (settled.thawed || !schedule.freeze())) {
    last = *std::max(settled.finalised, settled.thawed) + Span(1);
  }
  return {{"started", if_past(schedule.start())},
          {"frozen", if_past(schedule.freeze())},
          {"ended", if_past(schedule.end())},
          {"thawed", time_or_null(settled.thawed)},
          {"finalized", time_or_null(settled.finalised)},
          {"end_of_updates", time_or_null(last)}};
}

Json View::judgement_types() const {
  Json list = Json::array();
  for (const Verdict verdict : {Verdict::ac, Verdict::pe, Verdict::wa, Verdict::tle, Verdict::mle,
                                Verdict::ole, Verdict::rte, Verdict::ce, Verdict::je}) {
    if (verdict == Verdict::pe && config.scoring == Scoring::icpc) continue;
    const bool is_free = grading::passes(verdict) || verdict >= Verdict::ce;
    list.push_back({{"id", to_text(verdict)},
                    {"name", grading::in_words(verdict)},
                    {"penalty", !is_free},
                    {"solved", grading::passes(verdict)}});
  }
  if (config.scoring == Scoring::ioi) {
    list.push_back({{"id", partly_accepted},
                    {"name", "partly accepted"},
                    {"penalty", false},
                    {"solved", true}});
  }
  return list;
}

Json View::languages() const {
  Json list = Json::array();
  for (const language::Language& language : problem_set.languages()) {
    Json extensions = Json::array();
    for (const std::string& extension : language.extensions) extensions += extension.substr(1);
    list.push_back({{"id", language.id},
                    {"name", language.name},
                    {"entry_point_required", false},
                    {"extensions", std::move(extensions)}});
  }
  return list;
}

Json View::problems() const {
  Json list = Json::array();
  if (!viewer.sees_problems(state.schedule_of(viewer.team), time)) return list;
  for (const auto& problem : problem_set.all()) {
    const problem::Problem& model = problem->model;
    Json one{{"id", problem->listed.label},
             {"label", problem->listed.label},
             {"name", problem->title()},
             {"ordinal", list.size() + 1},
             {"rgb", problem->listed.colour},
             {"time_limit", json_number(in_seconds(model.limits.time))},
             {"memory_limit", model.limits.memory.count >> 20},
             {"output_limit", model.limits.output.count >> 20},
             {"code_limit", config.source_limit.count >> 10},
             {"test_data_count", model.cases.size()}};
    if (config.scoring == Scoring::ioi) one["max_score"] = json_number(model.max_score());
    list.push_back(std::move(one));
  }
  return list;
}

Json View::teams() const {
  Json list = Json::array();
  const auto add = [&](const Team& team) {
    if (!viewer.sees_team(team.id, state)) return;
    list.push_back(
        {{"id", team.id}, {"label", team.id}, {"name", team.name}, {"hidden", !team.is_ranked()}});
  };
  for (const Team& team : state.teams) add(team);
  if (viewer.is_jury && std::ranges::count(state.submissions, jury_role, &TeamSubmission::team) > 0)
    add({.id = std::string(jury_role), .name = "Jury", .is_hidden = true});
  return list;
}

Json View::submissions() const {
  Json list = Json::array();
  for (const TeamSubmission& one : state.submissions) {
    if (sees(one)) list.push_back(submission(one));
  }
  return list;
}

Json View::judgements() const {
  Json list = Json::array();
  for (const TeamSubmission& one : state.submissions) {
    if (sees(one) && viewer.sees_verdict(one, state.schedule)) list.push_back(judgement(one));
  }
  return list;
}

Json View::submission(const TeamSubmission& one) const {
  const bool is_own = viewer.sees_source(one);
  Json files = Json::array();
  if (is_own) {
    files.push_back({{"href", fmt::format("contests/{}/submissions/{}/files", config.id, one.id)},
                     {"filename", "files.zip"},
                     {"mime", "application/zip"}});
  }
  const bool has_entry =
      is_own && !one.entry_point.empty() && one.language != "c" && one.language != "cpp";
  return {{"id", std::to_string(one.id)},
          {"language_id", one.language},
          {"problem_id", one.problem},
          {"team_id", one.team},
          {"time", absolute_time(one.time)},
          {"contest_time", relative_time(contest_time(one))},
          {"entry_point", has_entry ? Json(one.entry_point) : Json()},
          {"files", std::move(files)}};
}

std::string View::judgement_id(const TeamSubmission& one) const {
  if (!sees(one) || !viewer.sees_verdict(one, state.schedule)) return "";
  return fmt::format("{}-{}", one.id, one.judgement->number);
}

Json View::judgement(const TeamSubmission& one) const {
  const Judgement& given = one.judgement.value();
  Json json{{"id", judgement_id(one)},
            {"submission_id", std::to_string(one.id)},
            {"judgement_type_id", to_text(given.counts() ? given.verdict : Verdict::je)},
            {"start_time", absolute_time(given.started)},
            {"start_contest_time", relative_time(state.schedule.elapsed(given.started))},
            {"end_time", absolute_time(given.ended)},
            {"end_contest_time", relative_time(state.schedule.elapsed(given.ended))}};
  if (config.scoring == Scoring::ioi) json["score"] = json_number(given.score);
  if (viewer.is_jury) json["max_run_time"] = json_number(in_seconds(given.slowest));
  return json;
}

}  // namespace nonet::contest::clics
