#pragma once

#include <deque>

#include "judge/base/os/blob.hpp"
#include "judge/source/scanner.hpp"

// Students' code as tokens, for the checks of banned names and similarity. Comments are left out.
namespace nonet::source {

struct CodeFile {
  std::string name;
  std::string text;
  Dialect dialect = Dialect::c;
  std::vector<std::string_view> tokens;  // views of `text`
};

using Code = std::deque<CodeFile>;

bool is_name(std::string_view token);
bool is_keyword(std::string_view token);  // of any of the built-in languages

// The files of a submission that are program text: sources, headers, and whatever they include.
Code code_of(const std::vector<NamedBlob>& files);

}  // namespace nonet::source
