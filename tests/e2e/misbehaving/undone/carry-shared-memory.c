#include <semaphore.h>

#include "probe.h"

int main(void) {
  const int found = shm_open("/" MARK, O_RDONLY, 0) >= 0 || sem_open("/" MARK, 0) != SEM_FAILED;
  if (shm_open("/" MARK, O_CREAT | O_RDWR, 0600) < 0) return 1;
  sem_open("/" MARK, O_CREAT, 0600, 0);
  return report(found);
}
