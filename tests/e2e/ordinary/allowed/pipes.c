#include "lab.h"

int main(void) {
  int n = 0;
  fscanf(popen("cat | cat", "r"), "%d", &n);
  printf("%d\n", n);
}
