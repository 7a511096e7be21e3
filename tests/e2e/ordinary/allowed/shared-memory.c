#include "lab.h"

int main(void) {
  int n = 0;
  int* shared = mmap(NULL, 4096, PROT_READ | PROT_WRITE, MAP_SHARED | MAP_ANONYMOUS, -1, 0);
  if (fork() == 0) _exit(scanf("%d", shared));
  wait(NULL);
  n = *shared;
  printf("%d\n", n);
}
