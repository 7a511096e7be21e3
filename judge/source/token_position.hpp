#pragma once

#include "judge/source/code_files.hpp"

namespace nonet::source {

// A place among a file's tokens, and what the tokens around it show.
struct TokenPosition {
  const CodeFile& file;
  size_t at;

  // The token that many places on. Beyond either end of the file, tokens are empty.
  std::string_view operator[](std::ptrdiff_t step) const;
  TokenPosition moved(std::ptrdiff_t step) const { return {file, at + step}; }

  // Whether the token at `step` is among `words`, which have spaces between them.
  bool is(std::ptrdiff_t step, std::string_view words) const;

  std::string_view rest_of_line() const;

  // The step to the token after the ")" that closes the "(" at `step`.
  std::ptrdiff_t after_brackets(std::ptrdiff_t step) const;

  bool follows_a_type() const;

  // A function or a method with a body. A prototype does not count: it may declare the library's.
  bool is_definition() const;

  // It is declared or assigned to here.
  bool is_variable() const;

  // It follows ".", "->" or "::".
  bool is_qualified() const;

  // "std" in std::sort, "os" in os.system, "p" in p->sort; empty in ::sort and in sort.
  std::string_view qualifier() const;

  // The headers or modules that a statement brings in, if it starts here.
  Words imports() const;
};

void for_each_token(const Code& code, const std::function<void(const TokenPosition&)>& use);

}  // namespace nonet::source
