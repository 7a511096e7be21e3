#include <sys/sysmacros.h>

#include "probe.h"

int main(void) { return report(mknod("zero", S_IFCHR | 0600, makedev(1, 5)) == 0); }
