#include "judge/grading/unit_tests/test_feedback.hpp"

#include <fmt/format.h>

#include "judge/base/text/unicode.hpp"
#include "judge/grading/execution/refusal.hpp"
#include "judge/language/compiler_messages.hpp"
#include "judge/source/scanner.hpp"

namespace nonet::grading {
namespace {

using Status = TestRecord::Status;

bool is_name_character(char c) { return is_letter(c) || is_digit(c) || c == '_'; }

// The last part of the name that starts `text`: "deposit" for "Bank::deposit(int)".
std::string_view name_at(std::string_view text) {
  const auto is_part = [](char c) { return is_name_character(c) || c == ':' || c == '.'; };
  text = {text.begin(), std::ranges::find_if_not(text, is_part)};
  return text.substr(text.find_last_of(":.") + 1);
}

// The names that an error of Python, javac, the JVM, GCC or the linker calls missing.
std::vector<std::string_view> missing_names_in(std::string_view error) {
  std::vector<std::string_view> names;
  for (const std::string_view line : split_lines(error)) {
    for (const std::string_view lead :
         {"cannot import name '", "has no attribute '", "No module named '", "NameError: name '",
          "symbol:   method ", "symbol:   class ", "symbol:   variable ", "symbol: class ",
          "has no member named ‘", "undefined reference to `", "undefined reference to '"}) {
      if (has_text(line, lead)) names.push_back(name_at(cut(line, lead).second));
    }
    if (language::mentions_any(line, {"was not declared", "does not name a", "is not a member"}))
      names.push_back(name_at(cut(cut(line, "error: ").second, "‘").second));
  }
  return names;
}

// Whether a file of the reference has the name that `error` is about.
bool defines(const NamedBlob& file, std::string_view name, std::string_view error) {
  if (!source::is_named_as_code(file.name)) return false;
  if (has_text(error, "No module named")) return fs::path(file.name).stem() == name;
  const std::string text = file.contents.text();
  if (!file.name.ends_with(".py"))
    return contains(source::tokens_of(text, source::dialect_of(file.name)), name);
  return language::mentions_any(
      "\n" + text,
      {fmt::format("def {}(", name), fmt::format("class {}", name), fmt::format("\n{} =", name)});
}

std::string why_it_raised(const TestRecord& record, const AssessOptions& options) {
  if (auto missing = explain_missing_name(record.message, options.problem)) return *missing;
  const bool is_at_import = record.name.empty();
  if (is_at_import &&
      language::mentions_any(record.message, {"EOFError", "SystemExit", "reading from stdin"})) {
    return "the program runs as soon as the tests import it; put the code that reads input or "
           "exits below `if __name__ == \"__main__\":`";
  }
  if (record.message.starts_with("SystemExit"))
    return "it ended the program in the middle of the test";
  return (is_at_import ? "the test could not start: " : "") +
         language::first_hint(record.message, options.language.crashes)
             .value_or("an exception was thrown and never caught");
}

void describe_unfinished(CaseResult& result, const TestOutcome& outcome,
                         const AssessOptions& options) {
  const sandbox::Outcome& ending = outcome.run.outcome;
  describe_ending(result, outcome.run, options);
  result.errors = outcome.run.errors.substr(0, excerpt_limit);
  if (ending.ending != sandbox::Ending::exited || result.verdict != Verdict::rte) return;
  result.reason = outcome.record.name.empty() ? "the test gave no result"
                                              : "it ended the program in the middle of the test";
}

}  // namespace

std::optional<std::string> explain_missing_name(std::string_view error,
                                                const problem::ProblemInfo& problem) {
  if (has_text(error, "NoneType")) return std::nullopt;
  for (const std::string_view name : missing_names_in(error)) {
    const auto has_it = [&](const NamedBlob& file) { return defines(file, name, error); };
    // A student's kit has no reference, and no hidden test either.
    if (name.empty() ||
        (problem.reference && std::ranges::none_of(problem.reference->files, has_it)))
      continue;
    if (has_text(error, "No module named"))
      return fmt::format("the tests import {0}, and there is no file {0}.py", name);
    return fmt::format(
        "the tests need `{}`, and the program does not define it; check its "
        "spelling, its capitals and its parameters",
        name);
  }
  return std::nullopt;
}

CaseResult assess_test(const TestOutcome& outcome, const language::Recipe& recipe,
                       const AssessOptions& options) {
  const TestRecord& record = outcome.record;
  const sandbox::Outcome& used = outcome.run.outcome;
  CaseResult result{.time = used.time,
                    .time_charged = std::max(used.time, used.wall - used.delay),
                    .memory = used.memory};
  if (record.status == Status::passed) {
    if (record.score && record.weight > 0)
      result.share = std::clamp(*record.score / *record.weight, 0.0, 1.0);
    return result;
  }
  result.output = record.output;
  result.message = record.message;
  result.place = source::first_place_in(record.trace, recipe.student_files());
  result.refusal = refusal_in(outcome.run, options.problem.limits.processes);
  result.verdict = Verdict::wa;
  if (record.status == Status::skipped) {
    result.reason = "the test was skipped";
  } else if (record.status == Status::unfinished) {
    describe_unfinished(result, outcome, options);
  } else if (language::mentions_any(record.message, options.language.out_of_memory)) {
    result.verdict = Verdict::mle;
    result.reason = "it ran out of memory";
  } else if (record.status == Status::error) {
    result.verdict = Verdict::rte;
    result.reason = why_it_raised(record, options);
  }
  return result;
}

std::string messages_about_student(const language::Program& program,
                                   const language::Recipe& recipe) {
  std::string text;
  bool has_others = false;
  for (const language::CompilerMessage& message :
       language::read_messages(program.messages, recipe.files)) {
    if (!recipe.is_from_staff(message.file) && !message.summary.empty()) {
      text += message.in_words() + "\n";
    } else if (message.is_error) {
      has_others = true;
    }
  }
  if (program.status == language::Program::Status::ready || !(has_others || text.empty()))
    return text;
  return text + "The tests do not compile with this program. Their lines are hidden.\n";
}

}  // namespace nonet::grading
