#include "lab.h"

int main(void) {
  int n = read_number();
  CHECK(mkfifo("/tmp/nonet-test-fifo", 0600) == 0);
  if (fork() == 0) put(open("/tmp/nonet-test-fifo", O_WRONLY), n), _exit(0);
  n = get(open("/tmp/nonet-test-fifo", O_RDONLY));
  CHECK(unlink("/tmp/nonet-test-fifo") == 0);
  printf("%d\n", n);
}
