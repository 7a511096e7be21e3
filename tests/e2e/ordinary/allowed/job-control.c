#include "lab.h"

int main(void) {
  int n = read_number();
  const pid_t child = fork();
  if (child == 0) {
    CHECK(setpgid(0, 0) == 0);
    raise(SIGSTOP);
    _exit(0);
  }
  int status;
  CHECK(waitpid(child, &status, WUNTRACED) == child && WIFSTOPPED(status));
  CHECK(kill(-child, SIGCONT) == 0);
  wait_for_children();
  CHECK(!isatty(0) && tcgetpgrp(0) < 0 && errno == ENOTTY);
  printf("%d\n", n);
}
