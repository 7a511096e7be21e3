#pragma once

#include "judge/course/store/records.hpp"

// How far a shard has got. It is a small file beside the shard's store, since SQLite can't be read
// safely from one machine while another writes it.
namespace nonet::cluster {

struct ShardStatus {
  std::string stamp;  // hash of the problem, the uploads and the policy
  double fraction = 0;
  size_t graded = 0;
  bool is_done = false;
  bool has_faults = false;  // it is done, but with a JE
};

std::string stamp_of(const course::GradingSetup& setup);

void write_status(const fs::path& shard, const ShardStatus& status);
void forget_status(const fs::path& shard);

// Returns an empty status if the file is missing or has another `stamp`.
ShardStatus read_status(const fs::path& shard, const std::string& stamp);

}  // namespace nonet::cluster
