#pragma once

#include "judge/contest/pages/page_context.hpp"

namespace nonet::contest {

// For form.html. `problem` is null if the team must choose one. False if the viewer can't submit
// now.
Json submit_form_values(const PageContext& page, const ContestProblem* problem);

void add_submit_form(web::Site& site, ContestService& service);

}  // namespace nonet::contest
