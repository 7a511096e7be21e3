#include "judge/grading/compare/compare.hpp"

#include <cmath>

namespace nonet::grading {
namespace {

// A longer word is not taken for a number.
constexpr size_t longest_number = 4096;

class Cursor {
 public:
  static constexpr int end = -1;

  Cursor(const Blob& blob, LetterCase letter_case)
      : reader_(blob), ignores_case_(letter_case == LetterCase::ignored) {}

  int peek() {
    if (piece_.empty() && (piece_ = reader_.next()).empty()) return end;
    return static_cast<unsigned char>(ignores_case_ ? lower(piece_.front()) : piece_.front());
  }

  bool at_blank() { return peek() != end && is_blank(piece_.front()); }
  bool at_word_end() { return peek() == end || at_blank(); }
  void advance() { piece_.remove_prefix(1); }

  void skip_blanks() {
    while (at_blank()) advance();
  }

  // Takes the word that starts here, or as much of it as could be a number.
  void take_word(std::string& word) {
    for (word.clear(); word.size() < longest_number && !at_word_end(); advance()) {
      word += static_cast<char>(peek());
    }
  }

  void skip_blanks_in_line() {
    while (at_blank() && peek() != '\n') advance();
  }

  // Moves to the next line, if nothing but blanks is left on this one.
  bool finish_line() {
    skip_blanks_in_line();
    if (peek() != '\n') return peek() == end;
    advance();
    return true;
  }

  // Moves both past what they have in common. Returns false if it ended in the middle of a word.
  friend bool skip_common(Cursor& a, Cursor& b) {
    bool between_words = true;
    while (a.peek() != end && a.peek() == b.peek()) {
      const size_t same =
          std::max<size_t>(1, std::ranges::mismatch(a.piece_, b.piece_).in1 - a.piece_.begin());
      between_words = is_blank(a.piece_[same - 1]);
      a.piece_.remove_prefix(same);
      b.piece_.remove_prefix(same);
    }
    return between_words;
  }

 private:
  Blob::Reader reader_;
  std::string_view piece_;
  bool ignores_case_;
};

// Returns false if only one of the two is at the end of its line.
bool skip_spaces(Cursor& a, Cursor& b) {
  a.skip_blanks_in_line();
  b.skip_blanks_in_line();
  return (!a.at_word_end() && !b.at_word_end()) || (a.finish_line() && b.finish_line());
}

// Moves both to their next words. Returns false if what lies between words differs.
bool skip_spacing(Cursor& a, Cursor& b, problem::Comparison comparison) {
  for (;;) {
    while (a.at_blank() && a.peek() == b.peek()) {
      a.advance();
      b.advance();
    }
    if (!a.at_blank() && !b.at_blank()) return true;
    if (comparison == problem::Comparison::tokens) {
      a.skip_blanks();
      b.skip_blanks();
    } else if (comparison == problem::Comparison::ignore_spaces) {
      if (!skip_spaces(a, b)) return false;
    } else if (comparison == problem::Comparison::exact || !a.finish_line() || !b.finish_line()) {
      return false;
    }
  }
}

bool is_close(const std::string& given, const std::string& wanted,
              const problem::Tolerance& tolerance) {
  const auto got = parse_float(given);
  const auto truth = parse_float(wanted);
  if (!got || !truth) return false;
  const double error = std::abs(*got - *truth);
  return (tolerance.absolute && error <= *tolerance.absolute) ||
         (tolerance.relative && error <= *tolerance.relative * std::abs(*truth));
}

}  // namespace

bool same_output(const Blob& output, const Blob& expected, problem::Comparison comparison,
                 LetterCase letter_case) {
  Cursor a(output, letter_case);
  Cursor b(expected, letter_case);
  for (;;) {
    const bool between_words = skip_common(a, b);
    if (a.peek() == Cursor::end && b.peek() == Cursor::end) return true;
    switch (comparison) {
      case problem::Comparison::exact: return false;
      case problem::Comparison::lines:
        if (!a.finish_line() || !b.finish_line()) return false;
        break;
      case problem::Comparison::ignore_spaces:
        if (!a.at_word_end() && !b.at_word_end()) return false;
        if (!skip_spaces(a, b)) return false;
        break;
      case problem::Comparison::tokens:
        if (!between_words && !(a.at_word_end() && b.at_word_end())) return false;
        a.skip_blanks();
        b.skip_blanks();
        if (a.peek() != b.peek()) return false;
        break;
    }
  }
}

bool matches(const Blob& output, const Blob& expected, const problem::CompareRules& match) {
  const LetterCase letter_case = match.ignores_case ? LetterCase::ignored : LetterCase::matters;
  if (!match.tolerance.is_set())
    return same_output(output, expected, match.comparison, letter_case);
  // Numbers are compared word by word, which would not forgive a space that splits a word.
  if (match.comparison == problem::Comparison::ignore_spaces &&
      same_output(output, expected, match.comparison, letter_case)) {
    return true;
  }
  Cursor a(output, letter_case);
  Cursor b(expected, letter_case);
  std::string given;
  std::string wanted;
  while (skip_spacing(a, b, match.comparison)) {
    if (a.peek() == Cursor::end || b.peek() == Cursor::end) return a.peek() == b.peek();
    a.take_word(given);
    b.take_word(wanted);
    if (a.at_word_end() && b.at_word_end() && given != wanted) {
      if (!is_close(given, wanted, match.tolerance)) return false;
      continue;
    }
    for (; given == wanted && !given.empty(); b.take_word(wanted)) a.take_word(given);
    if (given != wanted) return false;
  }
  return false;
}

}  // namespace nonet::grading
