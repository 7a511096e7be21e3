#include "judge/grading/result.hpp"

#include <csignal>

#include <fmt/format.h>

#include "judge/base/formats/json_fields.hpp"

namespace nonet::grading {

std::string to_text(Verdict verdict) {
  return std::string(enum_names(verdict).at(static_cast<size_t>(verdict)));
}

Verdict verdict_named(std::string_view name) {
  Verdict verdict{};
  read_json(name, verdict);
  return verdict;
}

std::string in_words(Verdict verdict) {
  constexpr std::array words{"accepted",
                             "right, but with a format error",
                             "wrong answer",
                             "time limit exceeded",
                             "memory limit exceeded",
                             "output limit exceeded",
                             "run-time error",
                             "compile error",
                             "judge error: not the student's fault",
                             "held for a person to look at",
                             "graded by a person"};
  return words.at(static_cast<size_t>(verdict));
}

bool is_hint(const Finding& finding) {
  return contains(std::array{failing_input, suspect_line, uninitialised, compiler_warning},
                  finding.code);
}

Result without_edits(Result result) {
  for (Finding& finding : result.findings) finding.edit.clear();
  return result;
}

Finding finding_at(std::string code, const std::optional<source::Place>& place,
                   const std::string& what) {
  if (!place) return {std::move(code), "Somewhere in your program, " + what};
  return {std::move(code), "At " + place->in_words() + ", " + what, {}, place->file, place->line};
}

std::string signal_in_words(int signal) {
  switch (signal) {
    case SIGSEGV: return "segmentation fault: an array index or pointer is out of range";
    case SIGBUS: return "bus error: a pointer is out of range or misaligned";
    case SIGFPE: return "arithmetic error: a division or remainder by zero";
    case SIGABRT: return "aborted: a failed assertion, a bad free(), or a write past an array";
    case SIGILL:
    case SIGTRAP: return "illegal instruction: often a function that ends without a return";
    case SIGSYS: return "it made a system call that the sandbox forbids";
    default: return fmt::format("it was ended by signal {}", signal);
  }
}

}  // namespace nonet::grading
