#include "judge/grading/tools/checker_protocol.hpp"

#include <fmt/format.h>

#include "judge/grading/result.hpp"

namespace nonet::grading {
namespace {

constexpr size_t staff_message_limit = 8 << 10;
constexpr std::string_view next_pass_file = "nextpass.in";

namespace kattis_status {
constexpr int accepted = 42;
constexpr int wrong = 43;
}  // namespace kattis_status

namespace testlib_status {
constexpr int accepted = 0;
// Wrong answer, wrong format, extra output, unexpected end of file.
constexpr std::array wrong{1, 2, 4, 8};
constexpr int points = 7;
}  // namespace testlib_status

std::string in_scratch(std::string_view name) {
  return fmt::format("{}/{}", sandbox::scratch_folder, name);
}

std::string text_in(const sandbox::Run& run, std::string_view name, size_t limit) {
  const Blob* file = run.file(name);
  return file == nullptr ? "" : std::string(trim(file->head(limit)));
}

CheckerVerdict read_kattis(const sandbox::Run& run) {
  const int status = run.outcome.code;
  CheckerVerdict checker_verdict{
      .is_accepted = status == kattis_status::accepted,
      .message = text_in(run, "teammessage.txt", excerpt_limit),
      .staff_message = text_in(run, "judgemessage.txt", staff_message_limit)};
  if (!checker_verdict.is_accepted && status != kattis_status::wrong) {
    checker_verdict.staff_message += text_in(run, "judgeerror.txt", staff_message_limit);
    checker_verdict.fault =
        fmt::format("exited with status {}, not 42 (accepted) or 43 (wrong),", status);
    return checker_verdict;
  }
  if (const Blob* next = run.file(next_pass_file)) {
    if (!checker_verdict.is_accepted)
      checker_verdict.fault = "asked for a pass after a wrong answer";
    checker_verdict.next_input = *next;
    std::ranges::copy_if(
        run.files, std::back_inserter(checker_verdict.files), [](const auto& file) {
          return file.name != next_pass_file && file.name != "case.in" && file.name != "case.ans";
        });
  }
  if (!checker_verdict.is_accepted) return checker_verdict;
  for (const auto& [name, value] : {std::pair{"score.txt", &checker_verdict.points},
                                    std::pair{"score_multiplier.txt", &checker_verdict.share}}) {
    if (run.file(name) == nullptr) continue;
    *value = parse_float(text_in(run, name, excerpt_limit));
    if (!*value) checker_verdict.fault = fmt::format("wrote a {} that is not one number", name);
  }
  if (checker_verdict.points && checker_verdict.share)
    checker_verdict.fault = "wrote two kinds of score";
  return checker_verdict;
}

// The number that follows `marker` at the start of a line.
std::optional<double> number_after(std::string_view marker, std::string_view text) {
  for (std::string_view line : split_lines(text)) {
    if (!line.starts_with(marker)) continue;
    line = trim(line.substr(marker.size()));
    return parse_float(line.substr(0, line.find_first_of(" \t)")));
  }
  return std::nullopt;
}

CheckerVerdict read_testlib(const problem::ToolSpec& judge, const sandbox::Run& run) {
  const int status = run.outcome.code;
  const std::string said(trim(run.errors));
  CheckerVerdict checker_verdict{.is_accepted = status == testlib_status::accepted,
                                 .message = said.substr(0, excerpt_limit),
                                 .staff_message = said};
  // quitf(_pc(N)) exits with N, which could be mistaken for another verdict's status.
  if (const auto part = number_after("partially correct (", said)) {
    checker_verdict.share = *part / judge.out_of.value_or(100);
    checker_verdict.is_accepted = *part != 0;
  } else if (status == testlib_status::points) {
    checker_verdict.points = number_after("points ", said);
    checker_verdict.is_accepted = checker_verdict.points != 0;
    if (!checker_verdict.points)
      checker_verdict.fault = "exited with status 7, and printed no \"points N\",";
  } else if (!checker_verdict.is_accepted && !contains(testlib_status::wrong, status)) {
    checker_verdict.fault =
        fmt::format("exited with status {}, which is no verdict in testlib,", status);
  }
  return checker_verdict;
}

CheckerVerdict read_cms(const sandbox::Run& run) {
  const std::map<std::string_view, std::string> standard{
      {"translate:success", "The output is right."},
      {"translate:partial", "The output is partly right."},
      {"translate:wrong", "The output is wrong."}};
  const std::string_view line = trim(cut(run.errors, "\n").first);
  const std::string printed = run.output.head(excerpt_limit);
  const std::optional<double> share = parse_float(trim(cut(printed, "\n").first));
  CheckerVerdict checker_verdict{
      .is_accepted = share.value_or(0) != 0,
      .share = contains(std::array{0.0, 1.0}, share) ? std::nullopt : share,
      .message = standard.contains(line) ? standard.at(line) : std::string(line),
      .staff_message = std::string(trim(run.errors))};
  if (run.outcome.code != 0) {
    checker_verdict.fault = fmt::format("exited with status {}, not 0,", run.outcome.code);
  } else if (!share) {
    checker_verdict.fault = "printed no score from 0 to 1";
  }
  return checker_verdict;
}

}  // namespace

sandbox::Task judging_task(const problem::ToolSpec& judge, const problem::Case& one,
                           const std::optional<Blob>& output, bool has_passes) {
  sandbox::Task task{.files = {{"case.in", one.input}, {"case.ans", one.expected}}};
  if (judge.convention == problem::Convention::kattis) {
    task.input = output.value_or(Blob());
    task.arguments = {in_scratch("case.in"), in_scratch("case.ans"), in_scratch("")};
    task.wanted = {"judgemessage.txt", "teammessage.txt", "judgeerror.txt", "score.txt",
                   "score_multiplier.txt"};
    if (has_passes) task.wanted = {""};
    std::ranges::copy(one.checker_files, std::back_inserter(task.files));
  } else if (judge.convention == problem::Convention::cms) {
    task.arguments = {in_scratch("case.in"), in_scratch("case.ans"), in_scratch("case.out")};
    task.files.push_back({"case.out", output.value_or(Blob())});
  } else {
    task.arguments = {in_scratch("case.in"), in_scratch(interactor_output), in_scratch("case.ans")};
    if (output) task.files.push_back({std::string(interactor_output), *output});
    if (!output) task.wanted.emplace_back(interactor_output);
  }
  std::ranges::copy(one.checker_arguments, std::back_inserter(task.arguments));
  return task;
}

CheckerVerdict read_checker_verdict(const problem::ToolSpec& judge, const sandbox::Run& run) {
  CheckerVerdict checker_verdict =
      judge.convention == problem::Convention::kattis ? read_kattis(run)
      : judge.convention == problem::Convention::cms  ? read_cms(run)
                                                      : read_testlib(judge, run);
  if (judge.out_of && checker_verdict.points) {
    checker_verdict.share = *std::exchange(checker_verdict.points, std::nullopt) / *judge.out_of;
  }
  if (checker_verdict.share && (*checker_verdict.share < 0 || *checker_verdict.share > 1)) {
    checker_verdict.fault = "gave a score outside its range";
  }
  return checker_verdict;
}

}  // namespace nonet::grading
