#pragma once

#include "judge/base/fields.hpp"
#include "judge/problem/model/problem.hpp"
#include "judge/source/place.hpp"

namespace nonet::grading {

using nonet::to_text;

// Grading never gives `set`: it is a JE or a HELD whose grade a person has set.
enum class Verdict : std::uint8_t { ac, pe, wa, tle, mle, ole, rte, ce, je, held, set };

constexpr std::array<std::string_view, 11> enum_names(Verdict /*unused*/) {
  return {"AC", "PE", "WA", "TLE", "MLE", "OLE", "RTE", "CE", "JE", "HELD", "SET"};
}

std::string to_text(Verdict verdict);          // "WA"
std::string in_words(Verdict verdict);         // "wrong answer"
Verdict verdict_named(std::string_view name);  // of a stored result; throws JudgeError

constexpr bool passes(Verdict verdict) { return verdict == Verdict::ac || verdict == Verdict::pe; }
constexpr bool is_limit(Verdict verdict) {
  return verdict == Verdict::tle || verdict == Verdict::mle || verdict == Verdict::ole;
}

// How much of an input or an output is kept to show.
constexpr size_t excerpt_limit = 2048;

// Something that a program asked for, and that the sandbox did not allow.
struct SandboxRefusal {
  std::string reason;        // as CaseResult::reason
  std::string advice;        // a sentence for the student; may be empty
  bool may_be_right = true;  // a right program could have asked for it

  bool operator==(const SandboxRefusal&) const = default;
};

struct Counterexample {
  std::string input;
  std::string expected;
  std::string output;
  std::string note;
  std::string text;  // a drawing for the terminal
  std::string svg;

  static void json_fields(auto& self, auto field) {
    field("input", self.input);
    field("expected", self.expected);
    field("output", self.output);
    field("note", self.note);
    field("text", self.text);
    field("svg", self.svg);
  }
};

// Some findings' codes.
constexpr std::string_view sandbox_refused = "sandbox-refused";
constexpr std::string_view failing_input = "failing-input";
constexpr std::string_view suspect_line = "suspect-line";
constexpr std::string_view uninitialised = "uninitialised";
constexpr std::string_view compiler_warning = "warning";

struct Finding {
  std::string code;
  std::string message;
  std::optional<Counterexample> counterexample;
  std::string file;  // with `line`, if it has a place in the student's code
  std::optional<size_t> line;
  std::string edit;  // that fixes the program; for staff only

  static void json_fields(auto& self, auto field) {
    field("code", self.code);
    field("message", self.message);
    field("counterexample", self.counterexample, IfEmpty::omit);
    field("file", self.file, IfEmpty::omit);
    field("line", self.line, IfEmpty::omit);
    field("edit", self.edit, IfEmpty::omit);
  }
};

// Whether it is one of the four findings that a problem's `hints` switches off.
bool is_hint(const Finding& finding);

// Its message is "At main.c:2 (`a[i] = 1;`), " and then `what`.
Finding finding_at(std::string code, const std::optional<source::Place>& place,
                   const std::string& what);

struct CaseResult {
  Verdict verdict = Verdict::ac;
  problem::FormatErrors format_errors = 0;  // whether they are allowed or not
  Duration time{};
  Duration time_charged{};  // against limits.total
  Bytes memory;
  std::optional<std::string> answer;  // the lenient reading of the output, if it is short
  std::string reason;                 // in our words: it never quotes the program
  std::string output;                 // excerpts, kept unless the verdict is AC
  std::string errors;
  std::string file;     // the name of the missing or wrong file; `output` is then from that file
  std::string message;  // the checker's or the test's, for a student who may see the case
  std::string staff_message;              // the checker's, for staff only
  std::optional<double> points;           // the checker's, if it gave any
  std::optional<double> share;            // or the part of the case's points that it gave
  std::optional<SandboxRefusal> refusal;  // kept even if the case passed
  std::string diff;                       // as diff_of() gives it
  std::optional<source::Place> place;     // the student's line where it failed
  std::optional<Finding> finding;         // if the run itself showed the bug
};

// One for each case of a problem; empty where the case was not run.
using CaseResults = std::vector<std::optional<CaseResult>>;

struct GroupResult {
  std::string name;
  Verdict verdict = Verdict::ac;
  double score = 0;  // before the penalty
  double max_score = 0;
  size_t cases = 0;
  size_t cases_run = 0;
  size_t cases_passed = 0;
  Words blocked_by;  // required groups that failed
  bool advisory = false;
  std::string hint;  // only if it failed
  // `score` as far as it counts in the total: after the penalty and the score tree.
  double credited = 0;

