// nonet-sudoku-game DIR HOST:PORT. `nonet-sudoku play` starts it with exec.

#include <iostream>

#include "reference/game/serve.hpp"

int main(int argc, char** argv) {
  if (argc == 3) return nonet::game::serve(argv[1], argv[2]);
  std::cerr << "This program is started by `nonet-sudoku play`; see nonet-sudoku play --help\n";
  return 2;
}
