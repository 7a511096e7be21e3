#include "lab.h"

int main(void) {
  int n = read_number();
  CHECK(inotify_init() >= 0);
  printf("%d\n", n);
}
