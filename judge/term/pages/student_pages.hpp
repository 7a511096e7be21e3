#pragma once

#include "judge/term/pages/term_page.hpp"

namespace nonet::term {

// What students see and send.
void add_student_pages(web::Site& site, TermService& service);

}  // namespace nonet::term
