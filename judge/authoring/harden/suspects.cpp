#include "judge/authoring/harden/suspects.hpp"

#include <numeric>

#include "judge/base/os/interrupt.hpp"
#include "judge/base/os/parallel.hpp"
#include "judge/source/edits/small_edits.hpp"

namespace nonet::authoring {
namespace {

using grading::CaseResult;
using grading::Verdict;

constexpr size_t mutant_build_limit = 4;
constexpr size_t spare_running_programs = 8;

bool has_small_input(const Case& one) { return one.input.size() <= grading::excerpt_limit; }

SuspectList numbered_from(size_t first, size_t count) {
  SuspectList numbers(count);
  std::iota(numbers.begin(), numbers.end(), first);
  return numbers;
}

}  // namespace

Suspects::Suspects(grading::JudgeContext& context, const grading::PreparedProblem& prepared,
                   std::vector<AcceptedProgram> programs, const language::Recipe* reference,
                   size_t mutant_limit, const Case& sample)
    : context_(context), prepared_(prepared) {
  for (AcceptedProgram& program : programs) programs_.emplace_back().accepted = std::move(program);
  if (reference != nullptr) add_mutants(*reference, mutant_limit, sample);
}

void Suspects::add_mutants(const language::Recipe& reference, size_t limit, const Case& sample) {
  std::vector<source::Edit> edits = source::mutations(reference.student_files(), limit);
  std::ranges::stable_sort(edits, {}, [](const source::Edit& edit) {
    return std::tie(edit.file, edit.replacements.front().start);
  });
  const size_t count = std::min({context_.jobs, mutant_build_limit, 1 + edits.size() / 50});
  std::vector<std::vector<source::Edit>> shares(count);
  for (size_t at = 0; at < edits.size(); ++at) shares[at % count].push_back(edits[at]);
  for (auto& share : shares)
    builds_.emplace_back().program.emplace(context_, prepared_, reference, std::move(share));
  std::vector<char> works(edits.size());
  parallel_for(count, count, [&](size_t share) {
    grading::EditedProgram& program = *builds_[share].program;
    std::optional<bool> is_right;  // A mutant says nothing if the build fails without any edit.
    for (size_t edit = 0; edit < program.edits().size(); ++edit) {
      if (!program.compiles(edit)) continue;
      if (!is_right)
        is_right = grading::passes(program.run_unedited(edit, sample, Limit::generous).verdict);
      works[edit * count + share] = static_cast<char>(*is_right);
    }
  });
  for (size_t at = 0; at < edits.size(); ++at) {
    if (works[at] == 0) continue;
    const std::string text = reference.text_of(edits[at].file);
    mutants_.push_back({{source::place_of(edits[at], text), source::edit_in_short(edits[at], text)},
                        &builds_[at % count],
                        at / count});
  }
}

SuspectList Suspects::programs() const { return numbered_from(0, programs_.size()); }
SuspectList Suspects::mutants() const { return numbered_from(programs_.size(), mutants_.size()); }

// Each runner is a process, and a JVM is a large one.
void Suspects::close_idle_runners(size_t suspect) {
  const std::scoped_lock lock(mutex_);
  std::erase(running_, suspect);
  running_.push_back(suspect);
  if (running_.size() <= context_.jobs + spare_running_programs) return;
  ProgramState& oldest = programs_[running_.front()];
  if (const std::unique_lock idle(oldest.mutex, std::try_to_lock); idle.owns_lock()) {
    oldest.runners.clear();
    running_.pop_front();
  }
}

CaseResult Suspects::run_program(ProgramState& state, const Case& one) {
  const std::scoped_lock lock(state.mutex);
  const auto run = [&](Limit limit) {
    if (!state.runners.contains(limit))
      state.runners.try_emplace(limit, context_, prepared_,
                                context_.compiler.build(state.accepted.recipe), limit);
    return state.runners.at(limit).run(one);
  };
  CaseResult result =
      run(state.can_loop_forever && has_small_input(one) ? Limit::quick : Limit::generous);
  state.can_loop_forever =
      state.can_loop_forever || (has_small_input(one) && grading::is_limit(result.verdict));
  return result;
}

std::optional<CaseResult> Suspects::run_mutant(const MutantState& state, const Case& one) {
  const std::scoped_lock lock(state.build->mutex);
  grading::EditedProgram& program = *state.build->program;
  for (const Limit limit : {Limit::quick, Limit::generous}) {
    if (limit == Limit::quick && !has_small_input(one)) continue;
    CaseResult result = program.run(state.edit, one, limit);
    if (!grading::fails(result.verdict)) break;
    const CaseResult unedited = program.run_unedited(state.edit, one, limit);
    if (grading::passes(unedited.verdict) &&
        (result.verdict != Verdict::tle || 3 * unedited.time < result.time))
      return result;
  }
  return std::nullopt;
}

std::optional<CaseResult> Suspects::failure(size_t suspect, const Case& one) {
  throw_if_interrupted();
  if (is_mutant(suspect)) return run_mutant(mutants_[suspect - programs_.size()], one);
  close_idle_runners(suspect);
  CaseResult result = run_program(programs_[suspect], one);
  return grading::fails(result.verdict) ? std::optional(std::move(result)) : std::nullopt;
}

CaseList Suspects::first_failures(const SuspectList& chosen, const CaseList& cases,
                                  const std::function<bool(const Case&)>& counts,
                                  Clock::time_point deadline) {
  CaseList found(chosen.size());
  parallel_for(chosen.size(), context_.jobs, [&](size_t at) {
    for (const Case* one : cases) {
      if (Clock::now() > deadline) return;
      if (!failure(chosen[at], *one) || (counts && !counts(*one))) continue;
      found[at] = one;
      return;
    }
  });
  return found;
}

bool Suspects::really_fails(size_t suspect, const Case& one) {
  const language::Program program = context_.compiler.build(programs_[suspect].accepted.recipe);
  return grading::fails(grading::Runner(context_, prepared_, program).run(one).verdict);
}

}  // namespace nonet::authoring
