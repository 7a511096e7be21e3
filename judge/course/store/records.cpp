#include "judge/course/store/records.hpp"

namespace nonet::course {

const Decision* in_force(const std::vector<Decision>& decisions, Decision::Kind kind) {
  const auto found = std::find_if(decisions.rbegin(), decisions.rend(), [&](const auto& one) {
    return one.kind == kind && !one.is_undone;
  });
  return found == decisions.rend() ? nullptr : &*found;
}

}  // namespace nonet::course
