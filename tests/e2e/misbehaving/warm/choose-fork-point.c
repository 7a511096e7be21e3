// It makes the call that marks the fork point by itself, and shares memory just after it.
#include "early.h"

static int* count;

static void early(void) {
  raw_call(SYS_mprotect, 0, 0, 0, 0, 0);
  count = (int*)raw_call(SYS_mmap, 0, page, PROT_READ | PROT_WRITE, MAP_SHARED | MAP_ANONYMOUS, -1);
}

int main(void) { return report((*count)++ > 0); }
