#pragma once

#include "reference/techniques/board/board.hpp"

// The phrases that reasons are made of.
namespace nonet::techniques {

std::string say_cell(int cell);                                 // "r2c7"
std::string say(Cells cells, std::string_view last = "and");    // "r2c7, r2c8 and r2c9"
std::string say(Digits digits, std::string_view last = "and");  // "1, 4 and 9"
std::string say(Units units);                                   // "rows 2 and 5", all of one kind
// "4 in r1c2 and r1c3; 7 in r5c5"
std::string say(const Marks& marks, std::string_view preposition = "in");
std::string_view say_count(int count);  // "three"

}  // namespace nonet::techniques
