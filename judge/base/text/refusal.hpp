#pragma once

#include <cstdint>

#include "judge/base/error.hpp"

namespace nonet {

// Why Nonet will not take a submission or a request. Callers act on the code, and never on the
// words. The functions below turn it into a message.
struct Refusal {
  enum class Code : std::uint8_t {
    invalid,
    no_source,  // only the submission's author can fix this
    wrong_language,
    ambiguous,  // a person must choose between files
    too_large,
    not_installed,
    not_found,
    closed,       // it is too early or too late
    wrong_state,  // something else must happen first
    too_often,
  };

  Code code = Code::invalid;
  std::string cause;    // "two files are named main.c"
  std::string remedy;   // "keep one of them"; it suits any reader, and may be empty
  int retry_after = 0;  // in seconds
};

// "it is empty; ask the student for the source code"
std::string for_staff(const Refusal& refusal);

// For the person who sent it: "It is empty. Send the source code."
std::string for_sender(const Refusal& refusal);

// A refusal as an exception. Its what() is for staff.
struct Refused : InputError {
  explicit Refused(Refusal why) : InputError(for_staff(why)), refusal(std::move(why)) {}
  Refused(Refusal::Code code, std::string cause, std::string remedy = "")
      : Refused(Refusal{code, std::move(cause), std::move(remedy)}) {}

  Refusal refusal;
};

// Any other bad input counts as `invalid`.
Refusal refusal_of(const InputError& error);

}  // namespace nonet
