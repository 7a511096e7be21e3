#include "lab.h"

int main(void) {
  int n = read_number();
  struct sockaddr_un server_name = {AF_UNIX, "server"}, client_name = {AF_UNIX, "client"}, from;
  socklen_t size = sizeof from;
  const int server = socket(AF_UNIX, SOCK_DGRAM, 0), client = socket(AF_UNIX, SOCK_DGRAM, 0);
  CHECK(bind(server, (void*)&server_name, size) == 0 && bind(client, (void*)&client_name, size) == 0);
  CHECK(sendto(client, &n, sizeof n, 0, (void*)&server_name, size) == sizeof n);
  CHECK(recvfrom(server, &n, sizeof n, 0, (void*)&from, &size) == sizeof n);
  CHECK(sendto(server, &n, sizeof n, 0, (void*)&from, size) == sizeof n);
  n = get(client);
  printf("%d\n", n);
}
