#include "lab.h"

int main(void) {
  int n = read_number();
  CHECK(memfd_create("notes", 0) >= 0);
  printf("%d\n", n);
}
