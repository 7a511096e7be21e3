#include "lab.h"

int main(void) {
  int n = read_number();
  pid_t child;
  char* words[] = {"true", NULL};
  CHECK(posix_spawnp(&child, "true", NULL, NULL, words, environ) == 0);
  wait_for_children();
  printf("%d\n", n);
}
