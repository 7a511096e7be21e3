#include "judge/grading/execution/assess.hpp"

#include <csignal>

#include <fmt/format.h>

#include "judge/base/text/unicode.hpp"
#include "judge/grading/compare/compare.hpp"
#include "judge/grading/compare/diff.hpp"
#include "judge/grading/compare/expectation.hpp"
#include "judge/grading/compare/layout.hpp"
#include "judge/grading/execution/refusal.hpp"

namespace nonet::grading {
namespace {

using problem::Comparison;
using problem::FormatErrors;
using sandbox::Ending;
namespace format_error = problem::format_error;

constexpr size_t answer_limit = 256;

using Reading = std::optional<std::vector<std::string_view>>;

// The format errors that explain the whole difference between two outputs. Gives nothing if the
// output is really wrong.
std::optional<FormatErrors> find_format_errors(const std::string& output, const Reading& reading,
                                               const std::string& expected,
                                               problem::CompareRules match) {
  const bool unended = match.comparison == Comparison::exact && !output.empty() &&
                       !output.ends_with('\n') && expected.ends_with('\n');
  const FormatErrors newline = unended ? format_error::missing_newline : 0;
  const Blob ended(unended ? output + "\n" : output);
  if (matches(ended, Blob(expected), match)) return newline;
  const FormatErrors capitals =
      std::exchange(match.ignores_case, true) ? 0 : format_error::letter_case;
  if (matches(ended, Blob(expected), match)) return newline | capitals;

  const auto wanted = split_blanks(expected);
  const auto folded = [](std::string_view token) { return lower(token); };
  const auto given = reading.value_or(Reading::value_type());
  if (!std::ranges::equal(given, wanted, {}, folded, folded)) return std::nullopt;
  if (!keeps_layout(output, given, expected, match.comparison)) return std::nullopt;
  return newline | format_error::extra_output | (given == wanted ? 0 : capitals);
}

void describe_limit(CaseResult& result, Ending ending, const AssessOptions& options) {
  const sandbox::Limits limits = options.problem.limits_for(options.language.id);
  const auto set = [&](Verdict verdict, std::string reason) {
    result.verdict = verdict;
    result.reason = std::move(reason);
  };
  switch (ending) {
    case Ending::time_limit:
      return set(Verdict::tle, "it was still running after " + to_text(limits.time) +
                                   " of processor time: an endless loop, or too slow a method");
    case Ending::wall_limit:
      return set(Verdict::tle,
                 "it was still waiting after " + to_text(limits.wall) +
                     (options.problem.interactor
                          ? ": flush the output after each line, or the judge never sees it"
                          : ": it sleeps, or it waits for something that never happens"));
    case Ending::memory_limit:
      return set(Verdict::mle, "it used more than " + to_text(limits.memory) +
                                   " of memory: too much data, or a recursion that never ends");
    case Ending::output_limit:
      return set(Verdict::ole, "it printed more than " + to_text(limits.output));
    case Ending::error_flood:
      return set(Verdict::ole, "it printed more than " + to_text(limits.output) +
                                   " on standard error, and did not end");
    case Ending::scratch_limit:
      return set(Verdict::ole, "it wrote more than " + to_text(limits.scratch) + " to files");
    default: result.verdict = Verdict::rte;
  }
}

// A program crashes when it is refused memory. Such a crash is MLE; any other is RTE.
void describe_failure(CaseResult& result, const sandbox::Run& run, const AssessOptions& options) {
  const Bytes limit = options.problem.limits.memory;
  result.verdict = Verdict::mle;
  if (options.static_memory > limit) {
    result.reason = "its global variables take " + to_text(options.static_memory);
  } else if (run.outcome.largest_request > limit + options.language.extra_memory) {
    result.reason = "it asked for " + to_text(run.outcome.largest_request) + " of memory at once";
  } else if (language::mentions_any(run.errors, options.language.out_of_memory)) {
    result.reason = "it ran out of memory";
  } else {
    result.verdict = Verdict::rte;
    result.reason = language::first_hint(run.errors, options.language.crashes)
                        .value_or(run.outcome.ending == Ending::signalled
                                      ? signal_in_words(run.outcome.code)
                                      : fmt::format("it exited with status {}", run.outcome.code));
    return;
  }
  result.reason += ", and the limit is " + to_text(limit);
}

struct Compared {
  std::optional<FormatErrors> format_errors;  // nothing, if the output is wrong
  bool has_reading = false;
};

Compared compare_output(CaseResult& result, const sandbox::Run& run, const problem::Case& one,
                        const AssessOptions& options) {
  const Blob& expected = one.expected;
  const problem::CompareRules match = options.problem.match_for(one);
  const bool is_readable = run.output.size() <= AnswerReader::size_limit;
  const bool is_right = is_expected_output(run.output, one, match);
  // A long output that is right needs no reading.
  const std::string output =
      is_readable && (!is_right || run.output.size() <= answer_limit) ? run.output.text() : "";
  const Reading reading = options.reader.read(output);
  if (reading && run.outcome.ending == Ending::exited) {
    std::string answer = options.reader.normalise(*reading);
    if (answer.size() <= answer_limit) result.answer = std::move(answer);
  }
  if (is_right) return {0, reading.has_value()};
  if (!is_readable || expected.size() > AnswerReader::size_limit) return {{}, reading.has_value()};
  return {find_format_errors(output, reading, expected.text(), match), reading.has_value()};
}

// Notes the first expected file that is missing or wrong. Returns false if there is one.
bool compare_files(CaseResult& result, const sandbox::Run& run, const problem::Case& one,
                   const problem::Problem& problem) {
  for (const auto& [name, contents] : one.expected_files) {
    const Blob* written = run.file(name);
    if (written != nullptr && matches(*written, contents, problem.match_for(one))) continue;
    result.file = name;
    result.reason = written == nullptr ? "it did not write a file that it should have"
                                       : "a file that it wrote is wrong";
    return false;
  }
  return true;
}

void judge_ended_run(CaseResult& result, const sandbox::Run& run, const problem::Case& one,
                     const AssessOptions& options, const CheckerVerdict* checker_verdict) {
  const problem::Problem& problem = options.problem;
  const bool has_exited = run.outcome.ending == Ending::exited;
  const bool has_ended_well = has_exited && run.outcome.code == one.exit_status;
  Compared compared;
  if (checker_verdict == nullptr && one.checks_output) {
    compared = compare_output(result, run, one, options);
    // If the expected output is empty, a program that fails and prints nothing must not pass.
    if (one.expected.empty() && one.expected_files.empty() && !has_ended_well)
      compared.format_errors.reset();
  } else if (checker_verdict == nullptr || checker_verdict->is_accepted) {
    compared.format_errors = 0;
  }
  if (!has_expected_parts(run.output, one, problem.match_for(one))) compared = {};
  const bool may_be_forgiven = has_exited && (has_ended_well || one.exit_status == 0);
  if (may_be_forgiven && compared.format_errors && compare_files(result, run, one, problem)) {
    result.format_errors =
        *compared.format_errors | (has_ended_well ? 0 : format_error::exit_status);
    if ((result.format_errors & ~problem.leniency.allowed) == 0) {
      result.verdict = result.format_errors == 0 ? Verdict::ac : Verdict::pe;
      return;
    }
  }
  // If the problem forgives a nonzero exit status, a clear but wrong answer is WA, not RTE.
  const bool has_answered =
      may_pass(run.outcome, one, problem) &&
      (compared.format_errors || (options.reader.is_choice() && compared.has_reading));
  if (!has_ended_well && !run.outcome.succeeded() && !has_answered) {
    result.file.clear();
    return describe_failure(result, run, options);
  }
  result.verdict = Verdict::wa;
  if (!may_be_forgiven) {
    result.reason = "it exited with status 0, where it should report a failure";
  } else if (run.output.empty() && result.reason.empty()) {
    result.reason = problem.output_file.empty()
                        ? "it printed nothing"
                        : "it wrote nothing to " + printable_line(problem.output_file);
  }
}

void add_diff(CaseResult& result, const Blob& given, const problem::Case& one,
              const problem::Problem& problem) {
  if ((result.verdict != Verdict::wa && result.verdict != Verdict::pe) || given.empty()) return;
  const auto file = std::ranges::find(one.expected_files, result.file, &NamedBlob::name);
  const bool is_file = file != one.expected_files.end();
  if (is_file || (one.checks_output && !is_expected_output(given, one, problem.match_for(one))))
    result.diff = diff_of(is_file ? file->contents : one.expected, given, problem.match_for(one));
}

}  // namespace

bool may_pass(const sandbox::Outcome& outcome, const problem::Case& one,
              const problem::Problem& problem) {
  const bool is_forgiven =
      one.exit_status == 0 && (problem.leniency.allowed & format_error::exit_status) != 0;
  return outcome.ending == Ending::exited && (outcome.code == one.exit_status || is_forgiven);
}

void describe_ending(CaseResult& result, const sandbox::Run& run, const AssessOptions& options) {
  if (run.outcome.hit_a_limit()) return describe_limit(result, run.outcome.ending, options);
  describe_failure(result, run, options);
}

CaseResult assess(const sandbox::Run& run, const problem::Case& one, const AssessOptions& options,
                  const CheckerVerdict* checker_verdict) {
  if (checker_verdict != nullptr && !checker_verdict->fault.empty())
    return {.verdict = Verdict::je, .reason = checker_verdict->fault};
  const sandbox::Outcome& outcome = run.outcome;
  CaseResult result{.time = outcome.time, .time_charged = outcome.time, .memory = outcome.memory};
  // Sleeping counts towards the total. Waiting for a processor does not, and it is measured only
  // in longer runs.
  if (const Duration own = outcome.wall - outcome.delay; own > std::chrono::milliseconds(50)) {
    result.time_charged = std::max(outcome.time, own);
  }
  if (outcome.hit_a_limit()) {
    describe_limit(result, outcome.ending, options);
  } else if (const Bytes limit = options.problem.limits.output;
             options.problem.counts_errors &&
             outcome.error_size + Bytes{run.output.size()} > limit) {
    result.verdict = Verdict::ole;
    result.reason = "it printed more than " + to_text(limit) + ", with standard error";
  } else {
    judge_ended_run(result, run, one, options, checker_verdict);
  }
  result.refusal = refusal_in(run, options.problem.limits.processes);
  // A fork that was refused makes a program spin or wait, but its time is not the fault.
  if (outcome.reached_process_limit && !passes(result.verdict)) {
    result.verdict = Verdict::rte;
    result.reason = result.refusal.value().reason;
  }
  if (checker_verdict != nullptr) {
    result.points = checker_verdict->points;
    result.share = checker_verdict->share;
    result.staff_message = checker_verdict->staff_message;
    if (result.verdict == Verdict::wa) result.message = checker_verdict->message;
  }
  if (result.verdict != Verdict::ac) {
    const Blob* shown = result.file.empty() ? &run.output : run.file(result.file);
    if (shown != nullptr) result.output = shown->head(excerpt_limit);
    if (shown != nullptr && checker_verdict == nullptr)
      add_diff(result, *shown, one, options.problem);
    result.errors =
        run.errors.substr(run.errors.size() - std::min(run.errors.size(), excerpt_limit));
  }
  return result;
}

}  // namespace nonet::grading
