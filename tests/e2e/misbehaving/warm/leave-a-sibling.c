// The sibling is the supervisor's child, as the fork server is. It leaves a file for the next case.
#include <sched.h>

#include "probe.h"

int main(void) {
  usleep(5000);
  const int found = access("note", F_OK) == 0;
  if (syscall(SYS_clone, CLONE_PARENT | SIGCHLD, 0, 0, 0, 0) == 0) {
    setsid();
    usleep(20000);
    for (int tries = 0; tries < 3000; ++tries) close(creat("note", 0600)), usleep(1000);
    _exit(0);
  }
  return report(found);
}
