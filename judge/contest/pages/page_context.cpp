#include "judge/contest/pages/page_context.hpp"

#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include "judge/contest/store/assets.hpp"
#include "judge/page/page.hpp"

namespace nonet::contest {
namespace {

Json clock_values(const Schedule& schedule, Instant time) {
  constexpr std::array names{"waiting", "running", "frozen", "ended", "final"};
  constexpr std::array words{"Starts in", "Time left", "Frozen, ends in", "Contest over",
                             "Final results"};
  const auto phase = static_cast<size_t>(schedule.phase(time));
  Json clock{{"phase", names.at(phase)},
             {"words", schedule.start() ? words.at(phase) : "Not started"}};
  if (!schedule.start() || schedule.has_ended(time)) return clock;
  const Span left = *(schedule.has_started(time) ? schedule.end() : schedule.start()) - time;
  clock["left"] = left.count();
  clock["left_text"] = clock_text(std::chrono::ceil<std::chrono::seconds>(left));
  if (schedule.has_started(time)) clock["length"] = schedule.duration().count();
  return clock;
}

Json menu_values(const PageContext& page) {
  const std::string_view path = cut(page.context.request.target, "?").first;
  Json menu = Json::array();
  const auto add = [&](const char* href, const char* text, std::ptrdiff_t count = 0) {
    menu.push_back({{"href", href}, {"text", text}, {"is_here", path == href}, {"count", count}});
  };
  const ContestState& state = *page.state;
  if (page.viewer.is_jury) {
    add("/jury", "Contest", std::ranges::count_if(state.submissions, &TeamSubmission::needs_jury));
    add("/jury/submissions", "Submissions");
    add("/jury/teams", "Teams");
    add("/jury/log", "Log");
  } else if (page.context.user) {
    add("/", "Problems");
  }
  if (page.context.user) {
    add("/clarifications", "Clarifications",
        std::ranges::count_if(state.clarifications, [&](const Clarification& one) {
          return page.viewer.sees(one) && one.answer.empty() == page.viewer.is_jury;
        }));
    // A team's page counts those that are newer than the last that it has seen.
    Words times;
    for (const Clarification& one : state.clarifications) {
      if (!page.viewer.is_jury && page.viewer.sees(one) && !one.answer.empty())
        times.push_back(std::to_string(one.time.time_since_epoch().count()));
    }
    menu.back()["times"] = join(times, " ");
  }
  add("/scoreboard", "Scoreboard");
  return menu;
}

}  // namespace

PageContext::PageContext(ContestService& at, const web::RequestContext& by)
    : service(at),
      context(by),
      viewer(viewer_of(by)),
      state(at.store.state()),
      schedule(state->schedule_of(viewer.team)),
      time(now()) {}

web::Response PageContext::render(std::string_view name, const std::string& title,
                                  Json values) const {
  const Team* team = state->find_team(viewer.team);
  values["page"] = {{"title", title},
                    {"contest", service.config.title},
                    {"who", team != nullptr ? team->name
                            : context.user  ? context.user->name
                                            : ""},
                    {"user", context.user ? context.user->name : ""},
                    {"team", viewer.team},
                    {"is_jury", viewer.is_jury},
                    {"is_ioi", service.config.scoring == Scoring::ioi},
                    {"csrf", context.csrf},
                    {"version", page_version(*state, viewer, time)},
                    {"clock", clock_values(schedule, time)},
                    {"menu", menu_values(*this)}};
  return web::html(page::render(embedded::contest_assets(), name, values));
}

std::string PageContext::name_of(const std::string& team) const {
  const Team* found = state->find_team(team);
  return found != nullptr ? found->name : team;
}

Json PageContext::balloon(const std::string& label) const {
  const auto& problems = service.config.problems;
  const auto found = std::ranges::find(problems, label, &ListedProblem::label);
  return found == problems.end() ? Json(false) : balloon_values(*found);
}

Json PageContext::badge(const std::optional<Judgement>& judgement) const {
  if (!judgement || (!judgement->counts() && !viewer.is_jury)) {
    return {{"tone", "waiting"}, {"code", ""}, {"words", judgement ? "delayed" : "pending"}};
  }
  const Verdict verdict = judgement->verdict;
  const bool is_scored = service.config.scoring == Scoring::ioi && judgement->counts();
  const bool is_between = verdict >= Verdict::ce || (is_scored && judgement->score > 0);
  return {{"tone", verdict == Verdict::ac ? "good"
                   : is_between           ? "doubtful"
                                          : "bad"},
          {"code", to_text(verdict)},
          {"words", in_words(verdict)},
          {"points", is_scored ? points_text(judgement->score) : ""}};
}

Json PageContext::row(const TeamSubmission& submission) const {
  return {{"id", submission.id},
          {"at", clock_text(state->schedule_of(submission.team).elapsed(submission.time))},
          {"team", name_of(submission.team)},
          {"balloon", balloon(submission.problem)},
          {"language", service.problem_set.language_name(submission.language)},
          {"badge", badge(submission.judgement)},
          {"is_under_way", viewer.is_jury && service.workers.is_under_way(submission)}};
}

Json PageContext::latest_rows(const std::function<bool(const TeamSubmission&)>& wanted,
                              size_t limit) const {
  Json rows = Json::array();
  size_t count = 0;
  for (size_t left = state->submissions.size(); left > 0; --left) {
    const TeamSubmission& one = state->submissions[left - 1];
    if (viewer.sees_source(one) && wanted(one) && ++count <= limit) rows.push_back(row(one));
  }
  return {{"count", count}, {"more", count - rows.size()}, {"rows", std::move(rows)}};
}

std::string local_time(std::optional<Instant> time) {
  return time ? format_time("%Y-%m-%d %H:%M:%S %Z", *time, Zone::local()) : "";
}

web::Handler with_page_context(ContestService& service,
                               web::Response (*handler)(const PageContext&)) {
  return [&service, handler](const web::RequestContext& context) {
    return handler({service, context});
  };
}

std::string page_version(const ContestState& state, const Viewer& viewer, Instant time) {
  const auto own = state.team_revisions.find(viewer.team);
  return fmt::format("{}.{}.{}", static_cast<int>(state.schedule_of(viewer.team).phase(time)),
                     viewer.is_jury ? state.revision : state.common_revision,
                     own == state.team_revisions.end() ? 0 : own->second);
}

}  // namespace nonet::contest
