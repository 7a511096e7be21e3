#pragma once

#include <string>

#include <nlohmann/json_fwd.hpp>

namespace nonet {

using Json = nlohmann::ordered_json;

// JSON text and a final newline. Bytes that are not UTF-8 become U+FFFD. A negative `indent` gives
// one line.
std::string json_text(const Json& value, int indent = 2);

// A number that is written 40, not 40.0, when it is whole.
Json json_number(double value);

}  // namespace nonet
