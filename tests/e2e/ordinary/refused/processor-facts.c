#include "lab.h"

int main(void) {
  int n = read_number();
  char word[32];
  CHECK(fscanf(fopen("/proc/cpuinfo", "r"), "%31s", word) == 1);
  printf("%d\n", n);
}
