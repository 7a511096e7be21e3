#pragma once

#include "judge/base/os/blob.hpp"

namespace nonet::problem {

enum class Comparison : std::uint8_t { exact, lines, tokens, ignore_spaces };

// As problem.yaml spells them, in the same order.
constexpr std::array<std::string_view, 4> comparison_names{"exact", "lines", "tokens",
                                                           "ignore-spaces"};

// Where the expected word is a number, any number within one of these is right too.
struct Tolerance {
  std::optional<double> absolute;
  std::optional<double> relative;  // of the expected number

  bool is_set() const { return absolute || relative; }
  bool operator==(const Tolerance&) const = default;
};

// The settings of the built-in comparison.
struct CompareRules {
  Comparison comparison = Comparison::lines;
  bool ignores_case = false;
  Tolerance tolerance;

  bool operator==(const CompareRules&) const = default;
};

// What an output must have somewhere in it.
struct ExpectedParts {
  std::vector<std::string> texts;
  std::vector<std::string> patterns;

  bool empty() const { return texts.empty() && patterns.empty(); }
};

// A test case without its answers.
struct CaseBase {
  std::string name;
  std::string place;
  Blob input;
  bool validate = true;
  bool keep = false;  // `nonet gen` leaves it in its file
  size_t group = 0;
  std::vector<std::string> arguments;
  std::vector<NamedBlob> files;  // put in the working folder, over the problem's
  int exit_status = 0;
  bool checks_output = true;  // against `expected`
  std::string hint;
  std::string interaction;            // to show: lines that start with < (read) or > (printed)
  std::optional<double> points;       // in a per-case group, instead of an equal share
  std::optional<bool> visible;        // instead of its group's
  std::optional<CompareRules> match;  // instead of the problem's
  std::vector<std::string> checker_arguments;
  ExpectedParts expected_parts;
  std::string transcript;  // if `input` and `expected` were taken from one
  std::string test_id;     // if it is a unit test: its framework's name for it
};

// A case that is ready for grading.
struct Case : CaseBase {
  Blob expected;
  std::vector<NamedBlob> expected_files;  // that a program must leave in its working folder
  std::vector<NamedBlob> checker_files;   // what the checker wrote in the pass before this one
};

struct ExpectedFile {
  std::string name;
  std::optional<Blob> contents;
};

// How to make an input that a package does not store.
struct GeneratorCall {
  size_t generator = 0;  // among the package's
  std::vector<std::string> arguments;
  std::string file;  // that it writes; if empty, the input is what it prints
};

// A case as its author wrote it. The reference supplies the answers that are left out.
struct CaseSpec : CaseBase {
  std::optional<Blob> expected;
  std::vector<ExpectedFile> expected_files;
  bool has_exit_status = false;               // it is written out, even if it is 0
  bool is_verbatim = false;                   // its author asked for its bytes just as they are
  std::optional<GeneratorCall> generated_by;  // then `input` is still empty

  bool lacks_an_answer() const;

  // `answered` is the same case with the reference's answers. It is needed only if some are
  // lacking.
  Case with_answers(const Case* answered = nullptr) const;
};

}  // namespace nonet::problem
