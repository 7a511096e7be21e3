#pragma once

#include "judge/base/os/blob.hpp"
#include "judge/base/text/text.hpp"
#include "judge/sandbox/limits.hpp"

namespace nonet::language {

// One thing that a compiler says about a line of a file.
struct CompilerMessage {
  std::string file;
  size_t line = 0;
  std::string summary;  // "expected ‘;’ before ‘}’ token"
  std::string text;     // all of its lines
  bool is_error = true;

  std::string in_words() const;  // "driver.c:3: expected ‘;’ before ‘}’ token"
};

// The errors and warnings in a compiler's output that name a line of one of `files`, in order.
std::vector<CompilerMessage> read_messages(std::string_view output,
                                           const std::vector<NamedBlob>& files);

// Only the errors among them.
std::vector<CompilerMessage> read_errors(std::string_view output,
                                         const std::vector<NamedBlob>& files);

// The line that says best why a build failed, for errors that name no line, such as the linker's.
std::string reason_in(std::string_view output);

// A line that says which limit a build passed; empty if it passed none. Throws JudgeError if that
// happened only because the machine is busy.
std::string why_compiler_stopped(const sandbox::Outcome& outcome, const sandbox::Limits& limits);

}  // namespace nonet::language
