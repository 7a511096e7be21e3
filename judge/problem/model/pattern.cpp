#include "judge/problem/model/pattern.hpp"

#include <re2/re2.h>

namespace nonet::problem {

std::string pattern_fault(const std::string& pattern) { return RE2(pattern, RE2::Quiet).error(); }

bool has_pattern(std::string_view text, const std::string& pattern, bool ignores_case) {
  const RE2 compiled((ignores_case ? "(?mi)" : "(?m)") + pattern, RE2::Quiet);
  return RE2::PartialMatch({text.data(), text.size()}, compiled);
}

}  // namespace nonet::problem
