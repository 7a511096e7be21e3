#include "judge/grading/compare/prompts.hpp"

#include <set>

#include "judge/language/libraries.hpp"

namespace nonet::grading {
namespace {

constexpr size_t sampled_size = 64 << 10;

// "Total: -12.5" becomes "total:0", as "total: 7" does.
std::string shape_of(std::string_view line) {
  std::string shape;
  for (size_t at = 0; at < line.size(); ++at) {
    const bool starts_digits = at + 1 < line.size() && is_digit(line[at + 1]);
    if (is_blank(line[at]) || (starts_digits && (line[at] == '-' || line[at] == '.'))) continue;
    if (!is_digit(line[at]) || !shape.ends_with('0'))
      shape += is_digit(line[at]) ? '0' : lower(line[at]);
  }
  return shape;
}

// What a program printed between two waits for input.
struct Turn {
  std::vector<std::string_view> lines;
  std::string_view unfinished;
  bool is_answered = true;  // false if the input had ended
};

// Calls `use` for each turn, and returns the rest of the output.
std::string_view for_each_turn(std::string_view output, const sandbox::Outcome& outcome, auto use) {
  size_t done = 0;
  const auto take = [&](std::uint64_t end, bool is_answered) {
    const std::string_view text = output.substr(done, end - done);
    const size_t whole = text.rfind('\n') + 1;
    use(Turn{split_lines(text.substr(0, whole)), text.substr(whole), is_answered});
    done += text.size();
  };
  for (const std::uint64_t end : outcome.line_waits) take(end, true);
  if (outcome.end_wait) take(*outcome.end_wait, false);
  return output.substr(done);
}

}  // namespace

sandbox::Command watching_input(sandbox::Command command) {
  command.feeds_lines = true;
  return language::with_unbuffered_output(std::move(command));
}

// No expected output is known yet. So a whole line is a prompt only if it is the last before the
// first wait, or if it asks for something.
Blob reference_answer(const sandbox::Run& run) {
  if (run.output.size() > PromptRemover::size_limit) return run.output;
  const std::string output = run.output.text();
  std::string answer;
  bool is_first = true;
  const std::string_view rest = for_each_turn(output, run.outcome, [&](Turn turn) {
    const std::string_view last = turn.lines.empty() ? "" : trim(turn.lines.back());
    const bool asks = !last.empty() && contains(std::string_view(":?>"), last.back());
    if (turn.unfinished.empty() && !last.empty() && (asks || (is_first && turn.is_answered)))
      turn.lines.pop_back();
    for (const std::string_view line : turn.lines) answer.append(line).append("\n");
    is_first = false;
  });
  return Blob(answer.append(rest));
}

PromptRemover::PromptRemover(const problem::Problem& problem) {
  if (!problem.ignores_prompts) return;
  for (const problem::Case& one : problem.cases) {
    const std::string expected = one.expected.head(sampled_size);
    for (const std::string_view line : split_lines(expected)) answer_shapes_.insert(shape_of(line));
  }
}

std::vector<std::string> PromptRemover::readings(const sandbox::Run& run) const {
  const std::string output = run.output.text();
  const auto may_be_answer = [&](std::string_view text) {
    return answer_shapes_.contains(shape_of(text));
  };
  std::string with_lines;
  std::string without_lines;
  std::set<std::string> prompts;
  const std::string_view rest = for_each_turn(output, run.outcome, [&](const Turn& turn) {
    for (const std::string_view line : turn.lines) {
      with_lines.append(line).append("\n");
      // What comes before the end of the input is often the answer. It is a prompt if it was
      // before.
      if (!may_be_answer(line) && (turn.is_answered || prompts.contains(shape_of(line)))) {
        prompts.insert(shape_of(line));
      } else {
        without_lines.append(line).append("\n");
      }
    }
    if (trim(turn.unfinished).empty() || !may_be_answer(turn.unfinished)) return;
    with_lines += turn.unfinished;
    without_lines += turn.unfinished;
  });
  with_lines += rest;
  without_lines += rest;
  if (with_lines == without_lines) return {with_lines};
  return {with_lines, without_lines};
}

}  // namespace nonet::grading
