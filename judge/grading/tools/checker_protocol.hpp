#pragma once

#include "judge/problem/model/problem.hpp"
#include "judge/sandbox/box.hpp"

// The conventions by which a checker or an interactor is called, and answers. Pure functions.
namespace nonet::grading {

struct CheckerVerdict {
  bool is_accepted = false;
  std::optional<double> points;
  std::optional<double> share;  // of the case's points, from 0 to 1
  std::string message;          // for a student who may see the case
  std::string staff_message;
  std::string fault;  // if not empty, it gave no verdict: "wrote a score that is not a number"
  std::optional<Blob> next_input;  // it asks for another pass, on this input
  std::vector<NamedBlob> files;    // that it must find again in that pass
};

// Where a testlib interactor leaves what its checker is to read.
constexpr std::string_view interactor_output = "case.out";

// The task that runs a checker or an interactor on a case. For an interactor, `output` is absent.
sandbox::Task judging_task(const problem::ToolSpec& judge, const problem::Case& one,
                           const std::optional<Blob>& output, bool has_passes = false);

// `run` must have exited by itself: no crash, and no limit hit.
CheckerVerdict read_checker_verdict(const problem::ToolSpec& judge, const sandbox::Run& run);

}  // namespace nonet::grading
