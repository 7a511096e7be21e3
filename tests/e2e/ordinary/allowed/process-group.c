#include "lab.h"

int main(void) {
  int n = read_number();
  pid_t children[3];
  for (int at = 0; at < 3; ++at) {
    if ((children[at] = fork()) == 0) pause();
    CHECK(setpgid(children[at], children[0]) == 0 && getpgid(children[at]) == children[0]);
  }
  CHECK(killpg(children[0], SIGTERM) == 0);
  for (int at = 0, status; at < 3; ++at)
    CHECK(waitpid(-children[0], &status, 0) > 0 && WTERMSIG(status) == SIGTERM);
  printf("%d\n", n);
}
