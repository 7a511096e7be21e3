#include "lab.h"

int main(void) {
  int n = read_number();
  CHECK(mq_open("/nonet-test-queue", O_CREAT | O_RDWR, 0600, NULL) >= 0);
  printf("%d\n", n);
}
