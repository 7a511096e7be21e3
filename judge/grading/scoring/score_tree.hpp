#pragma once

#include "judge/grading/result.hpp"

// Works out scores from a problem's score tree. These are pure functions, apart from a
// package's own grader.
namespace nonet::grading {

struct TreeScore {
  bool is_accepted = false;  // a tree may accept a program that failed some cases
  double score = 0;
  std::vector<double> by_group;
  std::vector<bool> is_lost;              // by group: a node above it failed, so it does not count
  std::map<std::string, double> by_name;  // of each named node that was reached
};

// Throws JudgeError if a checker gave a score that the tree does not allow.
TreeScore score_tree(const problem::Problem& problem, const CaseResults& cases);

using GroupPoints = std::map<std::string, double>;  // by the group's name

// The total when the groups have these points. In a contest, they may come from several programs.
double combine_groups(const problem::Problem& problem, const GroupPoints& points);

}  // namespace nonet::grading
