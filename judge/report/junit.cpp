#include "judge/report/junit.hpp"

#include <fmt/format.h>

#include "judge/base/text/escape.hpp"
#include "judge/base/text/unicode.hpp"
#include "judge/report/feedback.hpp"

namespace nonet::report {
namespace {

std::string xml_text(std::string_view text) { return escape_markup(printable(text)); }

// A suite for each submission, and a test for each group.
std::string junit_suite(const grading::Result& result) {
  std::string tests;
  size_t failed = 0;
  for (const grading::GroupResult& group : result.groups) {
    tests += fmt::format(R"(    <testcase classname="{}" name="{}">)", xml_text(result.id),
                         xml_text(group.name));
    if (!grading::passes(group.verdict) && !group.advisory) {
      ++failed;
      tests += fmt::format(R"(<{} type="{}" message="{}: {} of {} passed"/>)",
                           result.score ? "failure" : "error", to_text(group.verdict),
                           xml_text(grading::in_words(group.verdict)), group.cases_passed,
                           count_of(group.cases, "case"));
    }
    tests += "</testcase>\n";
  }
  return fmt::format(
      "  <testsuite name=\"{}\" tests=\"{}\" failures=\"{}\" errors=\"{}\">\n{}"
      "    <system-out>{}</system-out>\n  </testsuite>\n",
      xml_text(result.id), result.groups.size(), result.score ? failed : 0,
      result.score ? 0 : failed, tests, xml_text(feedback(result, {})));
}

}  // namespace

std::string junit_xml(const ResultSet& result_set) {
  std::string text =
      fmt::format("<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n<testsuites name=\"{}\">\n",
                  xml_text(result_set.problem));
  for (const grading::Result& result : result_set.results) text += junit_suite(result);
  return text + "</testsuites>\n";
}

}  // namespace nonet::report
