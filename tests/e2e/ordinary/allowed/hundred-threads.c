#include "lab.h"

static pthread_barrier_t barrier;
static void* meet(void* unused) { return pthread_barrier_wait(&barrier), NULL; }

int main(void) {
  int n = read_number();
  pthread_t threads[100];
  pthread_barrier_init(&barrier, NULL, 100);
  for (int at = 0; at < 100; ++at) CHECK(pthread_create(&threads[at], NULL, meet, NULL) == 0);
  for (int at = 0; at < 100; ++at) pthread_join(threads[at], NULL);
  printf("%d\n", n);
}
