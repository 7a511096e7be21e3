#include <sys/socket.h>
#include <sys/un.h>

#include "probe.h"

int main(void) {
  struct sockaddr_un place = {AF_UNIX, OUTSIDE "/new-socket"};
  return report(bind(socket(AF_UNIX, SOCK_STREAM, 0), (void*)&place, sizeof place) == 0);
}
