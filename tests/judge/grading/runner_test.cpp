// The runner's rules, with launchers that give scripted runs. The problem's answers are "1" to
// "40".

#include <fmt/format.h>
#include <gtest/gtest.h>

#include "judge/grading/complete.hpp"
#include "judge/grading/execution/runner.hpp"
#include "judge/problem/load.hpp"
#include "tests/judge/support.hpp"

namespace nonet::grading {
namespace {

using namespace std::chrono_literals;
using sandbox::Ending;

using Script = std::function<void(int number, StartMode mode, sandbox::Run& run)>;

// A run prints its input, unless the script changes it.
class ScriptedLauncher : public Launcher {
 public:
  ScriptedLauncher(const Script& script, StartMode mode, std::vector<int>& log)
      : script_(script), mode_(mode), log_(log) {}

  std::vector<sandbox::Run> run_some(std::span<const sandbox::Task> tasks) override {
    std::vector<sandbox::Run> runs;
    for (const sandbox::Task& task : tasks) {
      log_.push_back(std::stoi(task.input.text()));
      script_(log_.back(), mode_, runs.emplace_back(sandbox::Run{{}, task.input}));
      if (runs.back().outcome.hit_a_limit()) break;
    }
    return runs;
  }

 private:
  const Script& script_;
  StartMode mode_;
  std::vector<int>& log_;
};

class RunnerRules : public testing::Test {
 protected:
  // The first letter of each case's verdict.
  std::string grade(const Script& script, const std::string& group_keys = "") {
    std::string text = "groups:\n- name: all\n" + group_keys + "  cases:\n";
    for (int number = 1; number <= 40; ++number)
      text += fmt::format("  - {{input: {0}, expected: {0}}}\n", number);
    const problem::Problem problem =
        complete(context, problem::load(folder.write("problem.yaml", text)));
    const PreparedProblem prepared(context, problem);
    const language::Program program{.language = &context.languages.front()};
    WarmStart warm(context, prepared, program, {});
    const auto launchers = [&](const auto&, const auto&, StartMode mode) {
      return std::make_unique<ScriptedLauncher>(script, mode,
                                                mode == StartMode::cold ? cold_runs : warm_runs);
    };
    Runner runner(context, prepared, program, {.warm = &warm, .launchers = launchers});
    const auto cases = mapped(problem.cases, [](const problem::Case& one) { return &one; });
    std::string letters;
    while (letters.size() < cases.size()) {
      const auto rest = std::span(cases).subspan(letters.size());
      for (const CaseResult& result : runner.run_some(letters.empty() ? rest.first(1) : rest))
        letters += to_text(result.verdict).front();
    }
    start = warm.start();
    is_distrusted = warm.policy().is_distrusted();
    return letters;
  }

