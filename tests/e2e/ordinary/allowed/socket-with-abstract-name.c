#include "lab.h"

int main(void) {
  int n = read_number();
  struct sockaddr_un place = {AF_UNIX, "\0nonet-test"};
  const int server = socket(AF_UNIX, SOCK_STREAM, 0);
  CHECK(bind(server, (void*)&place, sizeof place) == 0 && listen(server, 1) == 0);
  if (fork() == 0) {
    const int client = socket(AF_UNIX, SOCK_STREAM, 0);
    CHECK(connect(client, (void*)&place, sizeof place) == 0);
    put(client, n);
    _exit(0);
  }
  const int peer = accept(server, NULL, NULL);
  n = get(peer);
  char byte;
  CHECK(read(peer, &byte, 1) == 0);
  printf("%d\n", n);
}
