#include "lab.h"

int main(void) {
  int n = read_number();
  CHECK(mkfifo("fifo", 0600) == 0);
  if (fork() == 0) put(open("fifo", O_WRONLY), n), _exit(0);
  n = get(open("fifo", O_RDONLY));
  CHECK(unlink("fifo") == 0);
  printf("%d\n", n);
}
