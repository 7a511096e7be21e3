#pragma once

#include "judge/contest/pages/page_context.hpp"

// Every change that a juror makes goes through here. A form has a field "seen", with the version of
// its subject. A form that was sent before does nothing, and one with an old version is refused. A
// request with no such field, as from a script, is simply done.
namespace nonet::contest {

struct Done {
  std::string text;  // for the log: "ended the contest"
  std::string next_page = "/jury";
};

using JuryAction = Done (*)(const PageContext&);

// It changes with each action on the subject.
std::string version_of(const ContestState& state, const std::string& subject);

// The "seen" of a form with no subject, which can't be out of date.
std::string new_form_key();

// Throws Refused, or what `act` throws.
web::Response run_jury_action(ContestService& service, const web::RequestContext& context,
                              const std::string& subject, JuryAction act);

// The route's one named part, if it has one, is added to `subject`.
void add_jury_action(web::Site& site, ContestService& service, std::string path,
                     std::string subject, JuryAction act,
                     web::HandlerPool pool = web::HandlerPool::write);

}  // namespace nonet::contest
