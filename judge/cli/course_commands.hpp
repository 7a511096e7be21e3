#pragma once

#include "judge/cli/command.hpp"
#include "judge/course/decision_session.hpp"

// What the commands that work on an output folder share.
namespace nonet::cli {

struct FolderArguments {
  std::string folder;
  std::string id;
  bool json = false;
};

struct DecisionArguments : FolderArguments {
  std::string reason;
  std::string by;

  std::string who() const;  // `by`, or the login name
  course::DecisionSession open() const { return {folder, who(), reason}; }
};

void add_folder(const Subcommand& command, FolderArguments& arguments);
void add_folder_and_student(const Subcommand& command, FolderArguments& arguments);
void add_reason(const Subcommand& command, DecisionArguments& arguments, bool is_required);
void add_rule_files(const Subcommand& command, course::RuleFiles& rules);

// Prints the class as a table, with who went up or down, or as results.json.
void print_class(const course::ClassReport& report, bool json);
Exit print_decision(const course::DecisionResult& result, bool json);

// Throws JudgeError if anyone is JE.
Exit require_no_faults(const course::ClassResults& grades);

}  // namespace nonet::cli
