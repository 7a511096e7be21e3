#pragma once

#include "judge/contest/service.hpp"

namespace nonet::contest {
void add_clock_pages(web::Site& site, ContestService& service);
}
