#include "lab.h"

int main(void) {
  int n = read_number();
  sigset_t set;
  sigemptyset(&set);
  sigaddset(&set, SIGUSR1);
  sigprocmask(SIG_BLOCK, &set, NULL);
  const pid_t child = fork();
  for (int round = 0, got; round < 100; ++round) {
    if (child != 0) CHECK(kill(child, SIGUSR1) == 0);
    sigwait(&set, &got);
    if (child == 0) CHECK(kill(getppid(), SIGUSR1) == 0);
  }
  if (child == 0) _exit(0);
  wait_for_children();
  printf("%d\n", n);
}
