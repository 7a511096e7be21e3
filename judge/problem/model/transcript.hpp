#pragma once

#include <string>
#include <vector>

namespace nonet::problem {

// A session as it looks on a terminal, taken apart. What is typed stands between [[ and ]]:
//
//   Your name: [[Mira]]
//   Hello, Mira
struct Transcript {
  std::string typed;                // "Mira\n"
  std::string printed;              // "Your name: Hello, Mira\n", since no program prints the echo
  std::string answers;              // "Hello, Mira\n": `printed` without the prompts
  std::vector<size_t> prompt_ends;  // the places in `printed` where a line is typed
  std::string fault;                // with a remedy; if it is set, the rest is incomplete
};

Transcript read_transcript(std::string_view text);

}  // namespace nonet::problem
