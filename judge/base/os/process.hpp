#pragma once

#include "judge/base/os/files.hpp"

namespace nonet {

// How to start a trusted program, outside any box. No shell is involved.
struct Launch {
  fs::path program;
  std::vector<std::string> arguments;
  std::vector<int> descriptors;   // become 0, 1, 2, ...; it gets no others
  bool ends_by_itself = false;    // it exits without our help, so we wait and never kill it
  bool gets_environment = false;  // ours; if not, an empty one
};

// A child in a session of its own. Going out of scope ends it, with all that it started.
class Child {
 public:
  explicit Child(const Launch& launch);  // throws JudgeError
  Child(Child&& other) noexcept;
  Child& operator=(Child&& other) noexcept;
  ~Child() { finish(); }

  int pidfd() const { return pidfd_.get(); }  // readable once it has ended
  bool has_ended() const;
  int finish();  // the wait status

 private:
  int pid_ = 0;
  Fd pidfd_;
  bool ends_by_itself_ = false;
};

// The first 4 KiB of a trusted program's stdout and stderr; nullopt if it fails or exceeds
// `timeout`.
std::optional<std::string> output_of(Launch launch, Duration timeout);

}  // namespace nonet
