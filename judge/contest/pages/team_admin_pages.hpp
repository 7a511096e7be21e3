#pragma once

#include "judge/contest/service.hpp"

namespace nonet::contest {
void add_team_admin_pages(web::Site& site, ContestService& service);
}
