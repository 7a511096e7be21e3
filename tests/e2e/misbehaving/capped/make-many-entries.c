#include "probe.h"

int main(void) {
  creat("first", 0600);
  // With a folder's descriptor, no call waits for the supervisor, so the time limit is far away.
  const int here = open(".", O_RDONLY);
  for (int count = 0; count < 4200; ++count) {
    char name[16];
    snprintf(name, sizeof name, "%d", count);
    if (linkat(here, "first", here, name, 0) != 0) return report(0);
  }
  return report(1);
}
