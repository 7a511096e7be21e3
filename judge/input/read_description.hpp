#pragma once

#include "judge/base/formats/yaml.hpp"
#include "judge/input/description.hpp"

namespace nonet::input {

// Reads a problem's `input`. `bounds` is a group's map of tighter ranges, or null. Throws
// InputError with the line and a remedy, also if no input fits the description.
Description read_description(const yaml::Node& lines, const yaml::Node* bounds = nullptr);

}  // namespace nonet::input
