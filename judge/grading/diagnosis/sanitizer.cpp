#include "judge/grading/diagnosis/sanitizer.hpp"

#include <charconv>

#include <fmt/format.h>

#include "judge/base/text/unicode.hpp"
#include "judge/grading/tools/assemble.hpp"

namespace nonet::grading {
namespace {

constexpr size_t failures_to_sanitize = 4;

std::string error_in_words(std::string_view line) {
  static const std::vector<language::Hint> kinds{
      {{"out of bounds for type"}, "an array index is out of range"},
      {{"heap-buffer-overflow"},
       "it reads or writes outside a block from malloc or new, or a vector"},
      {{"container-overflow"}, "a vector's index is out of range"},
      {{"buffer-overflow", "buffer-underflow", "insufficient space"},
       "it reads or writes outside an array"},
      {{"use-after-free"}, "it uses memory after freeing it"},
      {{"use-after-return", "use-after-scope"}, "it uses a local variable that no longer exists"},
      {{"double-free"}, "it frees the same memory twice"},
      {{"attempting free", "alloc-dealloc-mismatch"},
       "it frees memory that was not allocated, or frees it in the wrong way"},
      {{"stack-overflow"}, "the stack overflows: a recursion never ends, or a local array is huge"},
      {{"null pointer"}, "it uses a null pointer, or an element of an empty vector"},
      {{"signed integer overflow", "negation of"}, "a number grows too large for its type"},
      {{"division by zero"}, "it divides by zero"},
      {{"shift exponent", "left shift"}, "a shift goes past the width of its type"},
      {{"without returning a value"}, "a function ends without returning a value"},
      {{"not a valid value for type"}, "a variable is read before it has a value"},
      {{"variable length array bound"}, "an array's size is zero or negative"},
      {{"SEGV", "misaligned address"}, "it uses a pointer that points nowhere"}};
  return language::first_hint(line, kinds).value_or("it does something that the language forbids");
}

// The first "file:line" in the report that lies in one of the student's files.
std::string first_student_location(std::string_view report, std::vector<NamedBlob> files) {
  // Longest name first, since "grid.c" would also match "lib/grid.c".
  std::ranges::stable_sort(files, std::greater(),
                           [](const auto& file) { return file.name.size(); });
  for (const std::string_view line : split_lines(report)) {
    for (const NamedBlob& file : files) {
      const size_t at = line.find(file.name + ":");
      if (at == std::string::npos || (at > 0 && line[at - 1] != '/' && line[at - 1] != ' ') ||
          has_text(line, "libsanitizer")) {
        continue;
      }
      size_t number = 0;
      std::from_chars(line.begin() + at + file.name.size() + 1, line.end(), number);
      const std::string source = file.contents.text();
      const auto lines = split_lines(source);
      if (number == 0 || number > lines.size()) continue;
      return fmt::format("At {}:{} (`{}`), ", printable_line(file.name), number,
                         printable_line(clip(trim(lines[number - 1]), 120)));
    }
  }
  return "Somewhere in your program, ";
}

sandbox::Limits limits_for_sanitizers(sandbox::Limits limits, bool has_timed_out) {
  // An error that causes an endless loop comes early, so such a program gets no extra time.
  if (!has_timed_out) limits.time = 4 * limits.time + std::chrono::seconds(2);
  limits.wall = std::max(limits.wall, 2 * limits.time);
  limits.memory = Bytes{3 * limits.memory.count} + mebibytes(256);
  limits.processes += 4;
  return limits;
}

}  // namespace

std::optional<std::string> read_sanitizer_report(std::string_view report,
                                                 const std::vector<NamedBlob>& files) {
  for (const std::string_view line : split_lines(report)) {
    if (!has_text(line, ": runtime error: ") && !has_text(line, "ERROR: AddressSanitizer: "))
      continue;
    // These are the sanitizer's own troubles with memory, not the program's undefined behaviour.
    if (has_text(line, "out of memory") || has_text(line, "allocation size")) return std::nullopt;
    return first_student_location(report.substr(line.begin() - report.begin()), files) +
           error_in_words(line) + ". After that, a program can do anything, so fix this first.";
  }
  return std::nullopt;
}

std::optional<Finding> check_undefined_behaviour(const DiagnosisInput& subject) {
  if (subject.program.language->sanitize.empty()) return std::nullopt;
  std::vector<size_t> chosen = subject.sample({Verdict::wa, Verdict::rte}, failures_to_sanitize);
  const bool has_timed_out = chosen.empty();
  if (has_timed_out) chosen = subject.sample({Verdict::tle}, 1);
  if (chosen.empty()) return std::nullopt;
  for (const size_t passed : subject.sample({Verdict::ac, Verdict::pe}, 2))
    chosen.push_back(passed);

  const auto timing_guard = subject.context.timing_lock.together();
  const language::Program program =
      subject.context.compiler.build(subject.recipe, language::Compiler::Purpose::sanitizing);
  if (program.status != language::Program::Status::ready) return std::nullopt;
  const sandbox::Limits limits =
      limits_for_sanitizers(subject.prepared.limits_for(*program.language), has_timed_out);
  sandbox::BoxSpec spec = program.box_spec(limits);
  spec.needs_proc = true;
  spec.redirects_paths = true;
  sandbox::Command command = program.command(limits);
  command.environment.insert(
      command.environment.end(),
      {"ASAN_OPTIONS=detect_leaks=0:detect_stack_use_after_return=1:allocator_may_return_null=1:"
       "print_legend=0:malloc_context_size=0:stack_trace_format=' %S'",
       "UBSAN_OPTIONS=print_stacktrace=1"});
  sandbox::Box box(subject.context.sandbox, spec);
  for (const size_t index : chosen) {
    const problem::Problem& problem = subject.prepared.problem;
    const sandbox::Run run =
        box.run_task(command, task_for(problem, problem.cases[index], program.language->id));
    if (run.outcome.succeeded()) continue;
    if (auto message = read_sanitizer_report(run.errors, subject.recipe.files)) {
      return Finding{"undefined-behaviour", std::move(*message)};
    }
    if (run.outcome.hit_a_limit()) break;
  }
  return std::nullopt;
}

}  // namespace nonet::grading
