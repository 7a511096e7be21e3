#include "judge/grading/unit_tests/test_runner.hpp"

#include <random>

#include <fmt/format.h>

namespace nonet::grading {
namespace {

using Status = TestRecord::Status;

constexpr Bytes framework_memory = mebibytes(64);

std::string new_secret() {
  std::random_device random;
  return fmt::format("{:08x}{:08x}{:08x}{:08x}", random(), random(), random(), random());
}

// The error that kept a test from running, if the driver gave one.
TestRecord why_not_run(const std::string& id, const TestReport& report) {
  const auto covers_it = [&](const TestRecord& broken) { return id.starts_with(broken.id); };
  const auto found = std::ranges::find_if(report.broken, covers_it);
  return found != report.broken.end() ? *found : TestRecord();
}

// Moves the tests that this run has decided from `open` to `decided`. It decides at least one.
void decide(const TestReport& report, Words& open, std::map<std::string, TestRecord>& decided) {
  const auto settle = [&](const std::string& id, const TestRecord& record) {
    if (std::erase(open, std::string(id)) > 0) decided.emplace(id, record);
  };
  for (const TestRecord& test : report.tests) {
    if (test.status != Status::unfinished) settle(test.id, test);
  }
  const bool was_in_test =
      !report.tests.empty() && report.tests.back().status == Status::unfinished;
  const bool is_over = !report.is_loaded || (report.is_done && !was_in_test);
  for (const std::string& id : Words(open)) {
    const TestRecord record = why_not_run(id, report);
    if (is_over || record.status != Status::unfinished) settle(id, record);
  }
  if (!decided.empty()) return;
  if (was_in_test) settle(report.tests.back().id, report.tests.back());
  if (decided.empty()) settle(std::string(open.front()), {});
}

}  // namespace

sandbox::Task task_for_tests(const TestProgram& built, const std::string& secret,
                             const Words& ids) {
  std::string input = secret + "\n";
  for (const std::string& id : ids) input += id + "\n";
  return {Blob(input), built.arguments, built.working_files};
}

TestRunner::TestRunner(JudgeContext& context, const problem::ProblemBase& problem,
                       const problem::TestSuite& suite, const TestProgram& built)
    : context_(context),
      problem_(problem),
      suite_(suite),
      built_(built),
      limits_(problem.limits_for(built.program.language->id)) {
  limits_.time += built.start_time;
  limits_.wall += 2 * built.start_time;
}

sandbox::Box TestRunner::make_box(sandbox::Limits limits) {
  limits.memory = limits.memory + framework_memory;
  for (const NamedBlob& file : built_.working_files)
    limits.scratch.count += file.contents.size() + kibibytes(64).count;
  sandbox::BoxSpec spec = built_.program.box_spec(limits);
  spec.redirects_paths = true;
  return {context_.sandbox, spec};
}

TestRunner::Listing TestRunner::run_once(sandbox::Box& box, const Words& ids) {
  const std::string secret = new_secret();
  const auto timing_guard = context_.timing_lock.together();
  sandbox::Run run =
      box.run_task(built_.program.command(limits_), task_for_tests(built_, secret, ids));
  if (run.outcome.ending == sandbox::Ending::wall_limit && run.outcome.delay > run.outcome.wall / 2)
    throw JudgeError("the machine is too busy to time a program; grade again when it is quieter");
  TestReport report = read_test_report(std::exchange(run.output, {}).text(), secret);
  if (report.lacks_framework) throw_not_installed(suite_.framework);
  return {std::move(report), std::move(run)};
}

TestRunner::Listing TestRunner::list(const sandbox::Limits& limits) {
  sandbox::Box box = make_box(limits);
  return run_once(box, {});
}

std::vector<TestOutcome> TestRunner::run(const Words& ids) {
  sandbox::Box box = make_box(limits_);
  std::map<std::string, TestOutcome> outcomes;
  Duration spent{};
  for (Words open = ids; !open.empty();) {
    auto [report, run] = run_once(box, outcomes.empty() ? Words() : open);
    std::map<std::string, TestRecord> decided;
    decide(report, open, decided);
    spent += std::max(run.outcome.time, run.outcome.wall - run.outcome.delay);
    run.outcome.time /= decided.size();
    run.outcome.wall /= decided.size();
    run.outcome.delay /= decided.size();
    for (auto& [id, record] : decided) outcomes[id] = {std::move(record), run};
    if (spent <= problem_.total) continue;
    // The submission is held for using up limits.total, before any of these is counted.
    for (const std::string& id : std::exchange(open, {})) outcomes[id] = {{}, run};
  }
  return mapped(ids, [&](const std::string& id) { return outcomes.at(id); });
}

}  // namespace nonet::grading
