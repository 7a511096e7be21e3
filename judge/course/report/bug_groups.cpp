#include "judge/course/report/bug_groups.hpp"

#include <fmt/format.h>

#include "judge/base/text/unicode.hpp"

namespace nonet::course {
namespace {

// The first sentence of a finding, reworded for staff. The rest differs from student to student.
std::string gist_of(const grading::Finding& finding) {
  if (finding.code == "undefined-behaviour") return "The program has undefined behaviour.";
  const std::string_view text = finding.message;
  std::string gist = printable(text.substr(0, std::min(text.find(". "), text.size() - 1) + 1));
  return replace_all(replace_all(gist, "Your ", "The "), " your ", " the ");
}

struct StudentBug {
  std::string code;
  std::string variant;  // where one code stands for several bugs
  std::string gist;
};

std::vector<StudentBug> bugs_in(const grading::Result& result) {
  std::vector<StudentBug> bugs;
  for (const grading::Finding& finding : result.findings) {
    // Each compile hint is a fixed sentence about a mistake of its own.
    const std::string gist = gist_of(finding);
    bugs.push_back({finding.code, finding.code == "compile-hint" ? gist : "", gist});
  }
  if (!bugs.empty() || grading::passes(result.verdict)) return bugs;
  if (!result.score || result.verdict == grading::Verdict::set) return bugs;
  std::string gist = grading::in_words(result.verdict);
  gist[0] = static_cast<char>(gist[0] & ~0x20);
  if (result.first_failure) gist += ", first in the group " + result.first_failure->group;
  bugs.push_back({to_text(result.verdict), gist, printable(gist) + "."});
  return bugs;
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
  for (size_t index = 0; index < grades.entries.size(); ++index) {
    for (const StudentBug& bug : bugs_in(grades.sheet.results[index])) {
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
  }
  std::ranges::stable_sort(groups, std::greater(),
                           [](const BugGroup& group) { return group.students.size(); });
  return groups;
}

}  // namespace nonet::course
