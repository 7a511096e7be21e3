#include "lab.h"

static volatile int value;
static void keep(int signal, siginfo_t* info, void* unused) { value = info->si_value.sival_int; }

int main(void) {
  int n = read_number();
  sigaction(SIGRTMIN, &(struct sigaction){.sa_sigaction = keep, .sa_flags = SA_SIGINFO}, NULL);
  CHECK(sigqueue(getpid(), SIGRTMIN, (union sigval){n}) == 0);
  n = value;
  printf("%d\n", n);
}
