#include "lab.h"

int main(void) {
  int n = read_number();
  struct { sem_t done; int n; }* shared =
      mmap(NULL, 4096, PROT_READ | PROT_WRITE, MAP_SHARED | MAP_ANONYMOUS, -1, 0);
  CHECK(shared != MAP_FAILED && sem_init(&shared->done, 1, 0) == 0);
  if (fork() == 0) shared->n = n, _exit(sem_post(&shared->done));
  CHECK(sem_wait(&shared->done) == 0);
  n = shared->n;
  printf("%d\n", n);
}
