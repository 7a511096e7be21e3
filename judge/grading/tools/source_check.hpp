#pragma once

#include <map>
#include <mutex>

#include "judge/grading/context.hpp"
#include "judge/problem/model/problem.hpp"

namespace nonet::grading {

// Looks for mistakes in the sources that a problem adds to each submission, so that no student is
// blamed for them. It never sees a student's work, so no student can change what it finds. Each
// question is answered once. Safe to share between threads.
class SourceCheck {
 public:
  // Both must outlive it.
  SourceCheck(JudgeContext& context, const problem::ProblemBase& problem)
      : context_(context), problem_(problem) {}

  // The languages that the problem has sources for.
  std::vector<const language::Language*> languages() const;

  bool has_reference_in(const language::Language& language) const {
    return reference_in(language).has_value();
  }

  // Builds the sources with the reference, if it is in that language, and by themselves.
  Words errors_in(const language::Language& language);

  // Throws JudgeError if errors_in() finds any.
  void require_sound(const language::Language& language);

  // Throws JudgeError if the problem's way to build that target fails on a right program: on the
  // reference, or for its flags, on the language's probe.
  void require_target_builds(size_t target, const language::Recipe& recipe);

  // Throws JudgeError if the reference is in that language, and crashes on that case.
  void require_reference_runs(const language::Language& language, const problem::Case& one);

 private:
  std::optional<language::Recipe> reference_in(const language::Language& language,
                                               size_t target = 0) const;
  Words find_errors(const language::Language& language);
  bool reference_crashes(const language::Recipe& reference, const problem::Case& one);

  JudgeContext& context_;
  const problem::ProblemBase& problem_;
  std::mutex mutex_;
  std::map<std::string, Words> errors_;  // by language id
  std::map<const problem::Case*, bool> crashes_;
};

}  // namespace nonet::grading
