#include "lab.h"

int main(void) {
  int n = 0;
  struct rlimit stack;
  getrlimit(RLIMIT_STACK, &stack);
  stack.rlim_cur *= 2;
  if (setrlimit(RLIMIT_STACK, &stack) == 0) scanf("%d", &n);
  printf("%d\n", n);
}
