#pragma once

#include "judge/input/description.hpp"

namespace nonet::input {

struct Parsed {
  Value value;
  std::string
      fault;  // "line 2: a is 1001, and must be from 1 to 1000"; empty if the input is valid
};

// The validator. It allows extra spaces around words, CRLF, and empty lines at the end.
Parsed parse_input(const Description& description, std::string_view text);

}  // namespace nonet::input
