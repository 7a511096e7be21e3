#pragma once

#include "judge/contest/service.hpp"

namespace nonet::contest {
void add_api(web::Site& site, ContestService& service);
}
