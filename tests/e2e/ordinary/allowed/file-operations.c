#include "lab.h"

int main(void) {
  int n = read_number();
  struct stat status;
  CHECK(mkdir("d", 0755) == 0 && creat("d/x", 0644) >= 0 && rename("d/x", "y") == 0);
  CHECK(symlink("y", "z") == 0 && link("y", "w") == 0 && rmdir("d") == 0);
  CHECK(chmod("y", 0640) == 0 && truncate("y", 100) == 0 && utime("y", &(struct utimbuf){5, 7}) == 0);
  CHECK(stat("z", &status) == 0 && status.st_nlink == 2 && (status.st_mode & 0777) == 0640);
  CHECK(status.st_size == 100 && status.st_mtime == 7);
  printf("%d\n", n);
}
