#include "judge/contest/pages/jury_action.hpp"

#include <fmt/format.h>

namespace nonet::contest {
namespace {

std::string request_key_of(const web::RequestContext& context) {
  Hasher hasher;
  hasher.add(context.request.target);
  for (const auto& [name, value] : context.form.fields) {
    if (name != "csrf") hasher.add(name).add(value);
  }
  return nonet::to_text(hasher.finish());
}

std::string latest_change(const ContestState& state, const std::string& subject) {
  const auto last = std::find_if(state.log.rbegin(), state.log.rend(),
                                 [&](const LogEntry& entry) { return entry.subject == subject; });
  return last == state.log.rend() ? "" : fmt::format(" ({} {})", last->user, last->text);
}

}  // namespace

std::string version_of(const ContestState& state, const std::string& subject) {
  // Two subjects also change without an action on them.
  std::int64_t more = 0;
  if (subject == "rejudge") {
    for (const TeamSubmission& one : state.submissions) more = std::max(more, one.rejudge);
  } else if (const auto* one = state.find_submission(cut(subject, "submission/").second)) {
    more = one->judgement ? one->judgement->number : 0;
  }
  return fmt::format("{}.{}", std::ranges::count(state.log, subject, &LogEntry::subject), more);
}

std::string new_form_key() { return web::random_password(); }

web::Response run_jury_action(ContestService& service, const web::RequestContext& context,
                              const std::string& subject, JuryAction act) {
  const std::scoped_lock turn(service.jury_mutex);
  const PageContext page(service, context);
  const std::string& seen = context.field("seen");
  const std::string key = seen.empty() ? "" : request_key_of(context);
  if (!seen.empty()) {
    const auto repeat = std::ranges::find(page.state->log, key, &LogEntry::request_key);
    if (repeat != page.state->log.end()) return web::redirect(repeat->next_page);
    if (!subject.empty() && seen != version_of(*page.state, subject)) {
      throw Refused(Refusal::Code::wrong_state,
                    "your page was out of date" + latest_change(*page.state, subject),
                    "look at it again, and then decide");
    }
  }
  const Done done = act(page);
  service.store.add_to_log({page.time, context.user.value().name, context.request.address, subject,
                            key, done.text, done.next_page});
  return web::redirect(done.next_page);
}

void add_jury_action(web::Site& site, ContestService& service, std::string path,
                     std::string subject, JuryAction act, web::HandlerPool pool) {
  const auto handle = [&service, subject = std::move(subject),
                       act](const web::RequestContext& context) {
    const std::string part = context.parts.empty() ? "" : context.parts.begin()->second;
    return run_jury_action(service, context, subject + part, act);
  };
  site.post(std::move(path), web::only(jury_role), handle, pool);
}

}  // namespace nonet::contest
