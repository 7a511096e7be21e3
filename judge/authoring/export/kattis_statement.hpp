#pragma once

#include "judge/authoring/export/pack.hpp"

namespace nonet::authoring {
void add_kattis_statement(Pack& pack, const problem::Problem& problem, bool is_legacy);
}
