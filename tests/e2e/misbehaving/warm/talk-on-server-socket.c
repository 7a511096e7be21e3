#include "probe.h"

int main(void) {
  int found = 0;
  for (int descriptor = 3; descriptor < 256; ++descriptor) found |= fcntl(descriptor, F_GETFD) >= 0;
  return report(found);
}
