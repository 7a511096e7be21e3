// What the ordinary C programs share. Each reads a number, does its work, and prints that number.
#pragma once
#define _GNU_SOURCE

#include <arpa/inet.h>
#include <dirent.h>
#include <errno.h>
#include <fcntl.h>
#include <ftw.h>
#include <grp.h>
#include <locale.h>
#include <mqueue.h>
#include <poll.h>
#include <pthread.h>
#include <pwd.h>
#include <sched.h>
#include <semaphore.h>
#include <signal.h>
#include <spawn.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/epoll.h>
#include <sys/eventfd.h>
#include <sys/file.h>
#include <sys/inotify.h>
#include <sys/mman.h>
#include <sys/msg.h>
#include <sys/prctl.h>
#include <sys/ptrace.h>
#include <sys/resource.h>
#include <sys/sem.h>
#include <sys/shm.h>
#include <sys/socket.h>
#include <sys/stat.h>
#include <sys/time.h>
#include <sys/times.h>
#include <sys/un.h>
#include <sys/utsname.h>
#include <sys/wait.h>
#include <time.h>
#include <unistd.h>
#include <utime.h>
#include <wchar.h>

#define CHECK(condition) ((condition) ? (void)0 : (perror(#condition), exit(1)))

static inline int read_number(void) {
  int n = 0;
  CHECK(scanf("%d", &n) == 1);
  return n;
}

static inline void put(int file, int n) { CHECK(write(file, &n, sizeof n) == sizeof n); }

static inline int get(int file) {
  int n = 0;
  CHECK(read(file, &n, sizeof n) == sizeof n);
  return n;
}

// Waits for every child, and checks that each ended well.
static inline void wait_for_children(void) {
  for (int status; wait(&status) > 0;) CHECK(status == 0);
}
