#pragma once

#include "judge/problem/files/data.hpp"
#include "judge/problem/model/package.hpp"

// What the readers of Polygon packages and of CMS tasks share.
namespace nonet::problem {

// The path of a package's file, if it exists. Throws InputError if it lies outside the package.
std::optional<fs::path> find_in_package(const ProblemInfo& problem, const fs::path& name);

// The same, but throws InputError if it does not exist.
fs::path needed_in_package(const ProblemInfo& problem, const fs::path& name);

// Sets the limits that these judges have. They don't limit the output, so its limit is a wide one.
void set_package_limits(ProblemBase& problem, double seconds, double memory_mib);

// `name` is a file in the working folder, or "" for the standard stream. Throws InputError.
std::string stream_file(const ProblemInfo& problem, const std::string& name);

// Adds a solution that must get `expectation` on all the cases.
void add_example_solution(const ProblemSpec& problem, Package& package, const fs::path& path,
                          std::vector<NamedBlob> files, Expectation expectation);

}  // namespace nonet::problem
