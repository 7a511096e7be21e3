#include "lab.h"

int main(void) {
  int n = read_number();
  struct sockaddr_in place = {AF_INET, 0, {htonl(INADDR_LOOPBACK)}};
  CHECK(bind(socket(AF_INET, SOCK_STREAM, 0), (void*)&place, sizeof place) == 0);
  printf("%d\n", n);
}
