#pragma once

#include <optional>
#include <string>
#include <vector>

// What a test driver prints. The drivers are in judge/grading/assets.
//
// A driver reads a secret from the first line of its input. Each further line is the id of a test
// to run; if there is none, it runs them all. It prints records among whatever the tests print. A
// record is the secret and then fields, each after a byte 0x1F. It ends with a byte 0x1E:
//
//   missing                     the framework is not installed
//   loaded                      the tests are found, and the student's code is imported
//   begin  ID NAME
//   end    ID STATUS MESSAGE TRACE WEIGHT VISIBILITY SCORE    the last five may be empty or left
//   out broken PREFIX MESSAGE TRACE   the tests whose ids start with PREFIX can't be run
//   done                        the framework has finished
//
// A TRACE has a "FILE:LINE" on each line, the innermost call first.
namespace nonet::grading {

struct TestRecord {
  enum class Status : std::uint8_t { passed, failed, error, skipped, unfinished };

  std::string id;
  std::string name;
  Status status = Status::unfinished;
  std::string message;
  std::string trace;
  std::string output;
  std::optional<double> weight;
  std::optional<bool> is_visible;
  std::optional<double> score;  // out of its weight
};

struct TestReport {
  bool lacks_framework = false;
  bool is_loaded = false;
  bool is_done = false;
  std::vector<TestRecord> tests;
  std::vector<TestRecord> broken;  // each id is a prefix
};

// Text without the secret is never taken for a record.
TestReport read_test_report(std::string_view output, std::string_view secret);

}  // namespace nonet::grading
