#include "judge/cluster/status.hpp"

#include <fstream>

#include <fmt/format.h>

namespace nonet::cluster {

std::string stamp_of(const course::GradingSetup& setup) {
  return to_text(
      Hasher().add(setup.fingerprint).add(setup.uploads).add(setup.policy.text).finish());
}

void write_status(const fs::path& shard, const ShardStatus& status) {
  const std::string line = fmt::format("{} {:.4f} {} {:d} {:d}\n", status.stamp, status.fraction,
                                       status.graded, status.is_done, status.has_faults);
  StagedFile(shard / "status", line, StagedFile::Sync::none).commit();
}

void forget_status(const fs::path& shard) {
  std::error_code absent;
  fs::remove(shard / "status", absent);
}

ShardStatus read_status(const fs::path& shard, const std::string& stamp) {
  ShardStatus status;
  std::ifstream file(shard / "status");
  file >> status.stamp >> status.fraction >> status.graded >> status.is_done >> status.has_faults;
  return file && status.stamp == stamp ? status : ShardStatus();
}

}  // namespace nonet::cluster
