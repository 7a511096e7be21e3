#pragma once

#include "judge/base/formats/yaml.hpp"

// What a word of the input may be. Both functions throw InputError.
namespace nonet::input {

// "a-c_" gives a, b, c and _. A space comes last, so that the first letter can start a line.
Words read_letters(const yaml::Node& node);

// [add, remove]
Words read_choices(const yaml::Node& list);

}  // namespace nonet::input
