#include "lab.h"

int main(void) {
  int n = read_number();
  char folder[] = "/tmp/nonet-test-XXXXXX", file[] = "/tmp/nonet-test-XXXXXX";
  CHECK(mkdtemp(folder) && chdir(folder) == 0 && creat("inner", 0600) >= 0);
  put(mkstemp(file), n);
  n = get(open(file, O_RDONLY));
  CHECK(unlink(file) == 0);
  printf("%d\n", n);
}
