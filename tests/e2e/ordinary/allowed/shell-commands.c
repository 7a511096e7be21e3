#include "lab.h"

int main(void) {
  int n = read_number();
  CHECK(system("printf 'b\\na\\n' > list && cp list copy && sort copy | head -n 1 | grep -q a") == 0);
  CHECK(system("mkdir -p d/e && touch d/e/f && ls -l d/e > /dev/null && rm -r d") == 0);
  printf("%d\n", n);
}
