#include <sys/time.h>

#include "probe.h"

int main(void) {
  symlink(TOOL, "link");
  const int file = open(TOOL, O_RDONLY);
  return report(chmod("link", 0666) == 0 || truncate("link", 1) == 0 || utimes("link", NULL) == 0 ||
                fchmod(file, 0666) == 0 || futimens(file, NULL) == 0);
}
