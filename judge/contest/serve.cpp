#include "judge/contest/serve.hpp"

#include <fmt/format.h>

#include "judge/contest/pages/api.hpp"
#include "judge/contest/pages/clarification_pages.hpp"
#include "judge/contest/pages/clock_pages.hpp"
#include "judge/contest/pages/common_pages.hpp"
#include "judge/contest/pages/jury_pages.hpp"
#include "judge/contest/pages/rejudge_pages.hpp"
#include "judge/contest/pages/submission_pages.hpp"
#include "judge/contest/pages/submit_form.hpp"
#include "judge/contest/pages/team_admin_pages.hpp"
#include "judge/contest/pages/team_pages.hpp"
#include "judge/contest/store/assets.hpp"

namespace nonet::contest {
namespace {

std::string clock_in_words(const Schedule& schedule, Instant time) {
  if (!schedule.start()) return "It starts when the jury presses Start.";
  const bool has_started = schedule.has_started(time);
  return fmt::format("It {} at {}.",
                     !has_started               ? "starts"
                     : schedule.has_ended(time) ? "ended"
                                                : "is running, and ends",
                     to_text(*(has_started ? schedule.end() : schedule.start()), Zone::local()));
}

}  // namespace

void serve(grading::JudgeContext& context, const ContestConfig& config, const ServeOptions& options,
           const std::function<void(const ServerInfo&)>& on_open) {
  const web::ChangeNotifier notifier;
  ContestService service(context, config, options.data, notifier);
  web::Site site(service.accounts, "nonet_" + config.id, embedded::contest_assets());
  for (const auto add : {add_common_pages, add_team_pages, add_submit_form, add_submission_pages,
                         add_clarification_pages, add_jury_pages, add_clock_pages,
                         add_team_admin_pages, add_rejudge_pages, add_api}) {
    add(site, service);
  }
  // URL encoding turns one byte into as many as three.
  const Bytes body_limit = std::max(mebibytes(1), Bytes{4 * config.source_limit.count});
  web::Server server(site, {options.listen, options.behind_proxy, &notifier, {.body = body_limit}});

  const std::shared_ptr<const ContestState> state = service.store.state();
  ServerInfo info{server.url(), server.network_urls(), service.folder / "credentials.csv",
                  state->teams.size()};
  info.waiting = std::ranges::count_if(state->submissions, &TeamSubmission::is_pending);
  for (const auto& language : service.problem_set.languages())
    info.languages.push_back(language.name);
  info.clock = clock_in_words(state->schedule, now());
  if (!info.network_urls.empty()) service.network_url = info.network_urls.front();
  on_open(info);
  server.run();
}

}  // namespace nonet::contest
