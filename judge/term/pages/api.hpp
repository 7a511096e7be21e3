#pragma once

#include "judge/term/pages/term_page.hpp"

namespace nonet::term {

// The part of a contest's API that `nonet submit` uses, so that one client serves both.
void add_submit_api(web::Site& site, TermService& service);

}  // namespace nonet::term
