#include "judge/grading/unit_tests/test_report.hpp"

#include "judge/base/text/unicode.hpp"
#include "judge/grading/result.hpp"

namespace nonet::grading {
namespace {

// Takes the fields of a record, one after the other. Past the last, they are empty.
class RecordFields {
 public:
  explicit RecordFields(std::string_view record) : rest_(cut(record, "\x1f").second) {}

  std::string next() {
    const auto [field, rest] = cut(rest_, "\x1f");
    rest_ = rest;
    return std::string(field);
  }

 private:
  std::string_view rest_;
};

void read_ending(RecordFields& fields, TestRecord& test) {
  using enum TestRecord::Status;
  const std::string status = fields.next();
  test.status = status == "passed"    ? passed
                : status == "failed"  ? failed
                : status == "skipped" ? skipped
                                      : error;
  test.message = clip(fields.next(), excerpt_limit);
  test.trace = fields.next();
  test.weight = parse_float(fields.next());
  if (const std::string word = fields.next(); !word.empty()) test.is_visible = word == "visible";
  test.score = parse_float(fields.next());
}

}  // namespace

TestReport read_test_report(std::string_view output, std::string_view secret) {
  TestReport report;
  while (!output.empty()) {
    const auto [printed, from_record] = cut(output, secret);
    const bool is_in_test =
        !report.tests.empty() && report.tests.back().status == TestRecord::Status::unfinished;
    if (is_in_test) report.tests.back().output = clip(printed, excerpt_limit);
    if (!has_text(from_record, "\x1e")) break;
    const auto [record, rest] = cut(from_record, "\x1e");
    output = rest;
    RecordFields fields(record);
    const std::string kind = fields.next();
    TestRecord test{fields.next()};
    if (kind == "missing" && !report.is_loaded) {
      report.lacks_framework = true;
    } else if (kind == "loaded") {
      report.is_loaded = true;
    } else if (kind == "done") {
      report.is_done = true;
    } else if (kind == "begin") {
      test.name = fields.next();
      report.tests.push_back(std::move(test));
    } else if (kind == "end" && is_in_test && report.tests.back().id == test.id) {
      read_ending(fields, report.tests.back());
    } else if (kind == "broken") {
      test.status = TestRecord::Status::error;
      test.message = clip(fields.next(), excerpt_limit);
      test.trace = fields.next();
      report.broken.push_back(std::move(test));
    }
  }
  return report;
}

}  // namespace nonet::grading
