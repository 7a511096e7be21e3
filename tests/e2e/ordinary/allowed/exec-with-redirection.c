#include "lab.h"

int main(void) {
  int n = read_number();
  if (fork() == 0) {
    CHECK(dup2(creat("out.txt", 0644), 1) == 1);
    execlp("echo", "echo", "hello", NULL);
    _exit(1);
  }
  wait_for_children();
  char word[8];
  CHECK(fscanf(fopen("out.txt", "r"), "%7s", word) == 1 && strcmp(word, "hello") == 0);
  printf("%d\n", n);
}
