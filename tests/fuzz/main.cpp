// libFuzzer's entry. NONET_FUZZ_TARGET names the target, as its folder under corpus/ does.

#include <cstdint>
#include <cstdio>
#include <cstdlib>
#include <map>

#include "judge/base/os/files.hpp"
#include "tests/fuzz/targets.hpp"

namespace nonet::fuzz {
namespace {

using Target = void (*)(std::string_view);

Target chosen_target() {
  const std::map<std::string, Target> targets{{"upload", upload_file},
                                              {"download", download_entries},
                                              {"sheet", saved_sheet},
                                              {"yaml", yaml_file},
                                              {"problem", problem_file},
                                              {"data", data_file},
                                              {"languages", languages_file},
                                              {"quantities", quantities},
                                              {"unicode", unicode},
                                              {"wire", wire_message},
                                              {"scanner", scanner},
                                              {"executable", executable},
                                              {"reading", reading},
                                              {"comparison", comparison},
                                              {"sanitizer", sanitizer_report},
                                              {"package", package},
                                              {"judgement", judgement},
                                              {"form", web_form},
                                              {"teams", contest_teams},
                                              {"statement", statement_html},
                                              {"grid", sudoku_grid},
                                              {"puzzles", sudoku_puzzles},
                                              {"explainer", explainer_request}};
  const auto found = targets.find(environment("NONET_FUZZ_TARGET"));
  if (found != targets.end()) return found->second;
  std::fputs("set NONET_FUZZ_TARGET to the name of a folder in tests/fuzz/corpus\n", stderr);
  std::_Exit(2);
}

}  // namespace

void require(bool holds, const char* promise) {
  if (holds) return;
  std::fprintf(stderr, "broken promise: %s\n", promise);
  std::abort();
}

}  // namespace nonet::fuzz

// NOLINTNEXTLINE(readability-identifier-naming): libFuzzer's name
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, size_t size) {
  static const auto target = nonet::fuzz::chosen_target();
  target({reinterpret_cast<const char*>(data), size});
  return 0;
}
