#include "judge/sandbox/cpu_pin.hpp"

namespace nonet::sandbox {

CpuPin::CpuPin(Sandbox& sandbox) : sandbox_(sandbox), processor_(std::max(0, ::sched_getcpu())) {
  ::sched_getaffinity(0, sizeof allowed_, &allowed_);
  const std::scoped_lock lock(sandbox_.mutex_);
  std::map<int, int>& pins = sandbox_.pins_;
  for (int other = 0; other < CPU_SETSIZE && pins[processor_] > 0; ++other) {
    if (CPU_ISSET(other, &allowed_) && pins[other] < pins[processor_]) processor_ = other;
  }
  ++pins[processor_];
  cpu_set_t only;
  CPU_ZERO(&only);
  CPU_SET(processor_, &only);
  ::sched_setaffinity(0, sizeof only, &only);
}

CpuPin::~CpuPin() {
  ::sched_setaffinity(0, sizeof allowed_, &allowed_);
  const std::scoped_lock lock(sandbox_.mutex_);
  --sandbox_.pins_[processor_];
}

}  // namespace nonet::sandbox
