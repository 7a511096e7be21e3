#include "judge/grading/execution/sanitized_box.hpp"

namespace nonet::grading {
namespace {

sandbox::Limits limits_for_sanitizers(sandbox::Limits limits, bool has_timed_out) {
  // An error that causes an endless loop comes early, so such a program gets no extra time.
  if (!has_timed_out) limits.time = 4 * limits.time + std::chrono::seconds(2);
  limits.wall = std::max(limits.wall, 2 * limits.time);
  limits.memory = Bytes{3 * limits.memory.count} + mebibytes(256);
  limits.processes += 4;
  return limits;
}

}  // namespace

SanitizedBox::SanitizedBox(JudgeContext& context, const PreparedProblem& prepared,
                           const language::Program& program, bool has_timed_out,
                           const std::string& more_options) {
  const sandbox::Limits limits =
      limits_for_sanitizers(prepared.limits_for(*program.language), has_timed_out);
  sandbox::BoxSpec spec = program.box_spec(limits);
  spec.needs_proc = true;
  spec.redirects_paths = true;
  command_ = program.command(limits);
  command_.environment.insert(
      command_.environment.end(),
      {"ASAN_OPTIONS=detect_leaks=0:detect_stack_use_after_return=1:allocator_may_return_null=1:"
       "print_legend=0:malloc_context_size=0:stack_trace_format=' %S'" +
           more_options,
       "UBSAN_OPTIONS=print_stacktrace=1"});
  box_.emplace(context.sandbox, spec);
}

}  // namespace nonet::grading
