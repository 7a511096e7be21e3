#include "judge/sandbox/supervisor/calls/filter_rules.hpp"

#include <linux/filter.h>
#include <linux/seccomp.h>

namespace nonet::supervisor {
namespace {

// From Linux 5.19: once the supervisor has taken a call, no signal handler interrupts it.
constexpr unsigned wait_killable_flag = 1U << 5;

}  // namespace

std::vector<std::string> calls_in(std::string_view calls) {
  std::vector<std::string> names;
  while (!calls.empty()) {
    names.emplace_back(calls.substr(0, calls.find(' ')));
    calls.remove_prefix(std::min(calls.size(), names.back().size() + 1));
  }
  return names;
}

FilterRules::FilterRules(const FilterBypassToken& token, bool has_listener)
    : token_(token),
      has_listener_(has_listener),
      context_(seccomp_init(SCMP_ACT_ERRNO(ENOSYS)), seccomp_release) {
  if (!context_) throw JudgeError("cannot start libseccomp");
  seccomp_attr_set(context_.get(), SCMP_FLTATR_ACT_BADARCH, SCMP_ACT_KILL_PROCESS);
}

void FilterRules::add(std::uint32_t action, std::string_view calls, const Conditions& when) {
  if (action == SCMP_ACT_ERRNO(ENOSYS)) return;
  for (const std::string& name : calls_in(calls)) {
    const int number = seccomp_syscall_resolve_name(name.c_str());
    if (number < 0) continue;
    errno = -seccomp_rule_add_array(context_.get(), action, number, when.size(), when.data());
    if (errno != 0) checked(-1, "add a filter rule for " + name);
  }
}

void FilterRules::allow(std::string_view calls, const Conditions& when) {
  add(SCMP_ACT_ALLOW, calls, when);
}

void FilterRules::allow_for_supervisor(std::string_view calls, Conditions when) {
  when.push_back(equals(5, token_.secret()));
  allow(calls, when);
}

void FilterRules::notify(std::string_view calls, std::uint32_t fixed, Conditions when) {
  if (!has_listener_ && fixed == SCMP_ACT_ALLOW) return allow(calls, when);
  allow_for_supervisor(calls, when);
  when.push_back(differs(5, token_.secret()));
  notify_always(calls, fixed, when);
}

void FilterRules::notify_always(std::string_view calls, std::uint32_t fixed,
                                const Conditions& when) {
  add(has_listener_ ? SCMP_ACT_NOTIFY : fixed, calls, when);
}

// Loaded without seccomp_load(), to see the kernel's own error and to leave speculation settings as
// they are.
long FilterRules::load() const {
  const Pipe pipe = make_pipe();
  errno = -seccomp_export_bpf(context_.get(), pipe.write.get());
  if (errno != 0) checked(-1, "compile the filter");
  std::vector<sock_filter> code(BPF_MAXINSNS);
  const size_t size = checked(::read(pipe.read.get(), code.data(), code.size() * sizeof code[0]),
                              "compile the filter");
  const sock_fprog program{static_cast<unsigned short>(size / sizeof code[0]), code.data()};
  const auto load_with = [&](unsigned flags) {
    return ::syscall(SYS_seccomp, SECCOMP_SET_MODE_FILTER, flags | SECCOMP_FILTER_FLAG_SPEC_ALLOW,
                     &program);
  };
  if (!has_listener_) return load_with(0);
  const long listener = load_with(SECCOMP_FILTER_FLAG_NEW_LISTENER | wait_killable_flag);
  return listener < 0 && errno == EINVAL ? load_with(SECCOMP_FILTER_FLAG_NEW_LISTENER) : listener;
}

}  // namespace nonet::supervisor
