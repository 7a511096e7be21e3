#include "lab.h"

int main(void) {
  int n = read_number();
  int ends[2];
  signal(SIGPIPE, SIG_IGN);
  CHECK(pipe2(ends, O_NONBLOCK) == 0 && close(ends[0]) == 0);
  CHECK(write(ends[1], "x", 1) < 0 && errno == EPIPE);
  printf("%d\n", n);
}
