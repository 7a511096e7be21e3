#pragma once

#include "judge/problem/files/data.hpp"

// Lists of cases in YAML.
namespace nonet::problem {

std::vector<CaseSpec> read_cases(const yaml::Node& list, const fs::path& folder);

// Files for a working folder: a list of paths, or a map from each name to its text or its file.
std::vector<NamedBlob> read_working_files(const yaml::Node& node, const fs::path& folder,
                                          bool verbatim);

// Sets an empty expected output on a case that needs none. Throws InputError if the case lacks an
// answer and there is no reference to supply it.
void require_answer(CaseSpec& one, const ProblemBase& problem);

// A name for a group or a case: one line, not empty and not long.
std::string read_name(const yaml::Node& node);

// A path that stays inside the folder where it starts.
std::string read_inner_path(const yaml::Node& node);

}  // namespace nonet::problem
