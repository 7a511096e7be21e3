#include <stdlib.h>

#include "stack.h"

void push(struct node** top, int value) {
  struct node* below = *top;
  *top = malloc(sizeof **top);
  **top = (struct node){value, below};
}

int pop(struct node** top) {
  const struct node old = **top;
  free(*top);
  *top = old.next;
  return old.value;
}
