/* Wrong when every number is negative. `nonet verify` checks that the cases catch it. */
#include <stdio.h>

int main(void) {
  int count, largest = 0, number;
  scanf("%d", &count);
  while (count-- > 0) {
    scanf("%d", &number);
    if (number > largest) largest = number;
  }
  printf("%d\n", largest);
  return 0;
}
