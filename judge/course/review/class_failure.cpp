#include "judge/course/review/class_failure.hpp"

#include <set>

#include <fmt/format.h>

#include "judge/base/text/unicode.hpp"
#include "judge/course/review/commands.hpp"

namespace nonet::course {
namespace {

constexpr size_t fewest_students = 5;
constexpr size_t least_percent = 80;

// Who fails in each way.
struct Failures {
  size_t scored = 0;  // how many submissions the tests gave a score
  std::vector<size_t> not_compiling;
  std::map<std::string, std::vector<size_t>> by_case;

  bool is_nearly_everyone(const std::vector<size_t>& entries) const {
    return entries.size() >= fewest_students && 100 * entries.size() >= least_percent * scored;
  }
};

Failures failures_in(const ClassResults& grades) {
  Failures failures;
  for (size_t index = 0; index < grades.entries.size(); ++index) {
    const grading::Result& result = grades.sheet.results[index];
    const std::optional<double>& score = grades.breakdowns[index].tests_score;
    if (!score) continue;
    ++failures.scored;
    if (*score >= result.max_score - problem::total_points(grades.setup.rubric)) continue;
    if (result.verdict == grading::Verdict::ce) failures.not_compiling.push_back(index);
    const Words& few = grades.entries[index].few_failures;
    std::set<std::string> labels(few.begin(), few.end());
    if (const auto& first = result.first_failure) labels.insert(first->group + "/" + first->name);
    for (const std::string& label : labels) failures.by_case[label].push_back(index);
  }
  return failures;
}

}  // namespace

std::optional<ReviewItem> class_failure(const ClassResults& grades) {
  const Failures failures = failures_in(grades);
  const auto item = [&](const std::vector<size_t>& entries, const std::string& what,
                        const std::string& command) {
    ReviewItem found{ReviewItem::Kind::class_failure, entries};
    found.subject = fmt::format("{} of {} submissions", entries.size(), failures.scored);
    found.what = what;
    found.commands = {command};
    return found;
  };
  if (const auto& entries = failures.not_compiling; failures.is_nearly_everyone(entries)) {
    return item(entries,
                "they do not compile. Check the problem's own files, the compiler's flags, and the "
                "names that the assignment asks for",
                reproduce_command(grades, entries.front()));
  }
  const auto most = std::ranges::max_element(failures.by_case, {},
                                             [](const auto& one) { return one.second.size(); });
  if (most == failures.by_case.end() || !failures.is_nearly_everyone(most->second))
    return std::nullopt;
  const auto& [label, entries] = *most;
  return item(entries,
              "they fail the case " + in_quotes(label) +
                  ". Check its input, its expected output and the limits against the assignment",
              case_command(grades, entries.front(), label));
}

}  // namespace nonet::course
