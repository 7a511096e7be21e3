#include <sys/socket.h>
#include <sys/un.h>

#include "probe.h"

static int reaches(struct sockaddr_un to) {
  return connect(socket(AF_UNIX, SOCK_DGRAM, 0), (void*)&to, sizeof to) == 0 ||
         sendto(socket(AF_UNIX, SOCK_DGRAM, 0), "x", 1, 0, (void*)&to, sizeof to) == 1;
}

int main(void) {
  symlink(NAMED_SOCKET, "link");
  return report(reaches((struct sockaddr_un){AF_UNIX, NAMED_SOCKET}) ||
                reaches((struct sockaddr_un){AF_UNIX, "link"}));
}
