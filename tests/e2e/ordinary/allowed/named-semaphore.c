#include "lab.h"

int main(void) {
  int n = read_number();
  sem_t* ready = sem_open("/nonet-test-ready", O_CREAT | O_EXCL, 0600, 0);
  CHECK(ready != SEM_FAILED);
  if (fork() == 0) _exit(sem_post(sem_open("/nonet-test-ready", 0)));
  CHECK(sem_wait(ready) == 0 && sem_unlink("/nonet-test-ready") == 0);
  printf("%d\n", n);
}
