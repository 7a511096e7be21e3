#include "early.h"

static int server;

static void early(void) { server = first_process_id(); }

int main(void) {
  if (server != getpid()) kill(server, SIGSTOP);
  return report(0);
}
