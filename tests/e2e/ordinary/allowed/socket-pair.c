#include "lab.h"

int main(void) {
  int n = read_number();
  int ends[2];
  CHECK(socketpair(AF_UNIX, SOCK_STREAM, 0, ends) == 0);
  CHECK(send(ends[0], &n, sizeof n, 0) == sizeof n && shutdown(ends[0], SHUT_WR) == 0);
  n = get(ends[1]);
  printf("%d\n", n);
}
