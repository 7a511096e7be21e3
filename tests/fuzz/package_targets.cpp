// A Kattis package's settings, and what programs print for a checker to judge or as one.

#include <cmath>

#include "judge/base/text/text.hpp"
#include "judge/base/text/unicode.hpp"
#include "judge/grading/compare/compare.hpp"
#include "judge/grading/scoring/score.hpp"
#include "judge/grading/tools/checker_protocol.hpp"
#include "tests/fuzz/targets.hpp"
#include "tests/judge/package.hpp"

namespace nonet::fuzz {
namespace {

// Takes what comes before the next "~".
std::string take_part(std::string_view& bytes) {
  const auto [part, rest] = cut(bytes, "~");
  bytes = rest;
  return std::string(part);
}

}  // namespace

void package(std::string_view bytes) {
  const std::string settings = take_part(bytes);
  test::Files files{{"submissions/accepted/a.py", ""}};
  for (const char* name :
       {"data/secret/testdata.yaml", "data/secret/a/testdata.yaml", "data/secret/b/test_group.yaml",
        "submissions/submissions.yaml", "output_validator/v.py"}) {
    if (std::string text = take_part(bytes); !text.empty()) files[name] = std::move(text);
  }
  try {
    const problem::Problem loaded = test::load_package(
        settings, {"sample/1", "secret/a/1", "secret/b/1", "secret/b/c/1"}, files);
    require(loaded.selected_cases() == loaded.cases.size(), "every case is in a group");
    grading::Result result;
    grading::score_nothing(loaded, grading::Verdict::ce, result);
    require(result.score == 0 && !std::isnan(result.max_score), "a package can be scored");
  } catch (const InputError& error) {
    require(printable(error.what()) == error.what(), "an error is safe on a terminal");
  }
}

void judgement(std::string_view bytes) {
  const std::string first = take_part(bytes);
  const Blob second{std::string(bytes)};
  for (const auto comparison :
       {problem::Comparison::exact, problem::Comparison::lines, problem::Comparison::tokens}) {
    const bool is_close = grading::matches(Blob(first), second, {comparison, false, {0.5, 0.5}});
    require(is_close || !grading::same_output(Blob(first), second, comparison),
            "a tolerance rejects nothing more");
  }
  for (const int status : {0, 7, 42}) {
    const sandbox::Run run{{.code = status}, {}, first, {{"score_multiplier.txt", second}}};
    const auto convention =
        status == 42 ? problem::Convention::kattis : problem::Convention::testlib;
    const grading::CheckerVerdict read =
        grading::read_checker_verdict({.convention = convention}, run);
    const double share = read.share.value_or(0);
    require(!read.fault.empty() || (share >= 0 && share <= 1), "a share is from 0 to 1");
  }
}

}  // namespace nonet::fuzz
