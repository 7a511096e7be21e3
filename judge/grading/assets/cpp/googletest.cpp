// Linked with a teacher's GoogleTest files. Their own main is used, if they have one.

#include <gmock/gmock.h>

#include "report.hpp"

namespace {

std::string id_of(const testing::TestInfo& test) {
  return std::string(test.test_suite_name()) + "." + test.name();
}

class Listener : public testing::EmptyTestEventListener {
  void OnTestProgramStart(const testing::UnitTest& /*all*/) override { report.send({"loaded"}); }
  void OnTestProgramEnd(const testing::UnitTest& /*all*/) override { report.send({"done"}); }
  void OnTestStart(const testing::TestInfo& test) override { report.begin(id_of(test)); }

  void OnTestPartResult(const testing::TestPartResult& part) override {
    if (part.skipped()) report.note("skipped", "");
    // An exception is reported with no place.
    if (part.failed())
      report.note(part.file_name() != nullptr ? "failed" : "error", part.message());
  }

  void OnTestEnd(const testing::TestInfo& test) override {
    if (test.result()->Failed()) report.note("failed", "");
    report.end(id_of(test));
  }
};

// GoogleTest reads the variable when its own globals are made.
__attribute__((constructor(102))) void choose_tests() {
  std::string filter;
  for (const std::string& id : report.wanted) filter += id + ":";
  if (!filter.empty()) ::setenv("GTEST_FILTER", filter.c_str(), 1);
}

const bool is_listening = [] {
  testing::TestEventListeners& listeners = testing::UnitTest::GetInstance()->listeners();
  delete listeners.Release(listeners.default_result_printer());
  listeners.Append(new Listener);
  return true;
}();

}  // namespace

__attribute__((weak)) int main(int count, char** words) {
  testing::InitGoogleMock(&count, words);
  static_cast<void>(RUN_ALL_TESTS());
}
