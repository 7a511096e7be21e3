#pragma once

#include "judge/course/policy/policy.hpp"

// A term.yaml. configs/term.yaml describes the keys.
namespace nonet::term {

constexpr std::string_view student_role = "student";
constexpr std::string_view staff_role = "staff";

struct AssignmentConfig {
  std::string id;
  std::string title;    // empty: the problem's
  std::string problem;  // a path, or a bundled problem's name
  std::string place;
  std::optional<Instant> opens;
  std::optional<Instant> closes;
  size_t tries = 0;  // 0: any number
  bool has_early_findings = false;
  course::Policy policy;
  std::string policy_text;  // the same, as a course.yaml
};

struct RosterStudent {
  std::string id;
  std::string name;
  bool is_added = false;  // by staff, on the page
};

struct TermConfig {
  std::string title;
  Words staff;
  std::vector<RosterStudent> roster;
  Bytes size_limit = mebibytes(1);            // of one hand-in
  std::vector<AssignmentConfig> assignments;  // in order of deadline, and then of id
};

bool is_term(const yaml::Node& root);

// Throws InputError.
TermConfig read_term(const yaml::Node& root, const fs::path& file);

}  // namespace nonet::term
