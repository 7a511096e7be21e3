#include "judge/course/report/bug_groups.hpp"

#include <fmt/format.h>

#include "judge/base/text/unicode.hpp"

namespace nonet::course {
namespace {

// The first sentence of a finding, reworded for staff. The rest differs from student to student.
std::string gist_of(const grading::Finding& finding) {
  if (finding.code == "undefined-behaviour") return "The program has undefined behaviour.";
  if (finding.code == grading::uninitialised) return "A variable is read before it has a value.";
  if (finding.code == grading::compiler_warning)
    return "The compiler warns that " +
           printable(cut(cut(finding.message, "`), ").second, ". ").first) + ".";
  const std::string_view text = finding.message;
  std::string gist = printable(text.substr(0, std::min(text.find(". "), text.size() - 1) + 1));
  return replace_all(replace_all(gist, "Your ", "The "), " your ", " the ");
}

struct StudentBug {
  std::string code;
  std::string variant;  // where one code stands for several bugs
  std::string gist;
};

std::vector<StudentBug> named_bugs(const grading::Result& result) {
  std::vector<StudentBug> bugs;
  for (const grading::Finding& finding : result.findings) {
    if (finding.code == grading::failing_input || finding.code == grading::suspect_line) continue;
    // Each compile hint and each warning is a fixed sentence about a mistake of its own.
    std::string gist = gist_of(finding);
    if (gist.ends_with("..")) gist.pop_back();
    const bool has_variants =
        finding.code == "compile-hint" || finding.code == grading::compiler_warning;
    bugs.push_back({finding.code, has_variants ? gist : "", gist});
  }
  return bugs;
}

bool needs_grouping_by_cases(const grading::Result& result) {
  const auto is_vague = [](const StudentBug& bug) { return bug.code == grading::compiler_warning; };
  return !grading::passes(result.verdict) && result.score &&
         result.verdict != grading::Verdict::set &&
         std::ranges::all_of(named_bugs(result), is_vague);
}

// `failed` is null if nobody else fails the same cases.
StudentBug unnamed_bug(const grading::Result& result, const FailedCases* failed) {
  std::string gist = grading::in_words(result.verdict);
  gist[0] = static_cast<char>(gist[0] & ~0x20);
  if (failed != nullptr)
    return {to_text(result.verdict), failed->hash,
            printable(gist + " on the same cases: " + failed->names + ".")};
  if (result.first_failure) gist += ", first in the group " + result.first_failure->group;
  return {to_text(result.verdict), gist, printable(gist) + "."};
}

const grading::Counterexample* smallest_input(const ClassResults& grades, const BugGroup& group) {
  const grading::Counterexample* smallest = nullptr;
  for (const size_t index : group.students) {
    for (const grading::Finding& finding : grades.sheet.results[index].findings) {
      const auto& example = finding.counterexample;
      if (example && (finding.code == group.code || finding.code == grading::failing_input) &&
          (smallest == nullptr || example->input.size() < smallest->input.size()))
        smallest = &*example;
    }
  }
  return smallest;
}

// Sentences can differ in a count or a name. One of them is then only an example.
std::string common_gist(const std::map<std::string, size_t>& uses) {
  const auto usual = std::ranges::max_element(uses, {}, [](const auto& use) { return use.second; });
  return (uses.size() > 1 ? "For example: " : "") + usual->first;
}

}  // namespace

std::vector<BugGroup> bug_groups(const ClassResults& grades) {
  struct Members {
    std::vector<size_t> students;
    std::map<std::string, size_t> gists;
  };
  std::map<std::pair<std::string, std::string>, Members> by_bug;
  const auto failure_of = [&](size_t index) {
    return std::pair(grades.sheet.results[index].verdict, grades.entries[index].failed.hash);
  };
  std::multiset<std::pair<grading::Verdict, std::string>> failures;
  for (size_t index = 0; index < grades.entries.size(); ++index) {
    if (needs_grouping_by_cases(grades.sheet.results[index])) failures.insert(failure_of(index));
  }
  for (size_t index = 0; index < grades.entries.size(); ++index) {
    const grading::Result& result = grades.sheet.results[index];
    const FailedCases& failed = grades.entries[index].failed;
    std::vector<StudentBug> bugs = named_bugs(result);
    if (needs_grouping_by_cases(result))
      bugs.push_back(unnamed_bug(
          result,
          !failed.hash.empty() && failures.count(failure_of(index)) > 1 ? &failed : nullptr));
    for (const StudentBug& bug : bugs) {
      auto& [students, gists] = by_bug[{bug.code, bug.variant}];
      if (students.empty() || students.back() != index) students.push_back(index);
      ++gists[bug.gist];
    }
  }
  std::vector<BugGroup> groups;
  for (const auto& [bug, members] : by_bug) {
    BugGroup& group = groups.emplace_back();
    group.code = printable_line(bug.first);
    group.key = group.code;
    if (!bug.second.empty())
      group.key += fmt::format(".{:.8}", to_text(Hasher().add(bug.second).finish()));
    group.gist = common_gist(members.gists);
    group.students = members.students;
    group.smallest = smallest_input(grades, group);
  }
  std::ranges::stable_sort(groups, std::greater(),
                           [](const BugGroup& group) { return group.students.size(); });
  return groups;
}

}  // namespace nonet::course
