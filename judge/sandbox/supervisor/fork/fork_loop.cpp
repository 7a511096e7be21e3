#include "judge/sandbox/supervisor/fork/fork_loop.hpp"

#include <linux/futex.h>
#include <sched.h>
#include <sys/mman.h>
#include <sys/prctl.h>

#include <csignal>

#ifdef __x86_64__
// It uses no stack, so a copy finds there what a fresh process would. Its data is a LoopData, which
// lies at the label nonet_loop_end.
asm(R"(
  .pushsection .rodata
  .macro nonet_call index
    lea nonet_loop_end + 48 * \index(%rip), %rax
    mov 8(%rax), %rdi
    mov 16(%rax), %rsi
    mov 24(%rax), %rdx
    mov 32(%rax), %r10
    mov 40(%rax), %r8
    mov (%rax), %rax
  .endm
  .balign 8
nonet_loop_begin:
  nonet_call 0              # receive the streams, which become 0, 1 and 2
  syscall
  cmp $1, %rax
  jne 2f
  nonet_call 1              # copy the process
  syscall
  test %rax, %rax
  jz 1f
  mov %rax, nonet_loop_end + 48 * 11 + 8(%rip)
  .irp index, 2, 3, 4, 5    # close the streams, and answer
  nonet_call \index
  syscall
  .endr
  jmp nonet_loop_begin
1:
  .irp index, 6, 7, 8, 9    # the copy becomes an ordinary process
  nonet_call \index
  syscall
  test %rax, %rax
  jnz 2f
  .endr
  nonet_call 10             # and goes on where the program stopped
  jmp *nonet_loop_end + 48 * 11(%rip)
2:
  ud2
  .balign 8
nonet_loop_end:
  .popsection
)");
#else
asm("nonet_loop_begin: nonet_loop_end:");
#endif

extern "C" __attribute__((visibility("hidden"))) const char nonet_loop_begin[], nonet_loop_end[];

namespace nonet::supervisor {
namespace {

// Below any program, so that no address of the program's own changes.
constexpr long loop_address = 0x100000;
constexpr long page_size = 4096;

struct LoopData {
  std::array<std::array<long, 6>, 11> calls;  // each is a number and five arguments
  long resume_address;
  long copy_id;
  // A msghdr, an iovec and what they point to, with the addresses that they have in the tracee.
  std::array<long, sizeof(msghdr) / sizeof(long)> header;
  std::array<long, 2> piece;
  long byte;
  std::array<char, CMSG_SPACE(3 * sizeof(int))> control;
};

LoopData loop_data(long place, const SystemCall& pending, long resume_address,
                   const ThreadAddresses& thread) {
  const auto at = [place](size_t offset) { return place + static_cast<long>(offset); };
  // The copy is the supervisor's child, as a fresh process is.
  const long flags = CLONE_PARENT | CLONE_CHILD_SETTID | CLONE_CHILD_CLEARTID | SIGCHLD;
  const auto& given = pending.arguments;
  return {.calls = {{{SYS_recvmsg, fork_socket_fd, at(offsetof(LoopData, header))},
                     {SYS_clone, flags, 0, 0, thread.id},
                     {SYS_close, 0},
                     {SYS_close, 1},
                     {SYS_close, 2},
                     {SYS_write, fork_socket_fd, at(offsetof(LoopData, copy_id)), sizeof(long)},
                     {SYS_close, fork_socket_fd},
                     {SYS_prctl, PR_SET_DUMPABLE, 1},
                     {SYS_setpgid, 0, 0},
                     {SYS_set_robust_list, thread.robust_list, sizeof(robust_list_head)},
                     {pending.number, given[0], given[1], given[2], given[3], given[4]}}},
          .resume_address = resume_address,
          .header = {0, 0, at(offsetof(LoopData, piece)), 1, at(offsetof(LoopData, control)),
                     sizeof(LoopData::control)},
          .piece = {at(offsetof(LoopData, byte)), 1}};
}

}  // namespace

void run_fork_loop(Tracee& tracee, const FilterBypassToken& token, const SystemCall& pending,
                   const ThreadAddresses& thread) {
  const auto require = [&](const SystemCall& call, long wanted = 0) {
    if (tracee.inject(call) != wanted) throw ForkFailure("the kernel does not let Nonet copy it");
  };
  require({SYS_mmap,
           {loop_address, page_size, PROT_READ | PROT_WRITE | PROT_EXEC,
            MAP_PRIVATE | MAP_ANONYMOUS | MAP_FIXED_NOREPLACE, -1}},
          loop_address);
  const std::string_view code(nonet_loop_begin, nonet_loop_end);
  const long data_address = loop_address + static_cast<long>(code.size());
  const LoopData data = loop_data(data_address, pending, tracee.call_address(), thread);
  tracee.write(loop_address, code);
  tracee.write(data_address, {reinterpret_cast<const char*>(&data), sizeof data});
  for (const long stream : {0, 1, 2}) require({SYS_close, {stream}});
  // This hides the process in /proc, where its counters would tell how many copies it has made.
  require({SYS_prctl, {PR_SET_DUMPABLE, 0, 0, 0, 0, static_cast<long>(token.secret())}});
  tracee.release_at(loop_address);
}

}  // namespace nonet::supervisor
