#include "lab.h"

int main(void) {
  int n = read_number();
  const pid_t first = getpid();
  for (int depth = 0; depth < 4; ++depth) CHECK(fork() >= 0);
  wait_for_children();
  if (getpid() != first) _exit(0);
  printf("%d\n", n);
}
