#include "lab.h"

static void* ask(void* into) { return scanf("%d", (int*)into), NULL; }

int main(void) {
  int n = 0;
  pthread_t thread;
  if (pthread_create(&thread, NULL, ask, &n) != 0) return 1;
  pthread_join(thread, NULL);
  printf("%d\n", n);
}
