#include "probe.h"

int main(void) {
  const int file = shm_open("/" MARK, O_CREAT | O_RDWR, 0600);
  if (file < 0) return 1;
  if (fill(file, 8)) linger();
  return report(0);
}
