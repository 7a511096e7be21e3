#pragma once

#include "judge/grading/launch/launcher.hpp"

namespace nonet::grading {

// Gives cases to one JVM in a box. language/assets/CaseServer.java describes the messages.
// A run's time leaves out the start of the JVM.
class JvmLauncher : public Launcher {
 public:
  // Of a case's input, and of its output. A case with more is run cold.
  static constexpr Bytes data_limit = mebibytes(1);

  JvmLauncher(sandbox::Sandbox& sandbox, const sandbox::BoxSpec& spec, sandbox::Command command);
  ~JvmLauncher() override;

  std::vector<sandbox::Run> run_some(std::span<const sandbox::Task> tasks) override;

 private:
  class Connection;

  sandbox::Run run(const sandbox::Task& task);

  sandbox::Sandbox& sandbox_;
  sandbox::Limits case_limits_;
  sandbox::BoxSpec spec_;
  sandbox::Command command_;
  std::unique_ptr<Connection> connection_;  // null while no JVM runs
};

}  // namespace nonet::grading
