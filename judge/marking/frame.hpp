#pragma once

#include "judge/web/login.hpp"

// What the pages of `nonet mark` and of a term have around them.
namespace nonet::marking {

// The templates and static files of marking and of a course's reports, with `more` in front.
Assets assets_with(const Assets& more);

struct MenuItem {
  std::string path;
  std::string text;
};

struct Frame {
  std::string site;  // its title
  std::string who;   // the user, as they are named on the page
  std::vector<MenuItem> menu;
  bool has_logins = true;
};

web::Response render_in(const Frame& frame, const Assets& assets,
                        const web::RequestContext& context, std::string_view name,
                        const std::string& title, Json values);

}  // namespace nonet::marking
