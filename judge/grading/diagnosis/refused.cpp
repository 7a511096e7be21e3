#include "judge/grading/diagnosis/refused.hpp"

#include "judge/base/text/unicode.hpp"
#include "judge/sandbox/restrictions.hpp"
#include "judge/sandbox/sandbox.hpp"
#include "judge/source/scanner.hpp"

namespace nonet::grading {
namespace {

// A system file that a box lacks is just "not found", and the supervisor does not see that. So
// this looks for a string such as "/proc/cpuinfo" in the source.
std::optional<SandboxRefusal> names_hidden_file(const language::Recipe& recipe) {
  Words shown = sandbox::system_paths();
  shown.insert(shown.end(), recipe.language->host_paths.begin(), recipe.language->host_paths.end());
  for (const NamedBlob& file : recipe.files) {
    if (!source::is_named_as_code(file.name)) continue;
    const std::string text = file.contents.text();
    const auto tokens = source::tokens_of(text, source::dialect_of(file.name));
    for (const std::string_view token : tokens) {
      if (token.size() < 2 || (token[0] != '"' && token[0] != '\'')) continue;
      const std::string_view path = token.substr(1, token.size() - 2);
      if (path == "/dev/zero" && contains(tokens, "mmap")) {
        return SandboxRefusal{"the sandbox does not allow mapping /dev/zero",
                              "You can use MAP_ANONYMOUS."};
      }
      if (!sandbox::is_hidden_system_file(path, shown)) continue;
      return SandboxRefusal{"the sandbox does not allow reading " + printable_line(clip(path, 80))};
    }
  }
  return std::nullopt;
}

}  // namespace

std::optional<SandboxRefusal> refusal_behind_failure(const problem::Problem& problem,
                                                     const language::Recipe& recipe,
                                                     const CaseResults& cases, sandbox::Mode mode) {
  // If a case passed despite a refusal, the program can do without what it asked for.
  std::vector<SandboxRefusal> harmless;
  bool has_passed = false;
  for (const auto& one : cases) {
    if (!one || !passes(one->verdict)) continue;
    has_passed = true;
    if (one->refusal && one->refusal->may_be_right && !contains(harmless, *one->refusal))
      harmless.push_back(*one->refusal);
  }
  for (size_t index = 0; index < cases.size(); ++index) {
    const auto& one = cases[index];
    if (!one || passes(one->verdict) || problem.groups[problem.cases[index].group].advisory)
      continue;
    if (one->refusal && !contains(harmless, *one->refusal)) return one->refusal;
  }
  return has_passed || mode == sandbox::Mode::none ? std::nullopt : names_hidden_file(recipe);
}

CaseResults blamed_on(const SandboxRefusal& refusal, CaseResults cases) {
  const bool was_seen =
      std::ranges::any_of(cases, [&](const auto& one) { return one && one->refusal == refusal; });
  for (auto& one : cases) {
    if (one && !passes(one->verdict) && (!was_seen || one->refusal == refusal))
      one->reason = refusal.reason;
  }
  return cases;
}

Finding finding_for(const SandboxRefusal& refusal) {
  Words sentences{"Your program asked for something that it could not have: " + refusal.reason +
                  "."};
  if (refusal.may_be_right) sentences.emplace_back("Your program may be right.");
  if (!refusal.advice.empty()) sentences.push_back(refusal.advice);
  return {std::string(sandbox_refused), join(sentences, " ")};
}

}  // namespace nonet::grading