  static void json_fields(auto& self, auto field) {
    field("name", self.name);
    field("verdict", self.verdict);
    field("score", self.score);
    field("max_score", self.max_score);
    field("cases", self.cases);
    field("cases_run", self.cases_run);
    field("cases_passed", self.cases_passed);
    field("blocked_by", self.blocked_by, IfEmpty::omit);
    field("advisory", self.advisory, IfEmpty::omit);
    field("hint", self.hint, IfEmpty::omit);
  }
};

// A case that was not AC. Its data is filled in only if it is visible.
struct FailedCase {
  std::string group;
  std::string name;
  bool visible = false;
  Verdict verdict = Verdict::wa;
  std::string reason;
  std::string input;
  std::string expected;
  std::string output;
  std::string errors;
  std::string hint;     // the teacher's; given for a hidden case too
  std::string message;  // the checker's
  std::string file;  // the file that `expected` and `output` come from; empty for standard output
  Words arguments;
  bool is_interaction = false;  // `output` has both sides, and `input` and `expected` are empty
  std::string requirements;     // in sentences, if `expected` does not tell all that is checked
  std::string diff;
  std::optional<source::Place> place;
  bool is_unit_test = false;  // `message` is the test's, and `input` and `expected` are empty

  static void json_fields(auto& self, auto field) {
    field("group", self.group);
    field("verdict", self.verdict);
    field("reason", self.reason);
    field("name", self.name);
    field("visible", self.visible);
    field("hint", self.hint, IfEmpty::omit);
    if (!self.visible) return;
    field("input", self.input);
    field("expected", self.expected);
    field("output", self.output);
    field("errors", self.errors);
    field("message", self.message, IfEmpty::omit);
    field("file", self.file, IfEmpty::omit);
    field("arguments", self.arguments, IfEmpty::omit);
    field("interaction", self.is_interaction, IfEmpty::omit);
    field("requirements", self.requirements, IfEmpty::omit);
    field("diff", self.diff, IfEmpty::omit);
    field("place", self.place, IfEmpty::omit);
    field("unit_test", self.is_unit_test, IfEmpty::omit);
  }
};

// A visible case that was run, in short.
struct ListedCase {
  std::string group;
  std::string name;
  Verdict verdict = Verdict::ac;
  std::string reason;
  std::string message;  // only the first few failures have these two
  std::string diff;
  std::optional<source::Place> place;

  static void json_fields(auto& self, auto field) {
    field("group", self.group);
    field("name", self.name);
    field("verdict", self.verdict);
    field("reason", self.reason, IfEmpty::omit);
    field("message", self.message, IfEmpty::omit);
    field("diff", self.diff, IfEmpty::omit);
    field("place", self.place, IfEmpty::omit);
  }
};

enum class StartMode : std::uint8_t { cold, warm, mixed };

constexpr std::array<std::string_view, 3> enum_names(StartMode /*unused*/) {
  return {"cold", "warm", "mixed"};
}

// How a program's cases were started. `mixed` is warm at first, and then cold.
struct Start {
  StartMode mode = StartMode::cold;
  std::string reason;  // why not warm

  static void json_fields(auto& self, auto field) {
    field("mode", self.mode);
    field("reason", self.reason, IfEmpty::omit);
  }
};

// Holds nothing of a hidden case's input, expected output or output, so all of it may be shown,
// except for its findings' edits.
struct Result {
  std::string id;
  std::string language;
  std::string compiler;
  Verdict verdict = Verdict::ac;
  std::optional<double> score;  // none for JE and HELD
  double max_score = 0;
  double penalty = 0;  // in points
  size_t cases_run = 0;
  size_t cases_passed = 0;
  size_t fresh_runs = 0;  // those that did not come from the cache
  std::string message;    // the reason for a verdict that does not come from a case, such as CE
  std::string compiler_output;
  std::vector<GroupResult> groups;
  std::vector<Finding> findings;
  Words repairs;
  std::optional<FailedCase> first_failure;
  std::optional<FailedCase> visible_failure;
  Duration slowest{};
  std::optional<Start> start;  // if any case was run
  std::vector<ListedCase> visible_cases;
  bool awaits_diagnosis = false;  // the grade is final, and more findings may come

  static void json_fields(auto& self, auto field) {
    field("id", self.id);
    field("language", self.language, IfEmpty::null);
    field("verdict", self.verdict);
    field("score", self.score);
    field("max_score", self.max_score);
    field("penalty", self.penalty);
    field("cases_run", self.cases_run);
    field("cases_passed", self.cases_passed);
    field("message", self.message);
    field("groups", self.groups);
    field("findings", self.findings);
    field("first_failure", self.first_failure, IfEmpty::omit);
    field("visible_failure", self.visible_failure, IfEmpty::omit);
    field("visible_cases", self.visible_cases, IfEmpty::omit);
    field("repairs", self.repairs);
    field("compiler", self.compiler);
    field("compiler_output", self.compiler_output);
    field("start", self.start, IfEmpty::omit);
  }
};

Result without_edits(Result result);

// "segmentation fault: an array index or pointer is out of range"
std::string signal_in_words(int signal);

}  // namespace nonet::grading
