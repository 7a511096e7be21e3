#include "judge/problem/yaml/limits.hpp"

#include <fmt/format.h>

namespace nonet::problem {
namespace {

template <class Quantity>
Quantity within(const yaml::Node& node, Quantity value, Quantity least, Quantity most) {
  if (value < least || value > most) {
    node.fail(fmt::format("\"{}\" is {}; choose a value from {} to {}", node.key(), to_text(value),
                          to_text(least), to_text(most)));
  }
  return value;
}

Duration time_limit(const yaml::Node& node) {
  return within<Duration>(node, node.duration(), std::chrono::milliseconds(10),
                          std::chrono::hours(24));
}

Bytes size_limit(const yaml::Node& node, Bytes least) {
  return within(node, node.bytes(), least, mebibytes(64 << 10));
}

}  // namespace

sandbox::Limits read_limits(const yaml::Node& node, sandbox::Limits limits, Duration* total,
                            Duration* checker_time) {
  Words keys{"time", "wall", "memory", "output", "scratch", "processes"};
  if (total != nullptr) keys.emplace_back("total");
  if (checker_time != nullptr) keys.emplace_back("checker_time");
  node.allow_keys(keys);
  if (const auto* time = node.find("time")) {
    limits.time = time_limit(*time);
    limits.wall = 2 * limits.time + std::chrono::seconds(1);
  }
  if (const auto* wall = node.find("wall")) limits.wall = time_limit(*wall);
  if (const auto* memory = node.find("memory")) limits.memory = size_limit(*memory, mebibytes(8));
  if (const auto* output = node.find("output")) limits.output = size_limit(*output, Bytes{1});
  if (const auto* space = node.find("scratch")) limits.scratch = size_limit(*space, kibibytes(4));
  if (const auto* count = node.find("processes")) limits.processes = count->whole_number(1, 1024);
  if (const auto* all = node.find("total")) *total = time_limit(*all);
  if (const auto* time = node.find("checker_time")) *checker_time = time_limit(*time);
  return limits;
}

}  // namespace nonet::problem
