struct node {
  int value;
  struct node* next;
};

void push(struct node** top, int value);
int pop(struct node** top);
