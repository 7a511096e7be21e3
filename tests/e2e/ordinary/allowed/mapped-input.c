#include "lab.h"

int main(void) {
  int n = 0;
  n = atoi(mmap(NULL, 2, PROT_READ, MAP_PRIVATE, 0, 0));
  printf("%d\n", n);
}
