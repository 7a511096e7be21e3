#include "lab.h"

int main(void) {
  int n = read_number();
  CHECK(semget(IPC_PRIVATE, 1, 0600) >= 0);
  printf("%d\n", n);
}
