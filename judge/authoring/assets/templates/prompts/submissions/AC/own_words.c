#include <stdio.h>

int main(void) {
  int height = 0;
  while (height < 1 || height > 8) {
    printf("How high, from 1 to 8? ");
    if (scanf("%d", &height) != 1) return 1;
  }
  for (int row = 1; row <= height; ++row) printf("%*.*s\n", height, row, "########");
}
