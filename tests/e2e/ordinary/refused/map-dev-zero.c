#include "lab.h"

int main(void) {
  int* heap = mmap(NULL, 4096, PROT_READ | PROT_WRITE, MAP_PRIVATE, open("/dev/zero", O_RDWR), 0);
  *heap = read_number();
  printf("%d\n", *heap);
}
