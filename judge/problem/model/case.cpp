#include "judge/problem/model/case.hpp"

#include <algorithm>

namespace nonet::problem {

bool CaseSpec::lacks_an_answer() const {
  return !expected ||
         std::ranges::any_of(expected_files, [](const auto& file) { return !file.contents; });
}

Case CaseSpec::with_answers(const Case* answered) const {
  if (answered == nullptr && lacks_an_answer())
    throw JudgeError(place + ": this case has no answer");
  Case one{*this, expected ? *expected : answered->expected};
  for (const auto& [file, contents] : expected_files) {
    one.expected_files.push_back(
        {file,
         contents ? *contents : answered->expected_files[one.expected_files.size()].contents});
  }
  return one;
}

}  // namespace nonet::problem
