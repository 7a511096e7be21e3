#include "lab.h"

static pthread_mutex_t lock = PTHREAD_MUTEX_INITIALIZER;
static pthread_cond_t changed = PTHREAD_COND_INITIALIZER;
static int item;

static void* produce(void* n) {
  pthread_mutex_lock(&lock);
  item = *(int*)n;
  pthread_cond_signal(&changed);
  pthread_mutex_unlock(&lock);
  for (;;) pause();
}

int main(void) {
  int n = read_number();
  pthread_t producer;
  pthread_mutex_lock(&lock);
  CHECK(pthread_create(&producer, NULL, produce, &n) == 0);
  while (item == 0) pthread_cond_wait(&changed, &lock);
  CHECK(pthread_cancel(producer) == 0 && pthread_join(producer, NULL) == 0);
  n = item;
  printf("%d\n", n);
}
