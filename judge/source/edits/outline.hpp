#pragma once

#include "judge/source/edits/edit.hpp"

namespace nonet::source {

// The first and the last of a run of tokens.
struct TokenRange {
  size_t first = 0;
  size_t last = 0;

  bool has(size_t at) const { return first <= at && at <= last; }
};

// A source file in C, C++, Java or Python, read as far as editing needs. It is no parser: where it
// is wrong, an edit does not compile, and is dropped.
class Outline {
 public:
  // A token of the scanner, except that an operator such as <= and a number such as 1.5 are whole.
  struct Token {
    size_t start = 0;
    size_t end = 0;
    size_t line = 0;
    size_t partner = 0;  // the matching bracket; any other token is its own
    size_t parent = 0;   // the opening bracket that it lies in; 0 if there is none
  };

  explicit Outline(const NamedBlob& file);

  const std::string& name() const { return name_; }
  const std::string& text() const { return text_; }
  Dialect dialect() const { return dialect_; }
  bool is_python() const { return dialect_ == Dialect::python; }

  // Tokens count from 1. Beyond either end, they are empty. Preprocessor lines are left out.
  size_t size() const { return tokens_.size(); }
  const Token& token(size_t at) const { return tokens_[at < size() ? at : 0]; }
  std::string_view operator[](size_t at) const { return text_of({at, at}); }
  std::string_view text_of(TokenRange range) const;
  bool is(size_t at, std::string_view words) const { return is_one_of((*this)[at], words); }

  bool is_identifier(size_t at) const;
  bool is_literal(size_t at) const;
  bool ends_operand(size_t at) const;

  // The operand that starts here, with its calls, indexes and members; or that ends here.
  TokenRange operand_from(size_t first) const;
  TokenRange operand_until(size_t last) const;

  // The functions' bodies, with their braces. A Python file is one body.
  const std::vector<TokenRange>& bodies() const { return bodies_; }
  bool is_in_body(size_t at) const;

  Replacement replacing(TokenRange range, std::string text) const;
  Replacement before(size_t at, std::string text) const;
  Replacement after(size_t at, std::string text) const;

 private:
  void read_tokens();
  void match_brackets();
  void find_bodies();

  std::string name_;
  std::string text_;
  Dialect dialect_;
  std::vector<Token> tokens_ = std::vector<Token>(1);
  std::vector<TokenRange> bodies_;
};

// Collects the edits of one file.
struct EditList {
  const Outline& code;
  std::vector<Edit> edits;

  void add(EditKind kind, std::vector<Replacement> replacements) {
    if (!replacements.empty()) edits.push_back({kind, code.name(), std::move(replacements)});
  }
  void replace(EditKind kind, size_t at, std::string_view text) {
    add(kind, {code.replacing({at, at}, std::string(text))});
  }
};

}  // namespace nonet::source
