#include "lab.h"

int main(void) {
  int n = 0;
  pid_t child = fork();
  if (child == 0) pause();
  if (kill(child, SIGTERM) == 0 && wait(&n) == child && WTERMSIG(n) == SIGTERM)
    scanf("%d", &n);
  printf("%d\n", n);
}
