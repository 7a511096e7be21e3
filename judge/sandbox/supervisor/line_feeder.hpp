#pragma once

#include "judge/sandbox/supervisor/isolation/processes.hpp"

namespace nonet::supervisor {

// Gives a program its input as a person would: one line each time that it waits for one.
class LineFeeder {
 public:
  // `input` is a file. `proc` is an open /proc.
  LineFeeder(int proc, Fd input);

  int program_end() const { return pipe_.read.get(); }  // its standard input

  // Whether the program has read all that it was given, and waits for more. Where the kernel does
  // not show what a program waits for, it is never true, and the program gets all its input at
  // once.
  bool is_awaited();

  // Starts the next line. Returns false if there is none; the program then sees the end of its
  // input.
  bool start_line();

  // Writes as much of what is due as the pipe takes.
  void write_some();

 private:
  bool waits_for_pipe(const std::string& task);

  int proc_;
  Fd input_;
  Pipe pipe_ = make_pipe();
  ino_t pipe_inode_ = 0;
  off_t written_ = 0;
  off_t due_ = 0;
  off_t size_ = 0;
  int lines_ = 0;
  int failed_looks_ = 0;
  bool has_seen_a_call_ = false;
  bool feeds_all_ = false;
};

}  // namespace nonet::supervisor
