#pragma once

#include <sys/syscall.h>

#include "judge/base/os/fd.hpp"
#include "judge/sandbox/protocol.hpp"
#include "judge/sandbox/restrictions.hpp"

namespace nonet::supervisor {

namespace protocol = sandbox::protocol;
using sandbox::Ending;
using sandbox::Limits;
using sandbox::Mode;
using sandbox::own_settings;

// The supervisor lives under the same filter as the program. The few calls that only it may make
// pass the filter by carrying this random number in an unused argument. The program can read
// neither the filter nor the supervisor's memory.
class FilterBypassToken {
 public:
  FilterBypassToken();

  std::uint64_t secret() const { return secret_; }

  long call(long number, long a = 0, long b = 0, long c = 0, long d = 0, long e = 0) const {
    return ::syscall(number, a, b, c, d, e, secret_);
  }

 private:
  std::uint64_t secret_ = 0;
};

inline long address(const void* pointer) { return reinterpret_cast<long>(pointer); }

// The start of a small file; "" if it can't be read.
std::string read_at(int folder, const std::string& path);

// Where a link leads; "" if it can't be read.
std::string link_at(int folder, const std::string& path);

// The numbers at the start of a text.
std::vector<long> numbers_in(const char* text);

// Whether `path` is `folder` or lies below it. Both are compared as text.
bool is_at_or_below(std::string_view path, std::string_view folder);

std::vector<std::string> names_in(int folder);
Fd open_folder(int parent, const std::string& name);

// Makes the folders above `path`.
void make_parents(const std::string& path);

}  // namespace nonet::supervisor
