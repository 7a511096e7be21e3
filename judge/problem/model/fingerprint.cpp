#include "judge/problem/model/fingerprint.hpp"

namespace nonet::problem {
namespace {

Digest hash_of_contents(const Case& one) {
  CaseBase kept = one;
  kept.name = kept.place = kept.hint = kept.interaction = "";
  kept.validate = kept.keep = false;
  kept.group = 0;
  kept.points.reset();
  kept.visible.reset();
  return Hasher().add(kept, one.expected, one.expected_files).finish();
}

// Leaves out where things are written, and how cases were generated.
ProblemRules without_places(ProblemRules rules) {
  for (ToolSpec& checker : rules.checkers) checker.place = "";
  if (rules.interactor) rules.interactor->place = "";
  if (rules.grader) rules.grader->place = "";
  if (rules.explainer) rules.explainer->place = "";
  for (Group& group : rules.groups) {
    group.place = "";
    group.cases_file.clear();
    group.generator.reset();
    group.generate = 0;
    group.input.reset();
  }
  return rules;
}

// Leaves out what matters only after the runs, so that new points or groups run nothing again.
ProblemRules rules_of_one_run(ProblemRules rules) {
  rules.groups.clear();
  rules.targets.clear();  // a program's own key has its target
  rules.scoring = {};
  rules.full_score.reset();
  rules.total = {};
  rules.leniency.penalty = 0;
  rules.explainer.reset();
  rules.counterexamples = false;
  rules.languages.clear();
  return rules;
}

}  // namespace

Fingerprint::Fingerprint(const Problem& problem) {
  ProblemRules rules = without_places(problem);
  run_rules = Hasher().add(rules_of_one_run(rules)).finish();

  // A time limit that comes from a rule is measured on each machine.
  if (rules.time_limit_rule) rules.limits.time = rules.limits.wall = {};
  Hasher all;
  all.add(rules);
  for (const Case& one : problem.cases) {
    CaseBase rest = one;
    rest.place = "";
    rest.input = {};  // the data is large, and its hash is added instead
    rest.files.clear();
    all.add(rest, cases.emplace_back(hash_of_contents(one)));
  }
  whole = all.finish();
}

}  // namespace nonet::problem
