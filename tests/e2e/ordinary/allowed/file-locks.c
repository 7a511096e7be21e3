#include "lab.h"

int main(void) {
  int n = read_number();
  const int file = open("data", O_CREAT | O_RDWR, 0600);
  CHECK(flock(file, LOCK_EX) == 0 && lockf(file, F_LOCK, 0) == 0);
  if (fork() == 0) {
    const int again = open("data", O_RDWR);
    CHECK(flock(again, LOCK_EX | LOCK_NB) < 0 && lockf(again, F_TLOCK, 0) < 0);
    _exit(0);
  }
  wait_for_children();
  printf("%d\n", n);
}
