#pragma once

#include <string>
#include <string_view>

#include "reference/suite/model/variant.hpp"

namespace nonet::suite {

// The judge's explainer protocol: takes a JSON request and returns the JSON reply, as one line.
// Throws InputError for a malformed request.
std::string answer_request(std::string_view request, const Variant& variant = {});

}  // namespace nonet::suite
