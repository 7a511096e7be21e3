#include "judge/authoring/verify/verify.hpp"

#include <fmt/format.h>

#include "judge/authoring/verify/answers.hpp"
#include "judge/authoring/verify/sources.hpp"
#include "judge/authoring/verify/targets.hpp"
#include "judge/authoring/verify/verify_package.hpp"
#include "judge/authoring/verify/weaknesses.hpp"
#include "judge/base/text/unicode.hpp"
#include "judge/grading/execution/assess.hpp"
#include "judge/grading/scoring/score.hpp"
#include "judge/grading/tools/reference.hpp"
#include "judge/grading/unit_tests/list_tests.hpp"
#include "judge/problem/files/data.hpp"
#include "judge/problem/model/package.hpp"
#include "judge/statement/statement.hpp"
#include "judge/submission/unpack/read.hpp"

namespace nonet::authoring {
namespace {

using grading::Verdict;

constexpr size_t constants_tried = 5;
constexpr int safe_margin = 2;

Verdict verdict_of_folder(const fs::path& folder) {
  std::vector<std::pair<std::string, Verdict>> names{{"accepted", Verdict::ac},
                                                     {"presentation_error", Verdict::pe},
                                                     {"wrong_answer", Verdict::wa},
                                                     {"time_limit_exceeded", Verdict::tle},
                                                     {"memory_limit_exceeded", Verdict::mle},
                                                     {"output_limit_exceeded", Verdict::ole},
                                                     {"run_time_error", Verdict::rte},
                                                     {"compile_error", Verdict::ce},
                                                     {"held", Verdict::held}};
  const std::string name = replace_all(lower(folder.filename().native()), "-", "_");
  Words choices;
  for (const auto& [long_name, verdict] : names) {
    choices.push_back(grading::to_text(verdict));
    if (name == long_name || name == lower(choices.back())) return verdict;
  }
  throw InputError(to_text(folder) + ": name this folder after the verdict that its programs " +
                   "should get; use " + list_of(choices, "or"));
}

std::optional<Words> stated_findings(const submission::Upload& upload) {
  constexpr std::string_view marker = "nonet-findings:";
  for (const NamedBlob& file : submission::read(upload).files) {
    const std::string head = file.contents.head(1024);
    const size_t at = head.find(marker);
    if (at == std::string::npos) continue;
    const size_t start = at + marker.size();
    const std::string line =
        replace_all(head.substr(start, head.find_first_of("\n*", start) - start), ",", " ");
    const auto codes = split_blanks(line);
    return Words(codes.begin(), codes.end());
  }
  return std::nullopt;
}

// Hints take seconds for each program, so only those that should get one are given them.
Words ids_that_expect_hints(const std::vector<KnownProgram>& programs) {
  Words ids;
  for (const KnownProgram& program : programs) {
    if (std::ranges::any_of(program.findings.value_or(Words()),
                            [](const std::string& code) { return grading::is_hint({code}); }))
      ids.push_back(program.upload.id);
  }
  return ids;
}

std::string find_mismatch(const KnownProgram& program) {
  const grading::Result& result = program.result;
  if (result.verdict != program.verdict) {
    return fmt::format("should get {}, and gets {}{}", grading::to_text(program.verdict),
                       grading::to_text(result.verdict),
                       result.first_failure
                           ? " on " + result.first_failure->group + "/" + result.first_failure->name
                       : result.message.empty() ? ""
                                                : ": " + printable_line(result.message));
  }
  Words codes = mapped(result.findings, &grading::Finding::code);
  // A comment that was written before these codes existed must stay right.
  std::erase_if(codes, [&](const std::string& code) {
    return contains(
               split_blanks(
                   "spacing typed-input leak uninitialised warning failing-input suspect-line"),
               code) &&
           program.findings && !contains(*program.findings, code);
  });
  if (!program.findings || std::ranges::is_permutation(codes, *program.findings)) return "";
  return printable_line(fmt::format("should get the findings [{}], and gets [{}]",
                                    join(*program.findings, ", "), join(codes, ", ")));
}

// What a program would score by printing one of the commonest answers, whatever its input.
std::vector<ConstantAnswer> score_constants(const grading::PreparedProblem& prepared) {
  const Problem& problem = prepared.problem;
  if (problem.interactor) return {};
  std::map<std::string, size_t> uses;
  for (const Case& one : problem.cases) {
    if (one.test_id.empty() && one.expected.size() <= grading::excerpt_limit)
      ++uses[one.expected.text()];
  }
  std::vector<std::pair<std::string, size_t>> common(uses.begin(), uses.end());
  std::ranges::stable_sort(common, std::greater(), [](const auto& entry) { return entry.second; });
  common.resize(std::min(common.size(), constants_tried));

  const language::Language any;
  std::vector<ConstantAnswer> constants;
  for (const auto& [output, count] : common) {
    const sandbox::Run run{{}, Blob(output)};
    const std::vector<const Case*> all = pointers_to(problem.cases);
    const auto checker_verdicts =
        prepared.validators ? prepared.validators->check(all, std::vector(all.size(), run.output))
                            : std::vector<grading::CheckerVerdict>();
    grading::CaseResults cases;
    for (const Case* one : all) {
      cases.emplace_back(
          grading::assess(run, *one, {problem, prepared.reader, any},
                          prepared.validators ? &checker_verdicts[cases.size()] : nullptr));
      if (!one->test_id.empty()) cases.back()->verdict = Verdict::wa;
    }
    grading::Result result;
    grading::score(problem, cases, result);
    constants.push_back({output, result.score.value()});
  }
  std::ranges::stable_sort(constants, std::greater(), &ConstantAnswer::score);
  return constants;
}

void add_warnings(const Problem& problem, Verification& report) {
  const auto warn = [&](std::string text) { report.warnings.push_back(std::move(text)); };
  const bool has_inputs =
      std::ranges::any_of(problem.cases, [](const Case& one) { return one.test_id.empty(); });
  if (!problem.validator && !problem.input && has_inputs)
    warn("there is no \"validator\" and no \"input\", so the inputs were not checked");
  if (!problem.reference) warn("there is no \"reference\", so the answers were not checked");
  if (!report.constants.empty() && report.constants.front().score > 0) {
    warn("a constant answer earns points; vary each group's answers, or use \"requires\"");
  }
}

void warn_of_missing_newlines(const ProblemSpec& spec, Verification& report) {
  if (spec.interactor) return;  // then no student's program reads the input
  Words places;
  for (const CaseSpec& one : spec.cases) {
    if (!one.is_verbatim && problem::is_text_without_final_newline(one.input))
      places.push_back(spec.label(one) + " (" + one.place + ")");
  }
  if (places.empty()) return;
  report.warnings.push_back(
      printable_line("there is no newline at the end of the input of " + first_few(places) +
                     "; a program that reads whole lines may fail on that, so add one"));
}

void warn_of_the_time_limit(const problem::ProblemBase& problem, Verification& report) {
  const auto warn = [&](std::string text) { report.warnings.push_back(std::move(text)); };
  const KnownProgram* slowest = report.slowest_accepted();
  if (slowest == nullptr) {
    warn(std::string(problem.package ? "no accepted example" : "no program in submissions/AC") +
         " shows that the problem can be solved within its limits");
  } else if (slowest->result.slowest * safe_margin >
             problem.limits_for(slowest->result.language).time) {
    warn("an accepted program uses over half of the time limit; on a slower machine it may fail");
  }
}

}  // namespace

void Verification::add(KnownProgram graded) {
  if (!graded.mismatch.empty())
    faults.push_back((problem.package ? problem.package->examples_folder : "submissions") + "/" +
                     graded.upload.id + " " + graded.mismatch);
  programs.push_back(std::move(graded));
}

const KnownProgram* Verification::slowest_accepted() const {
  const KnownProgram* slowest = nullptr;
  for (const KnownProgram& program : programs) {
    if (program.result.verdict != Verdict::ac || program.verdict != Verdict::ac) continue;
    if (slowest == nullptr || program.result.slowest > slowest->result.slowest) slowest = &program;
  }
  return slowest;
}

std::vector<KnownProgram> find_known_programs(const problem::ProblemInfo& problem) {
  const fs::path root = problem.folder() / "submissions";
  if (problem.package || !is_folder(root)) return {};
  std::vector<KnownProgram> programs;
  for (const fs::path& folder : list_folder(root)) {
    if (!is_folder(folder) || submission::is_junk(folder.filename())) continue;
    const Verdict verdict = verdict_of_folder(folder);
    for (const fs::path& entry : list_folder(folder)) {
      if (submission::is_junk(entry.filename())) continue;
      const submission::Upload upload{to_text(folder.filename() / entry.filename()), {entry}};
      programs.push_back({upload, verdict, stated_findings(upload)});
    }
  }
  std::ranges::stable_sort(programs, {}, &KnownProgram::verdict);
  return programs;
}

Verification verify(grading::JudgeContext& context, const ProblemSpec& written,
                    std::vector<KnownProgram> programs,
                    const grading::ProgressListener& on_progress) {
  const ProblemSpec spec = grading::with_listed_tests(context, written);
  Verification report{spec};
  if (!spec.tests_fault.empty()) report.faults.push_back(spec.tests_fault);
  warn_of_missing_newlines(spec, report);
  add_new(report.warnings, statement::render_statement(context.sandbox, spec).gaps);
  const auto partly_checked = check_sources(context, spec, report);
  // Stop here: with a mistake in its sources, none of the problem's programs can be judged.
  if (!report.faults.empty()) return report;
  if (spec.package) {
    verify_package(context, spec, report, on_progress);
    warn_of_unchecked_sources(partly_checked, report);
    warn_of_the_time_limit(report.problem, report);
    return report;
  }
  report.faults = find_invalid(context, spec, spec.cases);
  if (spec.validator || spec.input)
    report.validated = std::ranges::count_if(
        spec.cases, [](auto& one) { return one.validate && one.test_id.empty(); });
  // Stop here: no program, not even the reference, has to work on an invalid input.
  if (!report.faults.empty()) return report;

  std::vector<Case> answered;
  if (spec.reference && !spec.interactor) {
    answered = grading::Reference(context, spec).answer(spec.cases);
    report.compared = std::ranges::count_if(
        spec.cases, [](auto& one) { return one.expected && one.test_id.empty(); });
  }
  Problem problem{spec};
  for (const CaseSpec& one : spec.cases) {
    problem.cases.push_back(
        one.with_answers(answered.empty() ? nullptr : &answered[problem.cases.size()]));
  }
  if (const std::string fault = grading::answer_over_limit(problem); !fault.empty()) {
    report.faults.push_back(fault);
    return report;
  }
  const grading::PreparedProblem prepared(context, problem,
                                          {.hinted = ids_that_expect_hints(programs)});
  prepared.throw_if_broken();
  check_answers(prepared, answered, report);
  grade_reference(context, prepared, report);
  if (problem.reference && problem.interactor) interact_with_reference(context, prepared, report);
  const auto uploads = mapped(programs, &KnownProgram::upload);
  std::vector<grading::Result> results = grading::grade(context, prepared, uploads, on_progress);
  for (size_t index = 0; index < programs.size(); ++index) {
    KnownProgram& program = programs[index];
    program.result = std::move(results[index]);
    program.mismatch = find_mismatch(program);
    report.add(std::move(program));
  }
  try {
    report.constants = score_constants(prepared);
  } catch (const JudgeError& error) {
    if (!prepared.validators) throw;
    report.faults.push_back(std::string("given a constant answer, ") + error.what());
  }
  add_warnings(problem, report);
  check_for_weaknesses(context, prepared, report);
  warn_of_unchecked_sources(partly_checked, report);
  warn_of_the_time_limit(problem, report);
  return report;
}

}  // namespace nonet::authoring
