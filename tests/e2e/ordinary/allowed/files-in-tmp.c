#include "lab.h"

int main(void) {
  int n = read_number();
  char folder[] = "/tmp/nonet-test-XXXXXX", file[] = "/tmp/nonet-test-XXXXXX";
  CHECK(mkdtemp(folder) && chdir("/tmp") == 0 && rmdir(folder + 5) == 0);
  put(mkstemp(file), n);
  n = get(open(file, O_RDONLY));
  CHECK(unlink(file) == 0);
  printf("%d\n", n);
}
