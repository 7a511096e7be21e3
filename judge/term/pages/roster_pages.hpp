#pragma once

#include "judge/term/pages/term_page.hpp"

namespace nonet::term {

// Where staff add students and reset passwords.
void add_roster_pages(web::Site& site, TermService& service);

}  // namespace nonet::term
