#include "judge/grading/diagnosis/sanitizer.hpp"

#include "judge/grading/execution/sanitized_box.hpp"
#include "judge/grading/tools/assemble.hpp"
#include "judge/grading/unit_tests/test_runner.hpp"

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

}  // namespace

std::optional<Finding> read_sanitizer_report(std::string_view report,
                                             const std::vector<NamedBlob>& files) {
  for (const std::string_view line : split_lines(report)) {
    if (!has_text(line, ": runtime error: ") && !has_text(line, "ERROR: AddressSanitizer: "))
      continue;
    // These are the sanitizer's own troubles with memory, not the program's undefined behaviour.
    if (has_text(line, "out of memory") || has_text(line, "allocation size")) return std::nullopt;
    return finding_at(
        "undefined-behaviour",
        source::first_place_in(report.substr(line.begin() - report.begin()), files),
        error_in_words(line) + ". After that, a program can do anything, so fix this first.");
  }
  return std::nullopt;
}

void locate_test_crashes(JudgeContext& context, const PreparedProblem& prepared,
                         const problem::TestSuite& suite, const language::Recipe& recipe,
                         std::map<std::string, CaseResult*> crashed) {
  if (crashed.empty() || recipe.language->sanitize.empty()) return;
  const auto timing_guard = context.timing_lock.together();
  const TestProgram built = build_tests(context, prepared.problem, suite, recipe,
                                        language::Compiler::Purpose::sanitizing);
  if (built.program.status != language::Program::Status::ready) return;
  // The framework's own code is built without sanitizers, and its vectors would look overrun.
  SanitizedBox box(context, prepared, built.program, false,
                   ":detect_container_overflow=0:handle_abort=1");
  while (crashed.size() > failures_to_sanitize) crashed.erase(std::prev(crashed.end()));
  for (const auto& [id, result] : crashed) {
    const std::string errors = box.run(task_for_tests(built, "unread", {id})).errors;
    result->place = source::first_place_in(errors, recipe.student_files());
    if (!has_text(errors, "AddressSanitizer: ABRT"))
      result->finding = read_sanitizer_report(errors, recipe.student_files());
  }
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
  SanitizedBox box(subject.context, subject.prepared, program, has_timed_out);
  for (const size_t index : chosen) {
    const problem::Problem& problem = subject.prepared.problem;
    const sandbox::Run run = box.run(task_for(problem, problem.cases[index], program.language->id));
    if (run.outcome.succeeded()) continue;
    if (auto finding = read_sanitizer_report(run.errors, subject.recipe.files)) return finding;
    if (run.outcome.hit_a_limit()) break;
  }
  return std::nullopt;
}

}  // namespace nonet::grading
