#include "lab.h"

int main(void) {
  int n = 0;
  getchar(); rewind(stdin); scanf("%d", &n);
  printf("%d\n", n);
}
