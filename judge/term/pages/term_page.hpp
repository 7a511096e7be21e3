#pragma once

#include "judge/marking/frame.hpp"
#include "judge/term/service.hpp"

// What every page of a term has in common.
namespace nonet::term {

// One request for a page.
struct TermPage {
  TermService& service;
  const web::RequestContext& context;
  Instant time = now();

  web::Response render(std::string_view name, const std::string& title, Json values) const;

  bool is_staff() const { return context.user && context.user->role == staff_role; }
  const std::string& user() const { return context.user.value().name; }

  // The one in the path. Throws HttpError if it has not opened, unless the user is staff.
  Assignment& assignment() const;
};

using TermHandler = web::Response (*)(const TermPage&);
web::Handler with_term_page(TermService& service, TermHandler handler);
web::PageRenderer renderer_of(TermService& service);

const Assets& site_assets();
std::string staff_path(const Assignment& assignment);

// "Fri 2027-01-15 23:59"; "" for nothing.
std::string short_time(std::optional<Instant> time, const Zone& zone);

// What someone typed in the field "text", as UTF-8. Throws HttpError if it is empty or too long.
std::string typed_text(const web::RequestContext& context);

}  // namespace nonet::term
