#pragma once

#include <map>
#include <span>

#include "judge/base/text/text.hpp"
#include "judge/input/description.hpp"
#include "judge/problem/model/case.hpp"
#include "judge/problem/model/score_tree.hpp"
#include "judge/problem/model/target.hpp"
#include "judge/sandbox/limits.hpp"

namespace nonet::problem {

// Ways in which a right answer can have the wrong format. A set of them is a bit mask.
using FormatErrors = std::uint8_t;
namespace format_error {
constexpr FormatErrors letter_case = 1;
constexpr FormatErrors extra_output = 2;
constexpr FormatErrors missing_newline = 4;
constexpr FormatErrors exit_status = 8;
}  // namespace format_error

// The name of each format error, in the order of its bit.
Words format_error_names();

struct Leniency {
  FormatErrors allowed = 0;
  double penalty = 0;  // a fraction of the score, taken once
};

// How a checker or an interactor is called, and how it gives its verdict.
enum class Convention : std::uint8_t { kattis, testlib, cms };
constexpr std::array<std::string_view, 3> convention_names{"kattis", "testlib", "cms"};

// One of the teacher's programs: a command, a source file or a folder of sources, with its
// arguments.
struct ToolSpec {
  Words words;
  std::string role;              // "reference", ...
  std::string place;             // where the problem names it
  std::vector<NamedBlob> files;  // a folder's files, or a file and the headers that it includes
  bool is_trusted = true;        // if not, it is never run as a command, outside a box
  Convention convention = Convention::kattis;
  // Its points are out of this number, and are scaled to the case's points.
  std::optional<double> out_of;
  std::vector<NamedBlob> command_files;  // the files that its words name, and their imports
};

struct Group {
  std::string name;
  std::string place;
  std::string hint;
  bool visible = false;
  bool advisory = false;  // its failures are shown, and change neither verdict nor score
  bool selected = true;   // part of this grading
  double points = 0;
  bool per_case = false;
  std::vector<size_t> required;  // directly or through others
  size_t first_case = 0;
  size_t case_count = 0;
  fs::path cases_file;  // a file or a folder; empty if its cases are in problem.yaml
  std::optional<ToolSpec> generator;
  bool affects_score = true;  // if not, its cases may be skipped once the verdict is known
  size_t target = 0;
  size_t generate = 0;                      // so many cases, from the problem's `input`
  std::optional<input::Description> input;  // the problem's, with this group's tighter bounds

  bool is_generated() const { return generator || generate > 0; }
};

// Files that are added to a submission before it is built. They replace its own of the same name.
struct StaffSources {
  std::string language;  // empty: for every language without its own entry
  std::vector<NamedBlob> files;
  bool are_working_files = false;  // each run finds them in its working folder too
  bool only_main_starts = false;   // a Python file among them starts the program only if named main
};

// An example to show beside the statement: an input and its output, or else an interaction.
struct Sample {
  std::string name;
  Blob input;
  Blob output;
  std::string interaction;
  Words arguments;
  std::vector<NamedBlob> files;
  std::vector<NamedBlob> expected_files;
  int exit_status = 0;
};

// A time limit that is the slowest example solution's time, times `factor`, rounded up to a `step`.
struct TimeLimitRule {
  double factor = 5;
  Duration step = std::chrono::seconds(1);
};

// What a failing student is told about the place of the bug.
enum class Hints : std::uint8_t { none, line, fix };
constexpr std::array<std::string_view, 3> hint_names{"none", "line", "fix"};

// Something that a person gives points for. They add to the points of the tests.
struct Criterion {
  std::string id;
  std::string title;
  double points = 0;

  static void json_fields(auto& self, auto field) {
    field("id", self.id);
    field("title", self.title);
    field("points", self.points);
  }
};

using Rubric = std::vector<Criterion>;
double total_points(const Rubric& rubric);

struct Package;  // package.hpp

// The parts of a problem that no grade depends on.
struct ProblemInfo {
  std::string name;
  std::string title;
  fs::path file;       // its problem.yaml, problem.xml or task.yaml
  std::string id;      // of the assignment; empty if it gives none
  fs::path statement;  // .md, .tex, .pdf or anything else; empty if there is none
  std::map<std::string, std::string> statement_constants;  // each {{name}} is replaced
  fs::path statement_pdf;                                  // of the same text, if there is one
  std::vector<NamedBlob> attachments;                      // for anyone to download
  std::optional<std::vector<Sample>> samples;              // if they are not the visible cases
  // Results depend on its answers, which are hashed with the cases.
  std::optional<ToolSpec> reference;
  std::optional<ToolSpec> validator;
  std::optional<input::Description> input;
  Hints hints = Hints::line;
  Rubric rubric;
  Words named_languages;                   // ids that must be in the table of languages
  std::shared_ptr<const Package> package;  // set unless it is in Nonet's own format
  fs::path archive;                        // what it was unpacked from, if anything
  std::shared_ptr<const TemporaryFolder> unpacked;
  std::string tests_fault;  // why its unit tests could not be listed; every submission is then JE
  fs::path link_root;       // a package's links may lead anywhere in it
  Grader run_grader;        // grading::complete() sets it, if the problem has a grader

