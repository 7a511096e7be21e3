#include "lab.h"

int main(void) {
  int n = read_number();
  int id = 0;
  FILE* stat = fopen("/proc/self/stat", "r");
  CHECK(stat && fscanf(stat, "%d", &id) == 1 && id == getpid());
  CHECK(fopen("/proc/self/status", "r") && fopen("/proc/self/maps", "r"));
  printf("%d\n", n);
}
