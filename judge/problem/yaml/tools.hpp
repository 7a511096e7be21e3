#pragma once

#include "judge/problem/files/data.hpp"

// The teacher's programs, as YAML names them.
namespace nonet::problem {

// The program under the key `role`, if there is one.
std::optional<ToolSpec> read_tool(const yaml::Node& parent, const std::string& role,
                                  const fs::path& folder);

// The same for a checker or an interactor, which may also say how it is called.
std::optional<ToolSpec> read_judge(const yaml::Node& parent, const std::string& role,
                                   const fs::path& folder);

// A file, and those in and below its folder that it includes, directly or not.
std::vector<NamedBlob> with_headers(const fs::path& file);

// The same, and those that it imports.
std::vector<NamedBlob> with_what_it_uses(const fs::path& file);

}  // namespace nonet::problem
