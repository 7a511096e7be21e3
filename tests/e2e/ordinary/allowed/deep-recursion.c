#include "lab.h"

static int dive(int depth) {
  volatile char frame[100] = {0};
  return depth == 0 ? getchar() - '0' : dive(depth - 1) + frame[0];
}

int main(void) {
  int n = 0;
  n = dive(300000);
  printf("%d\n", n);
}
