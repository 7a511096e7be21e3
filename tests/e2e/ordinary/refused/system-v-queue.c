#include "lab.h"

int main(void) {
  int n = read_number();
  CHECK(msgget(IPC_PRIVATE, 0600) >= 0);
  printf("%d\n", n);
}
