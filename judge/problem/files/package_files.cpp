#include "judge/problem/files/package_files.hpp"

#include <numeric>

#include "judge/base/text/unicode.hpp"

namespace nonet::problem {

std::optional<fs::path> find_in_package(const ProblemInfo& problem, const fs::path& name) {
  const fs::path path = problem.folder() / name;
  if (!is_file(path)) return std::nullopt;
  require_within(path, problem.root());
  return path;
}

fs::path needed_in_package(const ProblemInfo& problem, const fs::path& name) {
  if (const auto path = find_in_package(problem, name)) return *path;
  throw InputError(to_text(problem.file) + ": the package needs the file " +
                   in_quotes(name.native()) + ", and lacks it; get the whole package again");
}

void set_package_limits(ProblemBase& problem, double seconds, double memory_mib) {
  if (!(seconds >= 0.01 && seconds <= 86400 && memory_mib >= 1 && memory_mib <= 65536)) {
    throw InputError(to_text(problem.file) + ": give a time limit from 10 ms to a day, and a " +
                     "memory limit from 1 MiB to 64 GiB");
  }
  problem.set_time_limit(std::chrono::round<Duration>(std::chrono::duration<double>(seconds)));
  problem.limits.memory = kibibytes(static_cast<std::uint64_t>(memory_mib * 1024));
  problem.limits.output = problem.limits.scratch = mebibytes(256);
  problem.checker_time = std::chrono::seconds(60);
  problem.total = std::chrono::hours(24 * 365);
  problem.preferred_language = "pypy";
}

std::string stream_file(const ProblemInfo& problem, const std::string& name) {
  if (has_text(name, "/") || name.starts_with('.')) {
    throw InputError(to_text(problem.file) + ": " + in_quotes(name) +
                     " can't be the input or the output; write a name such as input.txt");
  }
  return name == "stdin" || name == "stdout" ? "" : name;
}

void add_example_solution(const ProblemSpec& problem, Package& package, const fs::path& path,
                          std::vector<NamedBlob> files, Expectation expectation) {
  expectation.cases.resize(problem.cases.size());
  std::iota(expectation.cases.begin(), expectation.cases.end(), 0);
  package.examples.push_back({.name = to_text(path.filename()),
                              .path = path,
                              .files = std::move(files),
                              .expectations = {std::move(expectation)}});
}

}  // namespace nonet::problem