  fs::path folder() const { return file.parent_path(); }
  fs::path root() const { return link_root.empty() ? folder() : link_root; }
};

// The parts that results depend on, apart from the cases. Every field is in the fingerprint.
struct ProblemRules {
  sandbox::Limits limits;
  std::optional<TimeLimitRule> time_limit_rule;  // absent if the time limit is given
  Duration total = std::chrono::minutes(10);     // for all of one submission's cases
  std::optional<Bytes> code_limit;
  Comparison comparison = Comparison::lines;
  bool ignores_case = false;
  Tolerance tolerance;
  bool ignores_prompts = false;
  Leniency leniency;
  std::vector<ToolSpec> checkers;  // instead of the comparison; each must accept
  std::optional<ToolSpec> interactor;
  Duration checker_time = std::chrono::seconds(10);  // for one run of either
  std::optional<ToolSpec> explainer;
  std::optional<ToolSpec> grader;  // combines scores, for the nodes that ask for it
  size_t pass_limit = 1;           // if it is more, the checker may ask for further runs of a case
  std::string input_file;          // if it is set, each run finds its input there too
  std::string output_file;         // if it is set, it is judged in place of standard output
  bool counts_errors = false;      // standard error counts toward the output limit
  std::string preferred_language;  // where it is installed, it runs the files with its extension
  bool counterexamples = true;
  std::vector<NamedBlob> files;  // put in the working folder for every case
  std::vector<StaffSources> staff_sources;
  std::vector<NamedBlob> starter;  // each is added unless the student has a file of that name
  std::vector<NamedBlob> libraries;
  std::map<std::string, Words> flags;  // by language id
  std::vector<Target> targets = std::vector<Target>(1);
  Words student_files;  // a student's only file with the same extension gets this name
  Words languages;      // the ids that are allowed; empty: all
  std::map<std::string, double> time_factors;  // by language id
  std::vector<Group> groups;
  ScoreNode scoring;
  std::optional<double> full_score;  // where that is not the sum of the groups' points
  bool is_unbounded = false;         // the best example solution's score is the full score
};

// A problem without its cases.
struct ProblemBase : ProblemInfo, ProblemRules {
  std::string label(const CaseBase& one) const { return groups[one.group].name + "/" + one.name; }
  bool is_visible(const CaseBase& one) const {
    return one.visible.value_or(groups[one.group].visible);
  }
  size_t target_index(const CaseBase& one) const { return groups[one.group].target; }
  CompareRules match_for(const CaseBase& one) const {
    return one.match.value_or(CompareRules{comparison, ignores_case, tolerance});
  }
  bool allows(const std::string& language) const {
    return languages.empty() || contains(languages, language);
  }
  // One run turns standard input into standard output, so Nonet can try inputs of its own.
  bool has_plain_runs() const {
    return !interactor && pass_limit == 1 && input_file.empty() && output_file.empty();
  }
  void set_time_limit(Duration time) {
    limits.time = time;
    limits.wall = 2 * time + std::chrono::seconds(1);
  }
  sandbox::Limits limits_for(const std::string& language) const;  // with its time factor
  std::string streams_in_words() const;  // for a reader; empty if they are the standard ones
  double max_score() const;
  size_t selected_cases() const;
  std::vector<size_t> selected_targets() const;  // those that a selected group has
};

// A problem as its files give it. It may lack answers, its time limit or its full score, so nothing
// can be graded on it. grading::complete() works those out, and gives a Problem.
struct ProblemSpec : ProblemBase {
  std::vector<CaseSpec> cases;  // group after group

  bool needs_example_solutions() const { return time_limit_rule || is_unbounded; }
};

// A problem that is ready for grading.
struct Problem : ProblemBase {
  std::vector<Case> cases;

  std::span<const Case> cases_of(const Group& group) const {
    return std::span(cases).subspan(group.first_case, group.case_count);
  }
};

// For a problem whose cases all have their answers. Throws JudgeError if one does not.
Problem with_own_answers(const ProblemSpec& spec);

// Builds the score tree in which the groups' points add up.
void score_by_groups(ProblemSpec& problem, ScoreNode::CheckerScore checker_score);

// Makes every case worth nothing, so that only the verdict is left.
void remove_points(ProblemBase& problem);

// What anyone may see: the problem's own samples, or else its visible cases that are not advisory.
std::vector<Sample> samples_of(const Problem& problem);

// Adds a group, whose cases must be the last `count`.
Group& add_group_of_last_cases(ProblemSpec& problem, const std::string& name, size_t count);

// The text of a statement that is not a PDF, as UTF-8, with its constants filled in.
std::string statement_text(const ProblemInfo& problem);

// Throws InputError, with a suggestion, if there is no such group.
size_t find_group(const ProblemBase& problem, const std::string& name);

// Keeps only the named groups, and those that they require.
void select_groups(ProblemBase& problem, const Words& names);

// Keeps only the case GROUP/NAME, shown even if it is hidden, and worth nothing. Throws InputError.
void select_case(Problem& problem, const std::string& label);

}  // namespace nonet::problem
