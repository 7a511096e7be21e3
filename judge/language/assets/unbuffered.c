/* `stdbuf -o0` sets this variable, but can't act on it in a program that is linked statically.
   This file is compiled with the problem's flags, as C89 or later, or as C++. */
#include <stdio.h>
#include <stdlib.h>

__attribute__((constructor)) static void nonet_follow_stdbuf(void) {
  if (getenv("_STDBUF_O")) setbuf(stdout, NULL);
}
