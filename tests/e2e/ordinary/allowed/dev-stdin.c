#include "lab.h"

int main(void) {
  int n = 0;
  fscanf(fopen("/dev/stdin", "r"), "%d", &n);
  if (!freopen("/dev/stdout", "w", stdout)) return 1;
  printf("%d\n", n);
}
