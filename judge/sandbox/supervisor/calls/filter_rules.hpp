#pragma once

#include <memory>

#include <seccomp.h>

#include "judge/sandbox/supervisor/isolation/system.hpp"

namespace nonet::supervisor {

using Condition = scmp_arg_cmp;
using Conditions = std::vector<Condition>;

inline Condition equals(unsigned argument, std::uint64_t value) {
  return {argument, SCMP_CMP_EQ, value, 0};
}

inline Condition differs(unsigned argument, std::uint64_t value) {
  return {argument, SCMP_CMP_NE, value, 0};
}

inline Condition has_bits(unsigned argument, std::uint64_t mask, std::uint64_t value) {
  return {argument, SCMP_CMP_MASKED_EQ, mask, value};
}

// The kernel reads only the low half of an `int` argument.
inline Condition int_equals(unsigned argument, std::uint32_t value) {
  return has_bits(argument, UINT32_MAX, value);
}

// A seccomp filter as it is built. A call that no rule matches fails with ENOSYS. Each `calls` is a
// list of names; those that this architecture lacks are skipped.
class FilterRules {
 public:
  FilterRules(const FilterBypassToken& token, bool has_listener);

  void add(std::uint32_t action, std::string_view calls, const Conditions& when = {});
  void allow(std::string_view calls, const Conditions& when = {});
  void allow_for_supervisor(std::string_view calls, Conditions when = {});

  // The supervisor is asked about the program's calls, and its own calls pass. Without a listener,
  // the answer is `fixed`.
  void notify(std::string_view calls, std::uint32_t fixed, Conditions when = {});

  // As notify(), for calls that the supervisor never makes. They may use all six arguments.
  void notify_always(std::string_view calls, std::uint32_t fixed, const Conditions& when = {});

  // Returns the listener, or 0 if none was asked for, or -1.
  long load() const;

 private:
  const FilterBypassToken& token_;
  bool has_listener_;
  std::unique_ptr<void, void (*)(void*)> context_;
};

// The names in a list of calls.
std::vector<std::string> calls_in(std::string_view calls);

}  // namespace nonet::supervisor
