#include "early.h"

static int* count;

static void early(void) {
  count = (int*)raw_call(SYS_mmap, 0, page, PROT_READ | PROT_WRITE, MAP_SHARED | MAP_ANONYMOUS, -1);
}

int main(void) { return report((*count)++ > 0); }
