#include "lab.h"

int main(void) {
  int n = 0;
  FILE* file = tmpfile();
  fputc(getchar(), file);
  rewind(file);
  fscanf(file, "%d", &n);
  printf("%d\n", n);
}
