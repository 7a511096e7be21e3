#pragma once

#include "judge/grading/result.hpp"

namespace nonet::test {

inline std::vector<problem::Case> cases_expecting(const std::vector<std::string>& outputs) {
  std::vector<problem::Case> cases;
  cases.reserve(outputs.size());
  for (const std::string& output : outputs) cases.push_back({{}, Blob(output + "\n")});
  return cases;
}

// It compares byte for byte, and allows every format error.
inline problem::Problem lenient_problem(const std::vector<std::string>& outputs) {
  return {{{},
           {.comparison = problem::Comparison::exact,
            .leniency = {.allowed = 15},
            .groups = {problem::Group()}}},
          cases_expecting(outputs)};
}

// Names each group by a letter, and gives it its `case_count` cases. A format error costs 10%.
inline problem::Problem problem_of(std::vector<problem::Group> groups) {
  problem::ProblemSpec problem{{{}, {.leniency = {.penalty = 0.1}, .groups = std::move(groups)}}};
  for (size_t index = 0; index < problem.groups.size(); ++index) {
    problem::Group& group = problem.groups[index];
    group.name = std::string(1, static_cast<char>('a' + index));
    group.first_case = problem.cases.size();
    problem.cases.resize(group.first_case + group.case_count,
                         {{.input = Blob("in"), .group = index}, Blob("out")});
  }
  score_by_groups(problem, problem::ScoreNode::CheckerScore::bounded);
  return with_own_answers(problem);
}

// A letter for each case: Accepted, Presentation, Wrong, Time limit, or "-" for not run. Each takes
// a second.
inline grading::CaseResults results_of(std::string_view letters) {
  grading::CaseResults results;
  for (const char letter : letters) {
    results.emplace_back();
    if (letter == '-') continue;
    results.back() = {.verdict = static_cast<grading::Verdict>(std::string("APWT").find(letter)),
                      .time_charged = std::chrono::seconds(1),
                      .output = "printed"};
  }
  return results;
}

inline std::string letters_of(const grading::CaseResults& results) {
  std::string letters;
  for (const auto& one : results) letters += one ? "APWT"[static_cast<int>(one->verdict)] : '-';
  return letters;
}

}  // namespace nonet::test
