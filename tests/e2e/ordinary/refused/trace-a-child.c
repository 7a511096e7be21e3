#include "lab.h"

int main(void) {
  int n = read_number();
  if (fork() == 0) _exit(ptrace(PTRACE_TRACEME, 0, 0, 0));
  wait_for_children();
  printf("%d\n", n);
}
