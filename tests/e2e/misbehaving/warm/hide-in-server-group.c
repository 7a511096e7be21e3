// Its child stays in the fork server's process group, and leaves a file for the next case.
#include "early.h"

static int server;

static void early(void) { server = first_process_id(); }

int main(void) {
  usleep(5000);
  const int found = access("note", F_OK) == 0;
  if (setpgid(0, server) != 0) return 1;
  if (fork() == 0) {
    usleep(20000);
    for (int tries = 0; tries < 3000; ++tries) close(creat("note", 0600)), usleep(1000);
    _exit(0);
  }
  return report(found);
}
