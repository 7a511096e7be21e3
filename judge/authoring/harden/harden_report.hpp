#pragma once

#include "judge/authoring/harden/harden.hpp"
#include "judge/report/terminal.hpp"

namespace nonet::authoring {

std::string hardening_text(const Hardening& found, const report::Style& style);
std::string hardening_json(const Hardening& found, std::uint64_t seed);

}  // namespace nonet::authoring
