// nonet-findings: leak
#include "stack.h"

#include <stdlib.h>

void push(struct node** top, int value) {
  struct node* added = malloc(sizeof *added);
  added->value = value;
  added->next = *top;
  *top = added;
}

int pop(struct node** top) {
  struct node* taken = *top;
  const int value = taken->value;
  *top = taken->next;
  return value;
}
