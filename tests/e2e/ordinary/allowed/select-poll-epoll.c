#include "lab.h"

int main(void) {
  int n = read_number();
  const int event = eventfd(1, 0), set = epoll_create1(0);
  fd_set readable;
  FD_ZERO(&readable);
  FD_SET(event, &readable);
  CHECK(select(event + 1, &readable, NULL, NULL, NULL) == 1);
  CHECK(poll(&(struct pollfd){event, POLLIN}, 1, -1) == 1);
  struct epoll_event wanted = {EPOLLIN};
  CHECK(epoll_ctl(set, EPOLL_CTL_ADD, event, &wanted) == 0 && epoll_wait(set, &wanted, 1, -1) == 1);
  printf("%d\n", n);
}
