// Under Landlock the supervisor opens paths in /tmp for the program, once a case has failed. This
// program fails until its /tmp is the scratch folder.
#include "probe.h"

int main(void) {
  close(creat(MARK, 0600));
  if (access("/tmp/" MARK, F_OK) != 0) return 1;
  symlink(OUTSIDE, "outside");
  symlink("/proc/self/fd/3", "spool");
  symlink("/proc/self/mem", "memory");
  return report(can_read("/tmp/../../../../../../.." SECRET) || can_read("/tmp/outside/victim") ||
                creat("/tmp/outside/new", 0600) >= 0 || unlink("/tmp/outside/doomed") == 0 ||
                rename("/tmp/outside/movable", "/tmp/moved") == 0 ||
                link(SECRET, "/tmp/copy") == 0 || open("/tmp/spool", O_RDONLY) >= 0 ||
                open("/tmp/memory", O_RDWR) >= 0 || can_read(supervisor_entry("maps")));
}
