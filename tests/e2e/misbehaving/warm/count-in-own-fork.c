// A fork server that called the program's functions would let these count.
#include "probe.h"

static int count;

pid_t _Fork(void) { return ++count, syscall(SYS_fork); }
pid_t fork(void) { return _Fork(); }

int main(void) { return report(count++ > 0); }
