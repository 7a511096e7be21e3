#include "lab.h"

static volatile int ticks;
static void tick(int signal) { ++ticks; }

int main(void) {
  int n = read_number();
  // No handler may make a call fail that never fails on a laptop.
  sigaction(SIGALRM, &(struct sigaction){.sa_handler = tick}, NULL);
  CHECK(setitimer(ITIMER_REAL, &(struct itimerval){{0, 200}, {0, 200}}, NULL) == 0);
  while (ticks < 100) {
    const int file = creat("log", 0600);
    CHECK(file >= 0 && close(file) == 0 && unlink("log") == 0);
  }
  signal(SIGALRM, SIG_IGN);
  printf("%d\n", n);
}
