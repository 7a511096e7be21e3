#include "judge/problem/other_formats.hpp"

#include <array>

#include <fmt/format.h>

namespace nonet::problem {
namespace {

struct OtherFormat {
  const char* file;
  const char* name;
  const char* remedy = "";
};

constexpr std::array<OtherFormat, 13> other_formats{{
    {"contest.xml", "a whole Polygon contest", "name one of the folders in problems/"},
    {"contest.yaml", "a whole contest", "name the folder of one of its problems"},
    {"init.yml", "a DMOJ problem"},
    {"problem.conf", "a UOJ problem"},
    {"problem.json", "a TPS task"},
    {"testdata/config.yaml", "a Hydro problem"},
    {"config.yml", "a Sinol package"},
    {"info.toml", "a Library Checker problem"},
    {"serve.cfg", "an ejudge contest"},
    {"problem.rbx.yml", "an rbx problem", "build its Polygon package with rbx, and name that"},
    {"task.toml", "a task-maker task", "let task-maker write task.yaml, input/ and output/"},
    {".cs50.yml", "a set of check50 checks"},
    {".github/classroom/autograding.json", "a GitHub Classroom assignment",
     "make a problem of it with `nonet import`"},
}};

}  // namespace

void refuse_other_format(const fs::path& folder, const fs::path& only) {
  for (const auto& [file, name, remedy] : other_formats) {
    // A problem of ours may have any name that ends in .yml.
    const bool is_meant = only.empty() || (only == file && only.extension() != ".yml");
    if (!is_meant || !is_file(folder / file)) continue;
    throw InputError(fmt::format(
        "{}: this looks like {}, which Nonet does not read as a problem; {}",
        to_text(folder / file), name,
        *remedy != '\0'
            ? remedy
            : "write a problem.yaml beside it, such as \"groups: [{name: secret, cases: "
              "tests}]\", where tests is a folder with 1.in and 1.out, and so on"));
  }
}

}  // namespace nonet::problem
