#include "judge/cluster/merge.hpp"

#include <fmt/format.h>
#include <spdlog/spdlog.h>

#include "judge/base/os/interrupt.hpp"
#include "judge/base/text/unicode.hpp"
#include "judge/course/intake/assignment.hpp"
#include "judge/sandbox/guarantees.hpp"

namespace nonet::cluster {
namespace {

// How `other` differs from `first`, so that they can't be merged; or empty.
std::string mismatch(const course::GradingSetup& first, const course::GradingSetup& other) {
  if (first.fingerprint != other.fingerprint || first.assignment != other.assignment) {
    return "different problems or versions of Nonet, or different --groups, --fail-fast, compiler "
           "flags or --languages";
  }
  if (first.shards != other.shards) {
    return fmt::format("a split into {} and a split into {}", first.shards, other.shards);
  }
  if (first.uploads != other.uploads) return "different uploads";
  if (first.roster.text != other.roster.text) return "different rosters";
  return first.policy.text == other.policy.text ? "" : "different --course policies";
}

void require_every_shard(const std::vector<fs::path>& folders,
                         const std::vector<course::GradingSetup>& setups) {
  const size_t count = setups.front().shards;
  std::map<size_t, fs::path> seen;
  for (size_t at = 0; at < setups.size(); ++at) {
    const auto [earlier, is_new] = seen.emplace(setups[at].shard, folders[at]);
    if (is_new) continue;
    throw InputError(fmt::format("{} and {} are both shard {}/{}; name each shard once",
                                 to_text(earlier->second), to_text(folders[at]), earlier->first,
                                 count));
  }
  Words missing;
  for (size_t number = 1; number <= count; ++number) {
    if (!seen.contains(number)) missing.push_back(fmt::format("{}/{}", number, count));
  }
  if (missing.empty()) return;
  throw InputError(
      fmt::format("{} missing: {}; run `nonet grade --shard` for it, and name them all",
                  missing.size() == 1 ? "a shard is" : "shards are", list_of(missing)));
}

}  // namespace

Shards::Shards(std::vector<fs::path> folders) : folders_(std::move(folders)) {
  for (const fs::path& folder : folders_) {
    const course::GradingSetup& setup = setups_.emplace_back(
        course::CourseStore(folder, course::CourseStore::Use::read).setup().value());
    if (setup.shards == 0) {
      throw InputError(to_text(folder) + " holds a whole class, not a shard; name only folders " +
                       "that `nonet grade --shard` wrote");
    }
    if (!setup.finished) {
      throw InputError(fmt::format("{}: shard {}/{} is not finished; grade it again to resume it",
                                   to_text(folder), setup.shard, setup.shards));
    }
    if (const std::string how = mismatch(setups_.front(), setup); !how.empty()) {
      throw InputError(fmt::format("{} and {} are shards of {}; grade each with the same command",
                                   to_text(folders_.front()), to_text(folder), how));
    }
  }
  require_every_shard(folders_, setups_);
}

course::GradingSetup Shards::whole_setup(const std::optional<course::GradingSetup>& old) const {
  course::GradingSetup whole = setups_.front();
  whole.shard = 0;
  whole.shards = 0;
  whole.sandbox = std::ranges::max(setups_, {}, [](const course::GradingSetup& setup) {
                    return sandbox::mode_named(setup.sandbox);
                  }).sandbox;
  whole.has_listener = std::ranges::all_of(setups_, &course::GradingSetup::has_listener);
  if (old && whole.policy.path.empty()) {
    whole.policy = old->policy;
    if (!course::parse_policy(whole.policy.text, whole.policy.path).flags.empty()) {
      throw InputError(
          "the policy of --out has compiler flags, and the shards were graded without it; grade "
          "them with --course " +
          to_text(fs::path(whole.policy.path)));
    }
  }
  if (old && whole.roster.path.empty()) whole.roster = old->roster;
  return whole;
}

void Shards::copy_to(course::CourseStore& target) const {
  // versions["compilers for c"][version] is the first shard that used that version.
  std::map<std::string, std::map<std::string, size_t>> versions;
  const course::SheetTimes times = course::sheet_times(target);
  Words older;
  for (size_t at = 0; at < folders_.size(); ++at) {
    course::CourseStore shard(folders_[at], course::CourseStore::Use::read);
    versions["sandboxes"].emplace(setups_[at].sandbox, setups_[at].shard);
    for (const course::StoredSubmission& work : shard.latest_work()) {
      throw_if_interrupted();
      if (!course::import_work(target, work, shard.files(work.bundle), times))
        older.push_back(work.id);
      const auto outcome = shard.outcome(work);
      if (!outcome) continue;
      target.save(*outcome);
      const grading::Result& result = outcome->result;
      if (result.compiler.empty()) continue;
      versions["compilers for " + result.language].emplace(result.compiler, setups_[at].shard);
    }
  }
  if (!older.empty()) spdlog::warn("{}", course::older_warning(older));
  for (const auto& [what, found] : versions) {
    if (found.size() == 1) continue;
    Words parts;
    for (const auto& [version, shard] : found) {
      parts.push_back(fmt::format("{} in shard {}", printable_line(version), shard));
    }
    spdlog::warn("the shards used different {}: {}", what, list_of(parts));
  }
}

course::ClassReport merge(const std::vector<fs::path>& folders, const fs::path& out) {
  const Shards shards(folders);
  const std::optional<course::GradingSetup> old = course::CourseStore::setup_in(out);
  const course::GradingSetup setup = shards.whole_setup(old);
  if (old) course::require_same_assignment(out, *old, setup);
  course::CourseStore store(out, course::CourseStore::Use::create);
  store.in_transaction([&] {
    shards.copy_to(store);
    store.save(setup);
  });
  return course::report_class(store);
}

}  // namespace nonet::cluster
