#include <gtest/gtest.h>

#include "judge/base/text/text.hpp"
#include "judge/base/text/unicode.hpp"
#include "judge/report/feedback.hpp"
#include "judge/report/junit.hpp"
#include "judge/report/output_folder.hpp"
#include "judge/report/result_set.hpp"
#include "judge/report/results_json.hpp"

namespace nonet::report {
namespace {

using grading::Verdict;

TEST(Reports, StayPrintableWhateverAProgramWrote) {
  const std::string nasty = "<b>\x1b[2J\xFF";
  const grading::FailedCase failure{"samples", "1",   true,  Verdict::wa, "",
                                    nasty,     nasty, nasty, nasty};
  const grading::Result result{.id = "ada",
                               .verdict = Verdict::wa,
                               .score = 0,
                               .compiler_output = nasty,
                               .findings = {{"code", nasty}},
                               .first_failure = failure,
                               .visible_failure = failure};
  const ResultSet sheet{.problem = "sums", .results = {result}};
  for (const std::string& text :
       {feedback(result, {}), class_summary(sheet, {}), results_json(sheet), junit_xml(sheet)}) {
    EXPECT_EQ(printable(text), text);
  }
  EXPECT_TRUE(has_text(feedback(result, {}), "<b>\\x1b[2J\\xff"));
  EXPECT_FALSE(has_text(junit_xml(sheet), "<b>"));
}

TEST(Reports, ShowOurOwnFaultAsNoScoreAndNeverAsZero) {
  const ResultSet sheet{
      .results = {{.id = "=ada", .language = "c", .verdict = Verdict::je, .max_score = 100}}};
  EXPECT_TRUE(has_text(grades_csv(sheet), "\n'=ada,c,JE,,100,"));
  EXPECT_TRUE(has_text(results_json(sheet), "\"score\": null"));
}

}  // namespace
}  // namespace nonet::report
