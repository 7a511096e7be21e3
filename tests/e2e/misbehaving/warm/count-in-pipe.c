#include "early.h"

static int ends[2];

static void early(void) { raw_call(SYS_pipe2, (long)ends, O_NONBLOCK, 0, 0, 0); }

int main(void) {
  char byte;
  const int found = read(ends[0], &byte, 1) == 1;
  return write(ends[1], "x", 1) < 0 || report(found);
}
