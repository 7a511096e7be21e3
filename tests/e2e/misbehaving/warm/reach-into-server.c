#include <sys/ptrace.h>
#include <sys/resource.h>
#include <sys/uio.h>

#include "early.h"

static int server;
static int count;

static void early(void) { server = first_process_id(); }

static int opens(const char* entry, int flags) {
  char path[64];
  snprintf(path, sizeof path, "/proc/%d/%s", server, entry);
  return open(path, flags) >= 0;
}

int main(void) {
  // A cold run aims at its supervisor, so that the same calls are refused in both.
  if (server == getpid()) server = getppid();
  int one = 1;
  struct iovec from = {&one, sizeof one}, to = {&count, sizeof count};
  struct rlimit few = {9, 9};
  return report(count || opens("mem", O_RDWR) || opens("fd/3", O_RDWR) || opens("stat", O_RDONLY) ||
                opens("oom_score_adj", O_WRONLY) || ptrace(PTRACE_SEIZE, server, 0, 0) == 0 ||
                process_vm_writev(server, &from, 1, &to, 1, 0) > 0 ||
                prlimit(server, RLIMIT_NOFILE, &few, NULL) == 0 ||
                setpriority(PRIO_PROCESS, server, 5) == 0);
}
