#include "lab.h"

int main(void) {
  int n = read_number();
  int first[2], in;
  CHECK(pipe(first) == 0);
  in = first[0];
  for (int count = 0; count < 30; ++count) {
    int next[2];
    CHECK(pipe(next) == 0);
    if (fork() == 0) put(next[1], get(in) + 1), _exit(0);
    in = next[0];
  }
  put(first[1], n);
  n = get(in) - 30;
  printf("%d\n", n);
}
