// Linked with a teacher's Catch2 files.

#define CATCH_CONFIG_RUNNER
#define CATCH_CONFIG_NO_POSIX_SIGNALS  // the judge explains a crash
#include <catch2/catch.hpp>

#include "report.hpp"

namespace {

class Listener : public Catch::TestEventListenerBase {
 public:
  using TestEventListenerBase::TestEventListenerBase;

  void testCaseStarting(const Catch::TestCaseInfo& test) override { report.begin(test.name); }

  bool assertionEnded(const Catch::AssertionStats& stats) override {
    const Catch::AssertionResult& result = stats.assertionResult;
    if (result.isOk()) return true;
    const bool has_thrown = result.getResultType() == Catch::ResultWas::ThrewException;
    std::string message = result.getExpressionInMacro();
    if (result.hasExpandedExpression())
      message += "\nwith the values " + result.getExpandedExpression();
    for (const Catch::MessageInfo& info : stats.infoMessages) message += "\n" + info.message;
    report.note(has_thrown ? "error" : "failed", message);
    return true;
  }

  void testCaseEnded(const Catch::TestCaseStats& stats) override {
    if (stats.totals.testCases.failed > 0) report.note("failed", "");
    report.end(stats.testInfo.name);
  }
};

// A name, as a filter that matches it.
std::string escaped(const std::string& name) {
  std::string filter;
  for (const char c : name) {
    if (std::string("\\,[]\"~").find(c) != std::string::npos) filter += '\\';
    filter += c;
  }
  return filter;
}

}  // namespace

CATCH_REGISTER_LISTENER(Listener)

int main() {
  Catch::Session session;
  std::string filter;
  for (const std::string& id : report.wanted) filter += (filter.empty() ? "" : ",") + escaped(id);
  if (!filter.empty()) session.configData().testsOrTags = {filter};
  session.configData().outputFilename = "/dev/null";
  report.send({"loaded"});
  session.run();
  report.send({"done"});
}
