#pragma once

#include "judge/problem/model/problem.hpp"

namespace nonet::grading {

enum class LetterCase : std::uint8_t { matters, ignored };

// exact          byte for byte
// lines          ignores blanks and CR at the end of a line, and blank lines at the end
// tokens         ignores all white space between words
// ignore_spaces  is like `lines`, and ignores the blanks within a line too
// It reads both in pieces, so large outputs need no extra memory.
bool same_output(const Blob& output, const Blob& expected, problem::Comparison comparison,
                 LetterCase letter_case = LetterCase::matters);

// The same, but where a word of `expected` is a number, one within the tolerance is as good.
bool matches(const Blob& output, const Blob& expected, const problem::CompareRules& match);

}  // namespace nonet::grading
