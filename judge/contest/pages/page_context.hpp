#pragma once

#include "judge/contest/service.hpp"

// What every page of a contest has in common.
namespace nonet::contest {

// One request for a page, and the contest as it stood then.
struct PageContext {
  PageContext(ContestService& at, const web::RequestContext& by);

  // Renders the template `name` with `values`, and with the clock and the menu.
  web::Response render(std::string_view name, const std::string& title, Json values) const;

  // The standings that this viewer would see in the state `of`.
  std::vector<ScoreboardRow> standings(const ContestState& of) const {
    return contest::standings(service.config, of, viewer, service.problem_set.combine_groups());
  }

  std::string name_of(const std::string& team) const;

  // These are values for templates.
  Json balloon(const std::string& label) const;
  Json badge(const std::optional<Judgement>& judgement) const;
  Json row(const TeamSubmission& submission) const;
  Json latest_rows(const std::function<bool(const TeamSubmission&)>& wanted, size_t limit) const;

  ContestService& service;
  const web::RequestContext& context;
  Viewer viewer;
  std::shared_ptr<const ContestState> state;
  Schedule schedule;  // the viewer's own
  Instant time;
};

std::string local_time(std::optional<Instant> time);  // for the jury; "" for nothing

web::Handler with_page_context(ContestService& service,
                               web::Response (*handler)(const PageContext&));

// Changes when what the viewer's pages show may have changed, and reveals nothing else: during the
// freeze, another team's verdict leaves it as it is.
std::string page_version(const ContestState& state, const Viewer& viewer, Instant time);

}  // namespace nonet::contest
