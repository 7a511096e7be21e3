#include "probe.h"

static int* count;

static void share(void) {
  count = mmap(NULL, page, PROT_READ | PROT_WRITE, MAP_SHARED | MAP_ANONYMOUS, -1, 0);
}
__attribute__((used, section(".preinit_array"))) static void (*const first)(void) = share;

int main(void) { return report((*count)++ > 0); }
