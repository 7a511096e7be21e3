#pragma once

#include <cerrno>
#include <stdexcept>
#include <string>
#include <system_error>

namespace nonet {

// The user's input is wrong. The message says where, what, and how to fix it. Exit status 2.
struct InputError : std::runtime_error {
  using std::runtime_error::runtime_error;
};

// Nonet, its host or a problem's own programs failed. Never a student's fault. Exit status 3.
struct JudgeError : std::runtime_error {
  using std::runtime_error::runtime_error;
};

inline std::string errno_text(int number = errno) {
  return std::generic_category().message(number);
}

// Returns the result of a system call, or throws JudgeError if it is negative.
template <class Result>
Result checked(Result result, std::string_view action) {
  if (result < 0) {
    const int number = errno;
    throw JudgeError("cannot " + std::string(action) + ": " + errno_text(number));
  }
  return result;
}

}  // namespace nonet
