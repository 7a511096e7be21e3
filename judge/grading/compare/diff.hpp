#pragma once

#include "judge/problem/model/case.hpp"

namespace nonet::grading {

// A printable diff of the lines around the first difference; empty if no line differs:
//
//   @ line 2
//     Hello
//   - total: 15
//   + total: 14
//   ?         ^
//
// A line with - is expected and missing, and one with + is printed and not expected.
std::string diff_of(const Blob& expected, const Blob& output, const problem::CompareRules& match);

}  // namespace nonet::grading
