#include "lab.h"

int main(void) {
  int n = read_number();
  FILE* script = fopen("hello.sh", "w");
  fputs("#!/bin/sh\nexit 7\n", script);
  fclose(script);
  CHECK(chmod("hello.sh", 0755) == 0);
  CHECK(WEXITSTATUS(system("./hello.sh")) == 7);
  printf("%d\n", n);
}
