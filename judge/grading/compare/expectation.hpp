#pragma once

#include "judge/problem/model/problem.hpp"

// Compares an output with all that a case says about it.
namespace nonet::grading {

// Only so much of an output is searched for the case's expected parts.
constexpr size_t searched_output_limit = 16 << 20;

// Whether it is the case's `expected`. In a transcript, a prompt may end with one space or none,
// unless the comparison is exact.
bool is_expected_output(const Blob& output, const problem::Case& one,
                        const problem::CompareRules& match);

// Whether it has each `expected_contains` and each `expected_regex`.
bool has_expected_parts(const Blob& output, const problem::Case& one,
                        const problem::CompareRules& match);

// ['print something that contains "total"', ...], to follow "The program must".
Words parts_in_words(const problem::ExpectedParts& parts);

}  // namespace nonet::grading
