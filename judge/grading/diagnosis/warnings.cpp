#include "judge/grading/diagnosis/warnings.hpp"

#include <fmt/format.h>

#include "judge/base/text/unicode.hpp"
#include "judge/grading/search/edited_program.hpp"
#include "judge/language/compiler_messages.hpp"
#include "judge/source/edits/declarations.hpp"
#include "judge/source/edits/small_edits.hpp"

namespace nonet::grading {
namespace {

using language::CompilerMessage;

constexpr size_t warning_limit = 2;
constexpr size_t probed_variable_limit = 16;
constexpr size_t probed_case_limit = 4;

// As the bytes of a number, these make it large and positive, or large and negative.
constexpr std::array<int, 2> filling_bytes{0x41, 0xC1};

struct UnsetVariable {
  std::string name;
  source::Place place;
  size_t statement_end = 0;
};

source::Place place_of(const CompilerMessage& message, const language::Recipe& recipe) {
  return source::place_at(message.file, recipe.text_of(message.file), message.line)
      .value_or(source::Place{message.file, message.line});
}

std::vector<CompilerMessage> compiler_warnings(const DiagnosisInput& subject) {
  const language::Recipe& recipe = subject.recipe;
  if (recipe.language->warn.empty())
    return language::read_messages(subject.program.messages, recipe.student_files());
  const auto timing_guard = subject.context.timing_lock.together();
  return language::read_messages(
      subject.context.compiler.build(recipe, language::Compiler::Purpose::warning).messages,
      recipe.student_files());
}

// "sum" from "‘sum’ may be used uninitialized [-Wmaybe-uninitialized]"; empty for another warning.
std::string variable_in(const CompilerMessage& warning) {
  if (!has_text(warning.summary, "uninitialized]")) return "";
  const std::string_view quoted = cut(cut(warning.summary, "‘").second, "’").first;
  const auto is_part = [](char c) { return is_letter(c) || is_digit(c) || c == '_'; };
  return {quoted.begin(), std::ranges::find_if_not(quoted, is_part)};
}

std::vector<UnsetVariable> unset_variables(const NamedBlob& file) {
  std::vector<UnsetVariable> found;
  if (!source::is_editable(file)) return found;
  const source::Outline code(file);
  for (const source::Declaration& one : source::declarations_in(code)) {
    if (!one.lacks_value || found.size() == probed_variable_limit) continue;
    found.push_back({std::string(code[one.name]),
                     source::place_at(file.name, code.text(), code.token(one.name).line).value(),
                     code.token(one.statement.last + 1).end});
  }
  return found;
}

// Fills one variable with `byte` and the others with 0.
source::Edit filling(const std::vector<UnsetVariable>& all, const UnsetVariable* chosen, int byte) {
  return {source::EditKind::first_value, all.front().place.file,
          mapped(all, [&](const UnsetVariable& one) {
            return source::Replacement{one.statement_end, one.statement_end,
                                       fmt::format(" __builtin_memset(&{0}, {1}, sizeof {0});",
                                                   one.name, &one == chosen ? byte : 0)};
          })};
}

// A variable is read before it has a value if what it holds at first changes the output. The
// compiler often can't tell, and sometimes suspects a variable wrongly.
std::optional<UnsetVariable> variable_that_matters(const DiagnosisInput& subject,
                                                   const NamedBlob& file, const CaseList& failing) {
  const std::vector<UnsetVariable> variables = unset_variables(file);
  if (variables.empty() || failing.empty()) return std::nullopt;
  std::vector<source::Edit> edits(2, filling(variables, nullptr, 0));
  for (const UnsetVariable& one : variables) {
    for (const int byte : filling_bytes) edits.push_back(filling(variables, &one, byte));
  }
  EditedProgram program(subject.context, subject.prepared, subject.recipe, edits);
  if (!program.compiles(0) || !program.compiles(1)) return std::nullopt;
  for (const problem::Case* one :
       std::span(failing).first(std::min(failing.size(), probed_case_limit))) {
    const auto behaviour = [&](size_t edit) {
      const CaseResult result = program.run(edit, *one);
      return std::pair(is_limit(result.verdict) ? Verdict::tle : result.verdict,
                       is_limit(result.verdict) ? "" : result.output);
    };
    const auto usual = behaviour(0);
    for (size_t edit = 2; edit < edits.size() && usual.first != Verdict::tle; ++edit) {
      if (!program.compiles(edit) || behaviour(edit) == usual) continue;
      // The program may be random, or depend on something else that has no value.
      for (size_t again = 0; again < 8; ++again) {
        if (behaviour(1) != usual || behaviour(edit) == usual) return std::nullopt;
      }
      return variables[(edit - 2) / filling_bytes.size()];
    }
  }
  return std::nullopt;
}

Finding uninitialised_finding(const std::string& name, const source::Place& place,
                              bool is_declaration) {
  return finding_at(
      std::string(uninitialised), place,
      fmt::format("the variable `{}` {}. Until it gets a value, it can hold anything. Give it a "
                  "first value, and check that your "
                  "program sets it on every path.",
                  printable_line(name),
                  is_declaration ? "is declared, and later it is read before it has a value"
                                 : "is read before it has a value"));
}

std::optional<Finding> find_uninitialised(const DiagnosisInput& subject,
                                          const std::vector<CompilerMessage>& warnings,
                                          const CaseList& failing) {
  for (const CompilerMessage& warning : warnings) {
    if (has_text(warning.summary, "[-Wuninitialized]") && !variable_in(warning).empty())
      return uninitialised_finding(variable_in(warning), place_of(warning, subject.recipe), false);
  }
  for (const NamedBlob& file : subject.recipe.student_files()) {
    const auto variable = variable_that_matters(subject, file, failing);
    if (!variable) continue;
    const auto warning = std::ranges::find_if(warnings, [&](const CompilerMessage& one) {
      return one.file == file.name && one.line >= variable->place.line &&
             variable_in(one) == variable->name;
    });
    const bool has_warning = warning != warnings.end();
    return uninitialised_finding(variable->name,
                                 has_warning ? place_of(*warning, subject.recipe) : variable->place,
                                 !has_warning);
  }
  return std::nullopt;
}

}  // namespace

std::vector<Finding> check_warnings(const DiagnosisInput& subject, const CaseList& failing) {
  const std::vector<CompilerMessage> warnings = compiler_warnings(subject);
  std::vector<Finding> findings;
  if (auto finding = find_uninitialised(subject, warnings, failing))
    findings.push_back(std::move(*finding));
  Words said;
  for (const CompilerMessage& warning : warnings) {
    const auto hint = language::first_hint(warning.summary, subject.recipe.language->warnings);
    if (!hint || contains(said, *hint) || said.size() == warning_limit) continue;
    said.push_back(*hint);
    findings.push_back(
        finding_at(std::string(compiler_warning), place_of(warning, subject.recipe), *hint));
  }
  return findings;
}

}  // namespace nonet::grading
