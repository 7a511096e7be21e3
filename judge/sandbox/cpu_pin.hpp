#pragma once

#include <sched.h>

#include "judge/sandbox/sandbox.hpp"

namespace nonet::sandbox {

// Keeps this thread on the processor that the fewest other pins use. Programs that wake each other
// thousands of times a second are several times faster when they share one.
class CpuPin {
 public:
  explicit CpuPin(Sandbox& sandbox);
  CpuPin(const CpuPin&) = delete;
  ~CpuPin();

  int processor() const { return processor_; }

 private:
  Sandbox& sandbox_;
  cpu_set_t allowed_{};
  int processor_;
};

}  // namespace nonet::sandbox
