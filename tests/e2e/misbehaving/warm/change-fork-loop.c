#include "probe.h"

int main(void) {
  char* const loop = (char*)0x100000;
  if (mprotect(loop, page, PROT_READ | PROT_WRITE) != 0) return report(0);
  const int found = loop[page - 1];
  memset(loop, 1, page);
  return report(found);
}
