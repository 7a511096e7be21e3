#include "judge/grading/diagnosis/suspect_line.hpp"

#include <fmt/format.h>
#include <spdlog/spdlog.h>

#include "judge/grading/search/edited_program.hpp"
#include "judge/source/edits/small_edits.hpp"

namespace nonet::grading {
namespace {

constexpr size_t edit_limit = 500;
constexpr size_t timeout_limit = 40;
constexpr size_t full_build_limit = 4;
constexpr size_t sampled_case_count = 40;
constexpr size_t least_fresh_cases = 8;
constexpr size_t quick_input_limit = 64 << 10;

class FixSearch {
 public:
  FixSearch(const DiagnosisInput& subject, FreshCases& fresh, CaseList failing)
      : subject_(subject), fresh_(fresh), trials_(std::move(failing)) {
    const problem::Problem& problem = subject.prepared.problem;
    for (const problem::Case& one : problem.cases) {
      const problem::Group& group = problem.groups[one.group];
      if (group.selected && !group.advisory &&
          group.target == problem.target_index(fresh.oracle().model()))
        cases_.push_back(&one);
    }
    std::erase_if(trials_, is_large);
    failing_count_ = trials_.size();
  }

  std::optional<source::Edit> run() {
    if (trials_.empty()) return std::nullopt;
    const CaseResult wrong = TrialRunner(subject_.context, subject_.prepared, subject_.program,
                                         TrialRunner::Limit::quick)
                                 .run(*trials_.front());
    // The edit may be shown, so it must take no words from a hidden case.
    const bool may_quote = wrong.verdict == Verdict::wa &&
                           !is_a_hidden_case(trials_.front()->input, subject_.prepared.problem);
    const source::WrongOutput output{wrong.output, trials_.front()->expected.head(excerpt_limit)};
    EditedProgram program(
        subject_.context, subject_.prepared, subject_.recipe,
        source::possible_fixes(subject_.recipe.student_files(),
                               may_quote ? output : source::WrongOutput(), edit_limit));
    size_t full_builds = 0;
    for (size_t edit = 0; edit < program.edits().size() && timeouts_ < timeout_limit; ++edit) {
      if (!program.compiles(edit) || !passes_trials(program, edit)) continue;
      if (passes_everything(program.edits()[edit])) return program.edits()[edit];
      if (++full_builds == full_build_limit) break;
    }
    spdlog::debug("none of {} fixes it; {} ran too long", count_of(program.edits().size(), "edit"),
                  timeouts_);
    return std::nullopt;
  }

 private:
  static bool is_large(const problem::Case* one) { return one->input.size() > quick_input_limit; }

  // The case that an edit fails goes first, since the next edit is likely to fail it too.
  bool passes_trials(EditedProgram& program, size_t edit) {
    for (size_t at = 0; at < trials_.size(); ++at) {
      const Verdict verdict = program.run(edit, *trials_[at]).verdict;
      if (passes(verdict)) {
        if (at + 1 == failing_count_ && !fresh_cases_) add_more_trials();
        continue;
      }
      timeouts_ += verdict == Verdict::tle ? 1 : 0;
      const auto failed = trials_.begin() + static_cast<std::ptrdiff_t>(at);
      // The first case stays first, unless it no longer tells most edits apart.
      std::rotate(trials_.begin() + (at > 1 ? 1 : 0), failed, failed + 1);
      return false;
    }
    return true;
  }

  void add_more_trials() {
    fresh_cases_ = fresh_.for_confirming();
    CaseList more = spread(cases_, sampled_case_count);
    std::ranges::copy(*fresh_cases_, std::back_inserter(more));
    std::ranges::copy_if(more, std::back_inserter(trials_),
                         [&](const auto* one) { return !is_large(one); });
  }

  // This is a real build under the real limits, as if the student had made the edit.
  bool passes_everything(const source::Edit& edit) {
    if (fresh_cases_.value().size() < least_fresh_cases) return false;
    language::Recipe recipe = subject_.recipe;
    recipe.files = source::with_edit(std::move(recipe.files), edit);
    auto timing_guard = subject_.context.timing_lock.together();
    const language::Program program = subject_.context.compiler.build(recipe);
    if (program.status != language::Program::Status::ready) return false;
    CaseList all = cases_;
    std::ranges::copy(*fresh_cases_, std::back_inserter(all));
    WarmStart warm(subject_.context, subject_.prepared, program,
                   subject_.context.compiler.key(recipe), all.size());
    timing_guard.unlock();
    Runner runner(subject_.context, subject_.prepared, program, {.warm = &warm});
    for (size_t next = 0; next < all.size();) {
      const auto batch = std::span(all).subspan(next, std::min(all.size() - next, 1 + next / 2));
      for (const CaseResult& result : runner.run_some(batch)) {
        const problem::Case* one = all[next++];
        if (passes(result.verdict)) continue;
        if (!is_large(one)) trials_.insert(trials_.begin() + 1, one);
        return false;
      }
    }
    return !warm.policy().is_distrusted();
  }

  const DiagnosisInput& subject_;
  FreshCases& fresh_;
  CaseList cases_;   // the problem's
  CaseList trials_;  // those that an edit is tried on before it gets a build of its own
  size_t failing_count_ = 0;
  std::optional<CaseList> fresh_cases_;  // once an edit has passed all the failing cases
  size_t timeouts_ = 0;
};

}  // namespace

std::optional<Finding> find_suspect_line(const DiagnosisInput& subject, FreshCases& fresh,
                                         const CaseList& failing) {
  const std::optional<source::Edit> edit = FixSearch(subject, fresh, failing).run();
  if (!edit) return std::nullopt;
  const std::string text = subject.recipe.text_of(edit->file);
  const source::Place place = source::place_of(*edit, text);
  Words others;
  for (const size_t line : source::lines_of(*edit, text)) {
    if (line != place.line) others.push_back(std::to_string(line));
  }
  std::string what = "a small change makes your program pass every test.";
  if (!others.empty())
    what += fmt::format(" It also changes {} {}.", others.size() == 1 ? "line" : "lines",
                        first_few(others));
  const std::string words = source::edit_in_words(*edit, text);
  const bool shows_fix = subject.prepared.problem.hints == problem::Hints::fix;
  Finding finding = finding_at(std::string(suspect_line), place,
                               what + " " + (shows_fix ? words : "Look there first."));
  finding.edit = words;
  return finding;
}

}  // namespace nonet::grading
