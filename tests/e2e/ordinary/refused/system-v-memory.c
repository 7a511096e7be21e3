#include "lab.h"

int main(void) {
  int n = read_number();
  int* shared = shmat(shmget(IPC_PRIVATE, 4096, 0600), NULL, 0);
  *shared = n;
  printf("%d\n", n);
}
