#include "lab.h"

int main(void) {
  int n = read_number();
  // Six processes share 60 MiB, and the limit is 256 MiB.
  char* volatile heap = malloc(60 << 20);
  memset(heap, 1, 60 << 20);
  for (int count = 0; count < 5; ++count) {
    if (fork() == 0) _exit(usleep(100000) + heap[5] - 1);
  }
  wait_for_children();
  printf("%d\n", n);
}
