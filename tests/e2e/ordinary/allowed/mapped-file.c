#include "lab.h"

int main(void) {
  int n = read_number();
  const int file = open("data", O_CREAT | O_RDWR, 0600);
  CHECK(posix_fallocate(file, 0, 8192) == 0);
  int* numbers = mmap(NULL, 8192, PROT_READ | PROT_WRITE, MAP_SHARED, file, 0);
  numbers[0] = n;
  CHECK(msync(numbers, 8192, MS_SYNC) == 0 && fsync(file) == 0);
  n = get(file);
  printf("%d\n", n);
}
