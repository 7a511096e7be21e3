#include "judge/web/rate_limiter.hpp"

namespace nonet::web {

int RateLimiter::wait(const std::string& key, Instant time) const {
  const std::scoped_lock lock(mutex_);
  const auto found = refilled_at_.find(key);
  if (found == refilled_at_.end()) return 0;
  const auto left = found->second - interval_ * (burst_ - 1) - time;
  return std::max<int>(0, std::chrono::ceil<std::chrono::seconds>(left).count());
}

void RateLimiter::spend(const std::string& key, Instant time) {
  const std::scoped_lock lock(mutex_);
  if (refilled_at_.size() >= sweep_at_) {
    std::erase_if(refilled_at_, [&](const auto& entry) { return entry.second <= time; });
    sweep_at_ = 2 * refilled_at_.size() + 64;
  }
  Instant& refilled_at = refilled_at_[key];
  refilled_at = std::max(refilled_at, time) + interval_;
}

int RateLimiter::take(const std::string& key, Instant time) {
  const std::scoped_lock lock(mutex_);
  const int seconds = wait(key, time);
  if (seconds == 0) spend(key, time);
  return seconds;
}

}  // namespace nonet::web
