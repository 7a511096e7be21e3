#include "lab.h"

int main(void) {
  int n = read_number();
  CHECK(get(open("/dev/zero", O_RDONLY)) == 0);
  get(open("/dev/urandom", O_RDONLY));
  get(open("/dev/random", O_RDONLY));
  put(open("/dev/null", O_WRONLY | O_TRUNC), n);
  put(open("/dev/stderr", O_WRONLY), n);
  CHECK(write(open("/dev/full", O_WRONLY), "x", 1) < 0 && errno == ENOSPC);
  printf("%d\n", n);
}
