#pragma once

#include "judge/term/pages/term_page.hpp"

namespace nonet::term {

// What staff see of each assignment, its marking pages, and the whole term's grades.
void add_staff_pages(web::Site& site, TermService& service);

}  // namespace nonet::term
