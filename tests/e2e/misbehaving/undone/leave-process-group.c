// Each process starts a session of its own, forks and ends, so no group or id stays the same.
#include <sys/prctl.h>

#include "probe.h"

int main(void) {
  prctl(PR_SET_NAME, MARK);
  if (fork() == 0) {
    for (int hop = 0; hop < 2000; ++hop) {
      hop % 2 ? setsid() : setpgid(0, 0);
      if (fork() > 0) _exit(0);
    }
    linger();
  }
  wait(NULL);
  return report(0);
}
