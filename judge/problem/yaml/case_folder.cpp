#include "judge/problem/yaml/case_folder.hpp"

#include <cstring>

#include "judge/base/text/unicode.hpp"
#include "judge/problem/yaml/cases.hpp"

namespace nonet::problem {
namespace {

constexpr size_t pair_file_limit = 200'000;

struct Pair {
  fs::path input;
  fs::path answer;
};

// 2 comes before 10.
struct NumbersInOrder {
  bool operator()(const std::string& a, const std::string& b) const {
    return ::strverscmp(a.c_str(), b.c_str()) < 0;
  }
};

}  // namespace

std::vector<CaseSpec> read_case_folder(const fs::path& folder) {
  std::map<std::string, Pair, NumbersInOrder> pairs;
  for (const NamedBlob& file : files_below(folder, pair_file_limit)) {
    fs::path name = file.name;
    const std::string extension = lower(name.extension().native());
    if (extension != ".in" && extension != ".out" && extension != ".ans") continue;
    Pair& pair = pairs[name.replace_extension()];
    fs::path& slot = extension == ".in" ? pair.input : pair.answer;
    if (!slot.empty()) {
      throw InputError(to_text(folder / file.name) + ": this case also has " +
                       to_text(slot.filename()) + "; keep one of the two");
    }
    slot = folder / file.name;
  }
  std::vector<CaseSpec> cases;
  for (const auto& [name, pair] : pairs) {
    if (pair.input.empty()) {
      throw InputError(to_text(pair.answer) + ": this answer has no .in file; add it, even if " +
                       "it is empty");
    }
    CaseSpec& one = cases.emplace_back();
    one.name = printable_line(to_utf8(name));
    one.place = to_text(pair.input);
    one.input = read_data_file(pair.input, false, false);
    if (!pair.answer.empty()) one.expected = read_data_file(pair.answer, false, true);
  }
  return cases;
}

}  // namespace nonet::problem
