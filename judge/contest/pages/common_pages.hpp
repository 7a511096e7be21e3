#pragma once

#include "judge/contest/service.hpp"

namespace nonet::contest {

void add_common_pages(web::Site& site, ContestService& service);

}  // namespace nonet::contest
