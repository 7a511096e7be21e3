#include "lab.h"

int main(void) {
  int n = 0;
  if (fork() == 0) { scanf("%d", &n); _exit(n); }
  wait(&n);
  n = WEXITSTATUS(n);
  printf("%d\n", n);
}
