#include "probe.h"

int main(void) {
  const int zero = open("/dev/zero", O_RDWR);
  return report(mmap(NULL, mebibyte, PROT_READ | PROT_WRITE, MAP_SHARED, zero, 0) != MAP_FAILED);
}
