#include "judge/course/intake/assignment.hpp"

#include <set>

#include <fmt/format.h>

#include "judge/base/text/unicode.hpp"

namespace nonet::course {
namespace {

constexpr size_t case_sample_size = 32;

// A problem with no `id` goes by the name of its folder.
const std::string& id_of(const GradingSetup& setup) {
  return setup.assignment.empty() ? setup.problem : setup.assignment;
}

bool is_same_assignment(const GradingSetup& stored, const GradingSetup& next) {
  const size_t shared = std::ranges::count_if(
      stored.case_sample, [&](const auto& hash) { return contains(next.case_sample, hash); });
  // People start next week's problem from a copy of this week's, and may forget to change its id.
  const bool is_elsewhere =
      stored.location != next.location && (is_folder(stored.location) || is_file(stored.location));
  if (!next.assignment.empty() && next.assignment == id_of(stored))
    return shared > 0 || !is_elsewhere;
  if (!next.assignment.empty() && (!stored.assignment.empty() || next.problem != stored.problem))
    return false;

  // There are no two ids to compare, so the problem itself must show that it is the same.
  if (2 * shared >= stored.case_sample.size()) return true;
  const bool has_same_title = next.title == stored.title;
  return shared > 0 ? has_same_title || next.problem == stored.problem
                    : has_same_title && !is_elsewhere;
}

std::string shard_text(const GradingSetup& setup) {
  return setup.shards == 0 ? "a whole class"
                           : fmt::format("shard {}/{}", setup.shard, setup.shards);
}

}  // namespace

Words sample_of_cases(const problem::Problem& problem) {
  std::set<std::string> hashes;
  for (const problem::Case& one : problem.cases) {
    // These hashes are stored, so they must stay the same when problem::Case gains a field.
    Hasher hasher;
    hasher.add(one.input, one.expected);
    if (!one.arguments.empty() || !one.files.empty() || !one.expected_files.empty()) {
      hasher.add(one.arguments, one.files, one.expected_files);
    }
    hashes.insert(to_text(hasher.finish()));
    if (hashes.size() > case_sample_size) hashes.erase(std::prev(hashes.end()));
  }
  return {hashes.begin(), hashes.end()};
}

void require_same_assignment(const fs::path& folder, const GradingSetup& stored,
                             const GradingSetup& next) {
  if (!is_same_assignment(stored, next)) {
    const std::string remedy =
        next.assignment == id_of(stored)
            ? "move the old problem away from " + to_text(fs::path(stored.location))
            : "write id: " + in_quotes(id_of(stored)) + " in its problem.yaml";
    throw InputError(
        fmt::format("{} holds the grades of {} ({}), and this is {} ({}); choose another --out. If "
                    "they are the same assignment, {}",
                    to_text(folder), in_quotes(stored.title), printable_line(id_of(stored)),
                    in_quotes(next.title), printable_line(id_of(next)), remedy));
  }
  if (stored.shard != next.shard || stored.shards != next.shards) {
    throw InputError(fmt::format("{} holds {}, and this is {}; choose another --out",
                                 to_text(folder), shard_text(stored), shard_text(next)));
  }
}

}  // namespace nonet::course
