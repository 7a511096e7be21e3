#include "judge/grading/execution/memcheck.hpp"

#include <fmt/format.h>

#include "judge/base/text/unicode.hpp"
#include "judge/grading/tools/assemble.hpp"

namespace nonet::grading {
namespace {

constexpr std::string_view log_name = ".nonet-memcheck.log";

// The program is not optimised, and Valgrind makes it some 30 times slower.
sandbox::Limits limits_for_valgrind(sandbox::Limits limits) {
  limits.time = 100 * limits.time + std::chrono::seconds(20);
  limits.wall += 2 * limits.time;
  limits.memory = Bytes{4 * limits.memory.count} + mebibytes(512);
  limits.scratch = limits.scratch + mebibytes(16);
  return limits;
}

// Each message has lines that start with "==PID== ", and an empty one after it.
Words messages_in(std::string_view log) {
  Words messages(1);
  for (const std::string_view line : split_lines(log)) {
    const std::string_view text = cut(line, "== ").second;
    if (trim(text).empty()) {
      messages.emplace_back();
    } else if (!text.starts_with("Thread ")) {
      messages.back().append(text).append("\n");
    }
  }
  return messages;
}

std::optional<std::string> bad_access_in_words(std::string_view message) {
  static const std::vector<language::Hint> kinds{
      {{"Mismatched free"},
       "it frees memory in the wrong way: new[] needs delete[], and malloc needs free"},
      {{"Invalid free"}, "it frees memory twice, or frees memory that was not allocated"},
      {{"Source and destination overlap"}, "it copies between two blocks of memory that overlap"},
      {{"Invalid write", "Invalid read", "unaddressable byte"}, ""}};
  auto words = language::first_hint(cut(message, "\n").first, kinds);
  if (words != "") return words;
  if (has_text(message, "free'd\n") && has_text(message, "bytes inside"))
    return "it uses memory after freeing it";
  return has_text(message, "alloc'd") ? "it reads or writes outside a block from malloc or new"
                                      : "it uses memory that is not its own";
}

// The C and C++ libraries keep some memory until the program ends, and no program can free it.
bool is_kept_by_a_library(std::string_view message) {
  return !has_text(message, "definitely lost") &&
         language::mentions_any(message, {"sync_with_stdio", "_dl_", "pthread_create", "locale"});
}

MemoryError error_at(std::string code, const std::string& reason, const std::string& advice,
                     const std::optional<source::Place>& place) {
  return {reason, finding_at(std::move(code), place, reason + ". " + advice), place};
}

}  // namespace

std::optional<MemoryError> read_valgrind_log(std::string_view log,
                                             const std::vector<NamedBlob>& student_files) {
  std::optional<MemoryError> leak;
  for (const std::string& message : messages_in(log)) {
    const std::string_view heading = cut(message, "\n").first;
    const auto place = source::first_place_in(message, student_files);
    if (const auto access = bad_access_in_words(message)) {
      return error_at("undefined-behaviour", *access,
                      "After that, a program can do anything, so fix this first.", place);
    }
    if (has_text(heading, "uninitialised")) {
      return error_at("uninitialised", "it uses a variable or memory that has no value yet",
                      "Give it a value first.", place);
    }
    // The largest leak is listed last.
    if (has_text(heading, "in loss record") && place && !is_kept_by_a_library(message)) {
      leak = error_at("leak", "it allocates memory that is never freed",
                      has_text(message, "fopen") ? "Close the file before the program ends."
                                                 : "Free it before the program ends.",
                      place);
    }
  }
  return leak;
}

MemoryChecker::MemoryChecker(JudgeContext& context, const PreparedProblem& prepared,
                             const language::Recipe& recipe, const language::Program& checked,
                             std::unique_ptr<Runner> runner)
    : context_(context), prepared_(prepared), recipe_(recipe), runner_(std::move(runner)) {
  const auto valgrind = find_program("valgrind", sandbox::search_path);
  if (!valgrind) {
    throw JudgeError(
        "\"memcheck\" needs Valgrind, which is not installed; install it with `sudo apt install "
        "valgrind`, and grade again");
  }
  const sandbox::Limits usual = prepared.limits_for(*checked.language);
  const sandbox::Limits limits = limits_for_valgrind(usual);
  const std::uint64_t stack = std::min(usual.memory, mebibytes(1024)).count;
  command_ = checked.command(limits);
  command_.words.insert(
      command_.words.begin(),
      {*valgrind, "--leak-check=full", "--show-leak-kinds=all", "--vgdb=no", "--num-callers=30",
       "--child-silent-after-fork=yes", "--command-line-only=yes",
       fmt::format("--log-file={}", log_name), fmt::format("--main-stacksize={}", stack),
       fmt::format("--max-stackframe={}", stack)});
  sandbox::BoxSpec spec = checked.box_spec(limits);
  spec.needs_proc = spec.redirects_paths = true;
  box_.emplace(context.sandbox, spec);
  is_static_ = !has_text(checked.files.front().contents.head(4096), "/ld-");
}

std::vector<CaseResult> MemoryChecker::run_some(Cases cases) {
  std::vector<CaseResult> results = runner_->run_some(cases.first(1));
  if (passes(results.front().verdict)) check(*cases.front(), results.front());
  return results;
}

void MemoryChecker::check(const problem::Case& one, CaseResult& result) {
  if (is_static_)
    throw JudgeError(
        "Valgrind can't check a program that is linked statically; build it without -static");
  sandbox::Task task = task_for(prepared_.problem, one, recipe_.language->id);
  task.wanted = {std::string(log_name)};
  const auto timing_guard = context_.timing_lock.together();
  const sandbox::Run run = box_->run_task(command_, task);
  const std::string log = run.files.empty() ? "" : run.files.front().contents.head(16 << 20);
  if (auto error = read_valgrind_log(log, recipe_.student_files())) {
    result.verdict = Verdict::rte;
    result.reason = std::move(error->reason);
    result.finding = std::move(error->finding);
    result.place = std::move(error->place);
    result.share = result.points = std::nullopt;
  } else if (!has_text(log, "ERROR SUMMARY")) {
    throw JudgeError(run.outcome.hit_a_limit()
                         ? "Valgrind passed its limits on a case that the program passes; give the "
                           "group with \"memcheck\" smaller cases"
                         : "Valgrind did not finish: " + in_quotes(trim(run.errors + log)));
  }
}

}  // namespace nonet::grading
