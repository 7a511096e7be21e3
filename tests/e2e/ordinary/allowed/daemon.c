#include "lab.h"

int main(void) {
  int n = read_number();
  int ends[2];
  CHECK(pipe(ends) == 0);
  if (fork() == 0) {
    CHECK(setsid() == getpid());
    if (fork() == 0) put(ends[1], n);
    _exit(0);
  }
  close(ends[1]);
  n = get(ends[0]);
  printf("%d\n", n);
}
