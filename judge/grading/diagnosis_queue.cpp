#include "judge/grading/diagnosis_queue.hpp"

#include <spdlog/spdlog.h>

#include "judge/base/text/unicode.hpp"

namespace nonet::grading {
namespace {

// Later programs are built again, and their cases' results wait in files.
constexpr size_t programs_in_memory = 8;

}  // namespace

void DiagnosisQueue::add(size_t upload, Undiagnosed program) {
  const std::scoped_lock lock(mutex_);
  try {
    if (waiting_.size() >= programs_in_memory) {
      if (!folder_) folder_.emplace();
      write_file(folder_->path() / std::to_string(upload), wire::encode(program.cases));
      program.cases = CaseResults();
      program.program.reset();
    }
  } catch (const std::runtime_error& error) {
    spdlog::debug("its results stay in memory: {}", error.what());
  }
  waiting_.emplace(upload, std::move(program));
}

std::vector<size_t> DiagnosisQueue::uploads() const {
  const std::scoped_lock lock(mutex_);
  return mapped(waiting_, [](const auto& entry) { return entry.first; });
}

void DiagnosisQueue::diagnose(size_t upload, Result& result) {
  std::unique_lock lock(mutex_);
  Undiagnosed one = std::move(waiting_.extract(upload).mapped());
  lock.unlock();
  std::vector<Finding> findings;
  try {
    if (!one.program) {
      one.cases = wire::decode<CaseResults>(
          Blob::of_file(folder_.value().path() / std::to_string(upload)).text());
      const auto timing_guard = context_.timing_lock.together();
      one.program = prepared_.problem.targets[one.target].tests
                        ? language::Program{.language = one.recipe.language}
                        : context_.compiler.build(one.recipe);
    }
    diagnoser_.diagnose({context_, prepared_, one.recipe, *one.program, one.cases}, one.target,
                        one.wants_hints, findings);
    context_.cache.put_value(one.cache_key, findings);
  } catch (const std::exception& error) {
    spdlog::warn("{} is graded, but not explained: {}", printable_line(result.id),
                 printable(error.what()));
  }
  add_diagnosis(result.findings, findings);
  result.awaits_diagnosis = false;
}

}  // namespace nonet::grading
