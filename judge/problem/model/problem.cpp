#include "judge/problem/model/problem.hpp"

#include <fmt/format.h>

#include "judge/base/text/unicode.hpp"
#include "judge/problem/model/package.hpp"

namespace nonet::problem {

Words format_error_names() {
  return {"letter-case", "extra-output", "missing-newline", "exit-status"};
}

sandbox::Limits ProblemBase::limits_for(const std::string& language) const {
  sandbox::Limits scaled = limits;
  if (const auto factor = time_factors.find(language); factor != time_factors.end()) {
    scaled.time = std::chrono::round<Duration>(limits.time * factor->second);
    scaled.wall = std::chrono::round<Duration>(limits.wall * factor->second);
  }
  return scaled;
}

std::string ProblemBase::streams_in_words() const {
  if (input_file.empty() && output_file.empty()) return "";
  return fmt::format("Your program reads {}, and writes to {}.",
                     input_file.empty() ? "standard input" : input_file,
                     output_file.empty() ? "standard output" : output_file);
}

double total_points(const Rubric& rubric) {
  double total = 0;
  for (const Criterion& criterion : rubric) total += criterion.points;
  return total;
}

double ProblemBase::max_score() const {
  if (full_score && std::ranges::all_of(groups, &Group::selected)) return *full_score;
  double sum = 0;
  for (const Group& group : groups) sum += group.selected ? group.points : 0;
  return sum;
}

size_t ProblemBase::selected_cases() const {
  size_t count = 0;
  for (const Group& group : groups) count += group.selected ? group.case_count : 0;
  return count;
}

std::vector<size_t> ProblemBase::selected_targets() const {
  std::vector<size_t> selected;
  for (const Group& group : groups) {
    if (group.selected && !contains(selected, group.target)) selected.push_back(group.target);
  }
  return selected;
}

Problem with_own_answers(const ProblemSpec& spec) {
  Problem problem{spec};
  for (const CaseSpec& one : spec.cases) problem.cases.push_back(one.with_answers());
  return problem;
}

void score_by_groups(ProblemSpec& problem, ScoreNode::CheckerScore checker_score) {
  using enum ScoreNode::Combine;
  problem.scoring = {.passes = ScoreNode::Passes::always};
  for (Group& group : problem.groups) {
    group.affects_score = group.points > 0;
    if (!group.affects_score) continue;
    // In a group that is not per-case, each case is worth all the points, and the lowest counts.
    ScoreNode node{.combine = group.per_case ? sum : least, .passes = ScoreNode::Passes::always};
    const double share = group.points / static_cast<double>(group.case_count);
    for (size_t index = group.first_case; index < group.first_case + group.case_count; ++index) {
      const double worth =
          group.per_case ? problem.cases[index].points.value_or(share) : group.points;
      node.children.push_back(
          {.case_index = index,
           .score_if_passed = worth,
           .checker_score = worth > 0 ? checker_score : ScoreNode::CheckerScore::ignored});
    }
    problem.scoring.children.push_back(std::move(node));
  }
}

void remove_points(ProblemBase& problem) {
  for (Group& group : problem.groups) {
    group.points = 0;
    group.affects_score = false;
  }
  problem.scoring = {};
  problem.full_score.reset();
}

std::vector<Sample> samples_of(const Problem& problem) {
  if (problem.samples) return *problem.samples;
  std::vector<Sample> samples;
  for (const Case& one : problem.cases) {
    if (!problem.is_visible(one) || problem.groups[one.group].advisory || !one.test_id.empty())
      continue;
    if (!problem.interactor) {
      samples.push_back({one.name, one.input, one.expected, "", one.arguments, one.files,
                         one.expected_files, one.exit_status});
    } else if (!one.interaction.empty()) {
      samples.push_back({.name = one.name, .interaction = one.interaction});
    }
  }
  return samples;
}

Group& add_group_of_last_cases(ProblemSpec& problem, const std::string& name, size_t count) {
  const size_t first = problem.cases.size() - count;
  for (CaseSpec& one : std::span(problem.cases).subspan(first)) one.group = problem.groups.size();
  return problem.groups.emplace_back(Group{
      .name = name, .place = to_text(problem.file), .first_case = first, .case_count = count});
}

std::string statement_text(const ProblemInfo& problem) {
  if (problem.statement.empty()) return "";
  std::string text = unix_line_ends(to_utf8(read_file(problem.statement, mebibytes(16))));
  for (const auto& [name, value] : problem.statement_constants) {
    text = replace_all(std::move(text), fmt::format("\\constant{{{}}}", name), value);
  }
  return with_constants(text, problem.statement_constants);
}

size_t find_group(const ProblemBase& problem, const std::string& name) {
  const auto found = std::ranges::find(problem.groups, name, &Group::name);
  if (found != problem.groups.end()) return found - problem.groups.begin();
  const Words names = mapped(problem.groups, &Group::name);
  throw InputError("the problem has no group " + in_quotes(name) + "; " + suggest(name, names));
}

void select_groups(ProblemBase& problem, const Words& names) {
  for (Group& group : problem.groups) group.selected = false;
  for (const std::string& name : names) {
    Group& group = problem.groups[find_group(problem, std::string(trim(name)))];
    group.selected = true;
    for (const size_t index : group.required) problem.groups[index].selected = true;
  }
}

// The other cases stay in the problem, since the lenient reading learns its answers from them.
void select_case(Problem& problem, const std::string& label) {
  const auto found =
      std::ranges::find(problem.cases, label, [&](const Case& one) { return problem.label(one); });
  if (found == problem.cases.end()) {
    throw InputError("there is no case " + in_quotes(label) + "; write GROUP/NAME, such as " +
                     in_quotes(problem.label(problem.cases.front())));
  }
  const Group alone{.name = problem.groups[found->group].name,
                    .visible = true,
                    .first_case = static_cast<size_t>(found - problem.cases.begin()),
                    .case_count = 1,
                    .target = problem.target_index(*found)};
  for (Group& group : problem.groups) group.selected = false;
  found->group = problem.groups.size();
  found->visible = true;
  problem.groups.push_back(alone);
  remove_points(problem);
}

}  // namespace nonet::problem
