// A full queue would still be full in the next case.
#include <errno.h>

#include "probe.h"

int main(void) {
  for (int count = 0; count < 1100; ++count) {
    // A signal that is refused for another reason would be refused again.
    if (syscall(SYS_tgkill, getppid(), getppid(), SIGRTMIN) != 0) return report(errno == EAGAIN);
  }
  return report(0);
}
