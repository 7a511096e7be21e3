#include "lab.h"

int main(void) {
  int n = read_number();
  struct utsname system;
  struct rusage usage;
  char name[256];
  CHECK(uname(&system) == 0 && gethostname(name, sizeof name) == 0 && getcwd(name, sizeof name));
  CHECK(getrusage(RUSAGE_SELF, &usage) == 0 && sysconf(_SC_NPROCESSORS_ONLN) >= 1);
  CHECK(nice(1) >= 1 && sched_yield() == 0);
  printf("%d\n", n);
}
