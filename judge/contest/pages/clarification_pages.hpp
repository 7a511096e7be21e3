#pragma once

#include "judge/contest/service.hpp"

namespace nonet::contest {
void add_clarification_pages(web::Site& site, ContestService& service);
}
