#pragma once

#include "judge/base/formats/json.hpp"

namespace nonet::course {

// JSON as the store's columns hold it. Bytes that are not UTF-8 survive: each is written as the
// private character U+10FE00 plus its value.
std::string stored_text(Json json);
Json stored_json(std::string_view text);

}  // namespace nonet::course
