#include "lab.h"

int main(void) {
  int n = read_number();
  const int file = shm_open("/nonet-test-memory", O_CREAT | O_EXCL | O_RDWR, 0600);
  CHECK(file >= 0 && ftruncate(file, 4096) == 0);
  int* shared = mmap(NULL, 4096, PROT_READ | PROT_WRITE, MAP_SHARED, file, 0);
  if (fork() == 0) put(shm_open("/nonet-test-memory", O_RDWR, 0), n), _exit(0);
  wait_for_children();
  CHECK(shm_unlink("/nonet-test-memory") == 0);
  n = *shared;
  printf("%d\n", n);
}
