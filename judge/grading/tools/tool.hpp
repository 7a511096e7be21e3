#pragma once

#include "judge/grading/launch/warm_runs.hpp"
#include "judge/problem/model/problem.hpp"

namespace nonet::grading {

// One of the teacher's programs, ready to run. Sources are built and boxed like a submission. A
// command is trusted: it runs unconfined, in the problem's folder, with the user's environment.
// Safe to share between threads.
class Tool {
 public:
  // A solution is built as one of the problem's targets. A judge (a checker or an interactor) is
  // limited to checker_time. A limited solution has a student's limits, and may pass them.
  enum class Kind : std::uint8_t { helper, solution, limited_solution, judge };

  // Throws InputError if it can't be found, and JudgeError if it does not build.
  Tool(JudgeContext& context, const problem::ToolSpec& spec, const problem::ProblemBase& problem,
       Kind kind = Kind::helper, size_t target = 0);

  // Where a run starts: in its usual folder, or among its task's files.
  enum class Start : std::uint8_t { as_usual, among_files };
  sandbox::Command command(Start start = Start::as_usual) const;

  // Calls `use` with one of its boxes. A box that `use` leaves by an exception is not used again.
  void with_box(const std::function<void(sandbox::Box&)>& use);

  // One run for each task, in order, on every core. Throws JudgeError if one passes a limit,
  // unless it may.
  std::vector<sandbox::Run> run_each(std::span<const sandbox::Task> tasks,
                                     Start start = Start::as_usual);

  // The same with warm starts where they are possible. Their results are not confirmed.
  std::vector<sandbox::Run> run_each_warm(std::span<const sandbox::Task> tasks, Start start);

  // The output of one run, which must succeed.
  Blob output(const Blob& input, const Words& arguments = {});

  // "crashed (...)", "exited with status 3", ...
  std::string how_it_ended(const sandbox::Run& run) const;

  // Throws JudgeError, saying how a run failed and, unless `subject` is empty, on what.
  [[noreturn]] void fail(const sandbox::Run& run, const std::string& subject) const;

  const problem::ToolSpec& spec() const { return spec_; }
  const sandbox::Limits& limits() const { return limits_; }

  // Changes when its compiler changes, or the executable that its command starts. Its
  // own files are in the problem's fingerprint.
  const Digest& identity() const { return identity_; }

 private:
  void prepare_source(const language::Recipe& recipe);
  void prepare_command(const fs::path& problem_folder);

  JudgeContext& context_;
  problem::ToolSpec spec_;
  Kind kind_;
  sandbox::Limits limits_;
  sandbox::BoxSpec box_spec_;
  sandbox::Command command_;
  Digest identity_{};
  std::optional<language::Program> program_;  // if it may start warm
  std::optional<WarmRuns> warm_;
  bool is_trusted_ = false;
  std::mutex mutex_;
  std::optional<sandbox::Sandbox> unconfined_;
  std::vector<std::unique_ptr<sandbox::Box>> idle_boxes_;
};

}  // namespace nonet::grading
