#pragma once

#include "judge/base/cache/hash.hpp"
#include "judge/problem/model/problem.hpp"

namespace nonet::problem {

// The hashes of what results depend on. Cache keys, stored results and shards all go by these.
//
// Each hash takes in every field of the model, except those that fingerprint.cpp clears first. So a
// new field counts unless someone decides that it should not.
struct Fingerprint {
  explicit Fingerprint(const Problem& problem);

  // For each case, what it gives to a program and what it expects. Its name and points don't count.
  std::vector<Digest> cases;

  // All else that the verdict of one run depends on, such as the limits and the checker.
  Digest run_rules{};

  // The whole problem. It is the same on every machine, wherever the problem's folder is.
  Digest whole{};
};

}  // namespace nonet::problem
