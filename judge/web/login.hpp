#pragma once

#include "judge/web/site.hpp"

// The pages that every site with handed-out passwords has. Their templates are in page/assets, and
// use the site's own template "top".
namespace nonet::web {

// Renders a template with `values`, and with what the site's "top" needs.
using PageRenderer = std::function<Response(const RequestContext&, std::string_view name,
                                            const std::string& title, Json values)>;

// A refusal's page then gives back what was typed, and leads back to the page that it was typed on.
void use_refusal_pages(Site& site, const PageRenderer& render);

// /login and /logout. `home_of` gives a user's first page.
void add_login_pages(Site& site, const PageRenderer& render,
                     const std::function<std::string(const User&)>& home_of);

}  // namespace nonet::web
