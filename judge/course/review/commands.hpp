#pragma once

#include "judge/course/grades/class_results.hpp"

// Commands to show to staff, quoted so that they can be pasted into a shell.
namespace nonet::course {

// `nonet NAME OPERAND... OPTION...`
std::string command_line(const std::string& name, const Words& operands, const Words& options = {});

// The command that runs a submission again on the case that it failed first; or empty.
std::string reproduce_command(const ClassResults& grades, size_t index);

// The same for any case, as GROUP/NAME.
std::string case_command(const ClassResults& grades, size_t index, const std::string& label);

}  // namespace nonet::course
