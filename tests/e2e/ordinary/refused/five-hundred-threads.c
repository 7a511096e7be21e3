#include "lab.h"

static pthread_barrier_t barrier;
static void* meet(void* unused) { return pthread_barrier_wait(&barrier), usleep(100000), NULL; }

int main(void) {
  int n = read_number();
  pthread_t threads[500];
  pthread_barrier_init(&barrier, NULL, 500);
  for (int at = 0; at < 500; ++at) pthread_create(&threads[at], NULL, meet, NULL);
  for (int at = 0; at < 500; ++at) pthread_join(threads[at], NULL);
  printf("%d\n", n);
}
