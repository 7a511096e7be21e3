#include "lab.h"

int main(void) {
  int n = 0;
  FILE* file = fopen("notes.txt", "w");
  fputc(getchar(), file);
  fclose(file);
  fscanf(fopen("notes.txt", "r"), "%d", &n);
  printf("%d\n", n);
}
