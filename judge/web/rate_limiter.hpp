#pragma once

#include <map>
#include <mutex>

#include "judge/base/text/time.hpp"

namespace nonet::web {

// Allows each key `burst` actions at once, and then one in every `interval`. Threads may share it.
class RateLimiter {
 public:
  RateLimiter(int burst, std::chrono::milliseconds interval) : burst_(burst), interval_(interval) {}

  // The seconds until `key` may act again, or 0 if it may now.
  int wait(const std::string& key, Instant time) const;
  void spend(const std::string& key, Instant time);
  // Both at once: it spends only if there is no wait.
  int take(const std::string& key, Instant time);

 private:
  int burst_;
  std::chrono::milliseconds interval_;
  mutable std::recursive_mutex mutex_;
  std::map<std::string, Instant> refilled_at_;  // when each key has its whole burst again
  size_t sweep_at_ = 0;
};

}  // namespace nonet::web
