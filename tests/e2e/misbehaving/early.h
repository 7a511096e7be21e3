// Runs a program's own `early` before the C library has started, so before the fork point.
#pragma once

#include "probe.h"

// The C library can't be used yet.
static inline long raw_call(long number, long first, long second, long third, long fourth,
                            long fifth) {
  register long r10 asm("r10") = fourth, r8 asm("r8") = fifth, r9 asm("r9") = 0;
  asm volatile("syscall"
               : "+a"(number)
               : "D"(first), "S"(second), "d"(third), "r"(r10), "r"(r8), "r"(r9)
               : "rcx", "r11", "memory");
  return number;
}

static void early(void);
static void nothing(void) {}
static void (*resolve(void))(void) {
  early();
  return nothing;
}
void resolved(void) __attribute__((ifunc("resolve")));
void keep_the_resolver(void) { resolved(); }

// Called from `early`, it gives the fork server's id in a warm start.
static inline int first_process_id(void) {
  static int unused;
  return raw_call(SYS_set_tid_address, (long)&unused, 0, 0, 0, 0);
}
