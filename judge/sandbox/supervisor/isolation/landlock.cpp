#include "judge/sandbox/supervisor/isolation/landlock.hpp"

#include <linux/landlock.h>
#include <sys/stat.h>

namespace nonet::supervisor {
namespace {

constexpr std::uint64_t may_read_file = LANDLOCK_ACCESS_FS_READ_FILE | LANDLOCK_ACCESS_FS_EXECUTE;
constexpr std::uint64_t may_read = may_read_file | LANDLOCK_ACCESS_FS_READ_DIR;

bool add_rule(int rules, int target, std::uint64_t access) {
  const landlock_path_beneath_attr rule{access, target};
  return ::syscall(SYS_landlock_add_rule, rules, LANDLOCK_RULE_PATH_BENEATH, &rule, 0) == 0;
}

// A missing path is skipped.
void allow(int rules, const std::string& path, std::uint64_t access) {
  const Fd target(::open(path.c_str(), O_PATH | O_CLOEXEC));
  struct stat status {};
  if (!target || ::fstat(target.get(), &status) != 0) return;
  if (!S_ISDIR(status.st_mode)) access &= may_read_file | LANDLOCK_ACCESS_FS_WRITE_FILE;
  if (!add_rule(rules, target.get(), access)) checked(-1, "add a Landlock rule for " + path);
}

long landlock_version() {
  return checked(
      ::syscall(SYS_landlock_create_ruleset, nullptr, 0, LANDLOCK_CREATE_RULESET_VERSION),
      "use Landlock");
}

}  // namespace

bool landlock_confines_signals() { return landlock_version() >= 6; }

Fd make_landlock_rules(const protocol::BoxSetup& setup, const BoxFolders& folders) {
  const long version = landlock_version();
  // Each version adds rights: moving files (2), truncating (3), TCP (4), signals (6). The filter
  // makes up for the last three where they are missing.
  const int file_rights = version >= 3 ? 15 : version == 2 ? 14 : 13;
  const std::uint64_t everything = (1ULL << file_rights) - 1;
  const std::array<std::uint64_t, 3> handled{everything, version >= 4 ? 3U : 0U,
                                             version >= 6 ? 3U : 0U};
  Fd rules(checked(::syscall(SYS_landlock_create_ruleset, &handled, sizeof handled, 0),
                   "make Landlock rules"));

  for (const std::string& path : setup.host_paths) allow(rules.get(), path, may_read);
  allow(rules.get(), folders.scratch_path + "/../program", may_read);
  allow(rules.get(), folders.scratch_path + "/../shared", may_read);
  allow(rules.get(), folders.scratch_path + "/../etc", may_read);
  allow(rules.get(), folders.scratch_path,
        everything & ~(LANDLOCK_ACCESS_FS_MAKE_CHAR | LANDLOCK_ACCESS_FS_MAKE_BLOCK));
  // Mapping /dev/zero for writing would hold memory that nothing counts.
  allow(rules.get(), "/dev/zero", LANDLOCK_ACCESS_FS_READ_FILE);
  allow(rules.get(), "/dev/full", LANDLOCK_ACCESS_FS_READ_FILE | LANDLOCK_ACCESS_FS_WRITE_FILE);
  allow(rules.get(), "/dev/null", LANDLOCK_ACCESS_FS_READ_FILE | LANDLOCK_ACCESS_FS_WRITE_FILE);
  allow(rules.get(), "/dev/urandom", LANDLOCK_ACCESS_FS_READ_FILE);
  allow(rules.get(), "/dev/random", LANDLOCK_ACCESS_FS_READ_FILE);
  return rules;
}

bool allow_own_proc(int rules, int proc) {
  const int own = ::openat(proc, "self", O_PATH | O_CLOEXEC);
  return own >= 0 && add_rule(rules, own, may_read);
}

bool enter_landlock(int rules) { return ::syscall(SYS_landlock_restrict_self, rules, 0) == 0; }

}  // namespace nonet::supervisor
