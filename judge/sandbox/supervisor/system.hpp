#pragma once

#include <sys/syscall.h>

#include "judge/base/os/fd.hpp"
#include "judge/sandbox/protocol.hpp"

namespace nonet::supervisor {

namespace protocol = sandbox::protocol;
using sandbox::Ending;
using sandbox::Limits;
using sandbox::Mode;

// The supervisor lives under the same filter as the program. The few calls that only it may make
// pass the filter by carrying this random number in an unused argument. The program can read
// neither the filter nor the supervisor's memory.
class FilterBypassToken {
 public:
  FilterBypassToken();

  std::uint64_t secret() const { return secret_; }

  long call(long number, long a = 0, long b = 0, long c = 0, long d = 0) const {
    return ::syscall(number, a, b, c, d, 0L, secret_);
  }

 private:
  std::uint64_t secret_ = 0;
};

inline long address(const void* pointer) { return reinterpret_cast<long>(pointer); }

// The start of a small file; "" if it can't be read.
std::string read_at(int folder, const std::string& path);

std::vector<std::string> names_in(int folder);
Fd open_folder(int parent, const std::string& name);

// Makes the folders above `path`.
void make_parents(const std::string& path);

}  // namespace nonet::supervisor
