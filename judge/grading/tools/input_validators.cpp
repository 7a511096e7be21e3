#include "judge/grading/tools/input_validators.hpp"

#include "judge/base/text/unicode.hpp"
#include "judge/grading/tools/assemble.hpp"
#include "judge/grading/tools/tool_scripts.hpp"
#include "judge/input/parse.hpp"
#include "judge/problem/files/data.hpp"

namespace nonet::grading {
namespace {

constexpr int valid_input_status = 42;  // in a package

// The last line that a run printed, after a colon; empty if it printed nothing.
std::string last_line(const sandbox::Run& run) {
  const std::string said = run.output.head(1024) + "\n" + run.errors;
  const auto lines = split_lines(trim(said));
  return lines.empty() ? "" : ": " + printable_line(lines.back());
}

std::string objection_in(const sandbox::Run& run, const Tool& tool, const problem::CaseBase& one,
                         bool is_package) {
  const sandbox::Outcome& outcome = run.outcome;
  if (!is_package || tool.spec().convention != problem::Convention::kattis)
    return outcome.succeeded()
               ? ""
               : "the validator rejects the case " + in_quotes(one.name) + last_line(run);
  if (outcome.ending == sandbox::Ending::exited && outcome.code == valid_input_status) return "";
  return printable_line(tool.spec().words.front()) + " rejects this input" +
         (outcome.succeeded() ? ": it exits with 0, and 42 means valid" : last_line(run));
}

}  // namespace

InputValidators::InputValidators(JudgeContext& context, const problem::ProblemBase& problem)
    : problem_(problem) {
  if (problem.validator) tools_.emplace_back(context, *problem.validator, problem);
  if (!problem.package) return;
  for (const problem::ToolSpec& spec : problem.package->validators) {
    const std::string why =
        is_scripted(spec.files, context.languages) ? "" : why_unbuildable(context, spec.files);
    if (why.empty()) tools_.emplace_back(context, spec, problem);
    if (!why.empty())
      skipped_.push_back(printable_line(spec.words.front()) + " is not run: " + why);
  }
}

sandbox::Task InputValidators::task_of(const Tool& tool, const Input& input) const {
  const problem::CaseBase& one = *input.data;
  if (!problem_.package) return {one.input, one.arguments, working_files(problem_, one, "")};
  sandbox::Task task{one.input};
  const fs::path path = tool.spec().words.front();
  for (const auto& [name, words] : *input.arguments) {
    if (name.empty() || name == path.stem() || name == path.filename()) task.arguments = words;
  }
  std::ranges::copy(one.arguments, std::back_inserter(task.arguments));
  if (tool.spec().files.size() > 1) task.files = tool.spec().files;
  problem::overlay(task.files, one.files);
  return task;
}

Words InputValidators::objections(std::span<const Input> inputs, StartMode mode) {
  Words found(inputs.size());
  for (size_t at = 0; at < inputs.size() && problem_.input; ++at) {
    const problem::CaseBase& one = *inputs[at].data;
    const auto& tighter = problem_.groups[one.group].input;
    const std::string fault =
        input::parse_input(tighter && inputs[at].has_group_bounds ? *tighter : *problem_.input,
                           one.input.text())
            .fault;
    if (!fault.empty())
      found[at] = "the case " + in_quotes(one.name) + " does not fit \"input\": " + fault;
  }
  const bool has_files = std::ranges::any_of(inputs, [&](const Input& input) {
    return !working_files(problem_, *input.data, "").empty();
  });
  for (Tool& tool : tools_) {
    const auto tasks = mapped(inputs, [&](const Input& input) { return task_of(tool, input); });
    const Tool::Start start = has_files ? Tool::Start::among_files : Tool::Start::as_usual;
    const auto runs =
        mode == StartMode::warm ? tool.run_each_warm(tasks, start) : tool.run_each(tasks, start);
    for (size_t at = 0; at < runs.size(); ++at) {
      if (found[at].empty())
        found[at] = objection_in(runs[at], tool, *inputs[at].data, problem_.package != nullptr);
    }
  }
  return found;
}

}  // namespace nonet::grading
