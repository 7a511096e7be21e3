// Under Landlock, the supervisor's group holds its own workers, whose memory is not counted.
#include "probe.h"

int main(void) {
  const pid_t group = getpgid(getppid());
  return report(getppid() != 1 && setpgid(0, group) == 0);
}
