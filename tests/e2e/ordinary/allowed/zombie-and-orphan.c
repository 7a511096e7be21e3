#include "lab.h"

int main(void) {
  int n = read_number();
  int ends[2];
  CHECK(pipe(ends) == 0);
  const pid_t child = fork();
  if (child == 0) {
    if (fork() == 0) put(ends[1], n);
    _exit(0);
  }
  siginfo_t info;
  CHECK(waitid(P_PID, child, &info, WEXITED | WNOWAIT) == 0 && kill(child, 0) == 0);
  n = get(ends[0]);
  printf("%d\n", n);
}
