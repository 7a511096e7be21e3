#include <gtest/gtest.h>

#include "judge/base/text/text.hpp"
#include "judge/grading/compare/compare.hpp"
#include "tests/judge/support.hpp"

namespace nonet::grading {
namespace {

TEST(Compare, EachModeIgnoresOnlyWhatItPromises) {
  for (const auto& [output, modes] : std::vector<test::Row>{
           {"a b\nc\n", "exact lines tokens"},
           {"a b\nc", "lines tokens"},
           {"a b \t\r\nc\r\n\n \n", "lines tokens"},
           {" a b\nc\n", "tokens"},
           {"a  b\n\nc\n", "tokens"},
           {"a b c\n", "tokens"},
           {"ab\nc\n", ""},
           {"A b\nc\n", ""},
           {"a b\n", ""},
           {std::string("a b\nc\n\0", 7), ""},
       }) {
    std::vector<std::string> matching;
    int mode = 0;
    for (const char* name : {"exact", "lines", "tokens"}) {
      if (same_output(Blob(output), Blob("a b\nc\n"), static_cast<problem::Comparison>(mode++))) {
        matching.emplace_back(name);
      }
    }
    EXPECT_EQ(join(matching, " "), modes) << output;
  }
}

}  // namespace
}  // namespace nonet::grading
