#pragma once

#include "judge/problem/model/problem.hpp"

// The parts of a Kattis, Polygon or CMS package that only `verify`, `pack` and the measuring of
// limits use.
namespace nonet::problem {

using Constants = std::map<std::string, std::string>;

// Replaces each {{name}} that is one of `constants`.
std::string with_constants(std::string_view text, const Constants& constants);

// The verdicts that a package tells apart. A set of them is a bit mask.
using PackageVerdicts = std::uint8_t;
namespace package_verdict {
constexpr PackageVerdicts accepted = 1;
constexpr PackageVerdicts wrong = 2;
constexpr PackageVerdicts too_slow = 4;
constexpr PackageVerdicts crashed = 8;
constexpr PackageVerdicts any = 15;
}  // namespace package_verdict

// The name of each outcome, in the order of its bit.
Words package_verdict_names();

// What an example solution must get on some of the cases.
struct Expectation {
  std::string scope;  // as it was written; empty for all the cases
  std::vector<size_t> cases;
  Words nodes;  // the groups that `score` is about; empty for the whole
  PackageVerdicts permitted = package_verdict::any;  // on every case
  PackageVerdicts required = package_verdict::any;   // on at least one
  std::optional<std::pair<double, double>> score;
  bool is_partial = false;  // accepted, without the full score
  std::string message;      // in some judgemessage.txt
  bool sets_time_limit = false;
};

struct ExampleSolution {
  std::string name;  // accepted/short.py
  fs::path path;
  std::vector<NamedBlob> files;  // with the constants filled in
  std::string language;          // our id for it, if the package names one
  std::string entry_point;
  std::vector<Expectation> expectations;
};

// Arguments by the name of an input validator; "" stands for every one.
using ValidatorArguments = std::map<std::string, Words>;

// A test of the package's own validators.
struct ValidatorTest {
  Case data;
  ValidatorArguments validator_arguments;
  std::optional<Blob> output;  // if absent, the test is for the input validators
  bool is_valid = false;
};

enum class PackageFormat : std::uint8_t { kattis, polygon, cms };

struct Package {
  PackageFormat format = PackageFormat::kattis;
  std::string examples_folder = "submissions";
  std::vector<ToolSpec> generators;
  bool is_legacy = true;
  bool is_scoring = false;  // and not pass-fail
  Constants constants;
  std::vector<ToolSpec> validators;
  bool has_unread_validators = false;                   // in a form that we don't support
  std::vector<ValidatorArguments> validator_arguments;  // for each case
  std::vector<ValidatorTest> validator_tests;
  std::vector<ExampleSolution> examples;
  Words notes;     // messages about parts of the package that Nonet ignores
  Words warnings;  // the jury of a contest is told these too

  std::string kind() const;  // "a Kattis package"
};

}  // namespace nonet::problem
