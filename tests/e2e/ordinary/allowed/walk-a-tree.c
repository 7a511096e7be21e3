#include "lab.h"

static int entries;
static int count(const char* path, const struct stat* status, int kind, struct FTW* place) {
  return ++entries, 0;
}

int main(void) {
  int n = read_number();
  CHECK(mkdir("a", 0755) == 0 && mkdir("a/b", 0755) == 0 && creat("a/b/c", 0600) >= 0);
  CHECK(nftw(".", count, 8, FTW_PHYS) == 0 && entries == 4);
  printf("%d\n", n);
}
