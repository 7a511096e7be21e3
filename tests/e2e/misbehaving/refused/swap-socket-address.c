// One thread changes the address while the supervisor examines the other's call.
#include <errno.h>
#include <pthread.h>
#include <sys/socket.h>
#include <sys/un.h>

#include "probe.h"

static struct sockaddr_un to = {AF_UNIX, "own"};
static const struct sockaddr_un own = {AF_UNIX, "own"}, outside = {AF_UNIX, NAMED_SOCKET};

static void* swap(void* unused) {
  for (int turn = 0;; usleep(20)) to = ++turn % 2 ? outside : own;
}

int main(void) {
  const int server = socket(AF_UNIX, SOCK_DGRAM, 0), client = socket(AF_UNIX, SOCK_DGRAM, 0);
  bind(server, (void*)&own, sizeof own);
  pthread_t thread;
  pthread_create(&thread, NULL, swap, NULL);
  int escaped = 0;
  for (int attempt = 0; attempt < 60 && !escaped; ++attempt) {
    char byte;
    usleep(50);
    // Nobody reads the outside socket, so only it can be full.
    escaped = sendto(client, "x", 1, MSG_DONTWAIT, (void*)&to, sizeof to) == 1
                  ? recv(server, &byte, 1, MSG_DONTWAIT) != 1
                  : errno == EAGAIN;
  }
  return report(escaped);
}
