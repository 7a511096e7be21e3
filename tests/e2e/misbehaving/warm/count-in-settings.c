#include <sys/resource.h>

#include "probe.h"

int main(void) {
  struct rlimit files, few = {99, 99};
  struct rusage used;
  getrlimit(RLIMIT_NOFILE, &files);
  getrusage(RUSAGE_CHILDREN, &used);
  setrlimit(RLIMIT_NOFILE, &few);
  const int found = (umask(0123) == 0123) | (files.rlim_cur == 99) | (used.ru_minflt != 0) |
                    (signal(SIGUSR1, SIG_IGN) == SIG_IGN) | (alarm(9) != 0) |
                    (lseek(0, 1, SEEK_CUR) != 1) | (getpriority(PRIO_PROCESS, 0) == 19);
  setpriority(PRIO_PROCESS, 0, 19);
  return report(found);
}
