#pragma once

#include "judge/sandbox/box.hpp"

// A program and an interactor, each in its own box, with the judge passing bytes between them.
//
// Neither ever gets a broken pipe: what is written to a side that has ended is dropped. Neither
// reads the end of its input before the judge knows how the other has ended, so the judge can tell
// which side failed first.
namespace nonet::sandbox {

struct DialogueSide {
  Box& box;
  const Command& command;
  Task task;  // its input is not used
};

struct DialogueLimits {
  Bytes output_limit;     // for the program
  Duration extra_wall{};  // for the program, to make up for the interactor's turns
  Duration patience{};    // how long the interactor may run after the program ends
  size_t transcript_limit = 0;
  std::function<bool(const Run&)> accepts;  // given the interactor's run; false stops the program
};

struct Dialogue {
  Run program;  // its output is the start of a transcript: "< " marks its input, "> " its output
  Run interactor;
  bool program_failed_first = false;  // and the interactor still wanted more from it
  // CPU time of the interactor and the judge, plus the interactor's `delay`.
  Duration others_time{};
  Duration lag{};  // how long the interactor ran after the program ended
};

// After an exception, neither box can be used again.
Dialogue converse(Sandbox& sandbox, const DialogueSide& program, const DialogueSide& interactor,
                  const DialogueLimits& limits);

}  // namespace nonet::sandbox