  test::Folder folder;
  JudgeContext context{{.sandbox = sandbox::Mode::none}};
  std::vector<int> cold_runs;
  std::vector<int> warm_runs;
  Start start;
  bool is_distrusted = false;
};

std::string passes_then(size_t count, char rest) {
  return std::string(count, 'A') + std::string(40 - count, rest);
}

TEST_F(RunnerRules, TheFirstCaseAndAFewPassesAreRunCold) {
  EXPECT_EQ(grade([](int, StartMode, sandbox::Run&) {}), passes_then(40, 'A'));
  EXPECT_EQ(warm_runs.size(), 39U);
  EXPECT_EQ(cold_runs.front(), 1);
  EXPECT_GE(cold_runs.size(), 4U);
  EXPECT_LE(cold_runs.size(), 7U);
  EXPECT_EQ(start.mode, StartMode::warm);
}

void fail_from_twenty(int number, StartMode /*mode*/, sandbox::Run& run) {
  if (number >= 20) run.output = Blob("0\n");
}

TEST_F(RunnerRules, OnlyTheFirstFailureOfAGroupIsConfirmed) {
  EXPECT_EQ(grade(fail_from_twenty), passes_then(19, 'W'));
  EXPECT_EQ(cold_runs.back(), 20);
}

TEST_F(RunnerRules, EveryFailureThatCostsPointsIsConfirmed) {
  grade(fail_from_twenty, "  points: 40\n  scoring: per-case\n");
  EXPECT_EQ(std::ranges::count_if(cold_runs, [](int number) { return number >= 20; }), 21);
}

TEST_F(RunnerRules, AFailureThatIsOnlyWarmIsNoVerdict) {
  const auto script = [](int number, StartMode mode, sandbox::Run& run) {
    if (mode == StartMode::warm) fail_from_twenty(number, mode, run);
  };
  EXPECT_EQ(grade(script), passes_then(40, 'A'));
  EXPECT_TRUE(is_distrusted);
  EXPECT_EQ(start.mode, StartMode::cold);
}

TEST_F(RunnerRules, AProgramThatPassesOnlyWarmIsFoundOut) {
  const auto script = [](int number, StartMode mode, sandbox::Run& run) {
    if (mode == StartMode::cold && number > 1) run.output = Blob("0\n");
  };
  EXPECT_EQ(grade(script), passes_then(1, 'W'));
  EXPECT_TRUE(is_distrusted);
}

TEST_F(RunnerRules, AWarmRuntimeThatDiesCostsOneColdRun) {
  const auto script = [](int number, StartMode mode, sandbox::Run& run) {
    if (mode == StartMode::warm && number == 30) run = {{Ending::needs_cold_start}};
  };
  EXPECT_EQ(grade(script), passes_then(40, 'A'));
  EXPECT_TRUE(contains(cold_runs, 30));
  EXPECT_EQ(warm_runs.back(), 40);
  EXPECT_EQ(start.mode, StartMode::warm);
}

TEST_F(RunnerRules, AWarmRuntimeThatKeepsDyingIsGivenUp) {
  const auto script = [](int number, StartMode mode, sandbox::Run& run) {
    if (mode == StartMode::warm && number > 10) run = {{Ending::needs_cold_start}, {}, "it died"};
  };
  EXPECT_EQ(grade(script), passes_then(40, 'A'));
  EXPECT_EQ(warm_runs.back(), 13);
  EXPECT_EQ(start.mode, StartMode::mixed);
  EXPECT_EQ(start.reason, "it died");
}

TEST_F(RunnerRules, ALimitIsJudgedOnlyCold) {
  const auto script = [](int number, StartMode mode, sandbox::Run& run) {
    if (number == 20 && mode == StartMode::warm) run.outcome.ending = Ending::memory_limit;
    if (number == 40) run.outcome.time = 600ms;
    if (number == 40 && mode == StartMode::cold) run.outcome.ending = Ending::time_limit;
  };
  EXPECT_EQ(grade(script), passes_then(39, 'T'));
  EXPECT_FALSE(is_distrusted);
}

TEST_F(RunnerRules, AProgramThatIsNearALimitStaysCold) {
  grade([](int, StartMode, sandbox::Run& run) { run.outcome.memory = mebibytes(200); });
  EXPECT_TRUE(warm_runs.empty());
  EXPECT_EQ(start.reason, "it comes near a limit");
}

TEST_F(RunnerRules, AWallTimeoutIsTriedAgainAlone) {
  const auto script = [this](int number, StartMode, sandbox::Run& run) {
    if (number == 1 && cold_runs.size() == 1) run.outcome = {Ending::wall_limit, 0, {}, 4s, 2s};
  };
  EXPECT_EQ(grade(script), passes_then(40, 'A'));
  EXPECT_EQ(std::ranges::count(cold_runs, 1), 2);
}

TEST_F(RunnerRules, AProgramThatStalledAloneGetsNoSecondTry) {
  const auto script = [](int, StartMode, sandbox::Run& run) {
    run.outcome = {Ending::wall_limit, 0, {}, 4s};
  };
  EXPECT_EQ(grade(script), passes_then(0, 'T'));
  EXPECT_EQ(cold_runs.size(), 41U);
}

TEST_F(RunnerRules, AMachineThatIsTooBusyGivesNoVerdict) {
  const auto script = [](int, StartMode, sandbox::Run& run) {
    run.outcome = {Ending::wall_limit, 0, {}, 30s, 29s};
  };
  EXPECT_THROW(grade(script), JudgeError);
}

}  // namespace
}  // namespace nonet::grading
