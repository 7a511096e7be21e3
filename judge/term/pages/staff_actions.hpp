#pragma once

#include "judge/term/pages/term_page.hpp"

namespace nonet::term {

// Releasing, regrading, extending and answering. Each is safe to send twice.
void add_staff_actions(web::Site& site, TermService& service);

}  // namespace nonet::term
