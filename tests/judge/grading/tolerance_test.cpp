#include <random>

#include <gtest/gtest.h>

#include "judge/grading/compare/compare.hpp"

namespace nonet::grading {
namespace {

bool is_within(const std::string& output, const std::string& expected,
               problem::Tolerance tolerance) {
  return matches(Blob(output), Blob(expected), {problem::Comparison::tokens, true, tolerance});
}

TEST(Tolerance, EitherMarginIsEnoughAndEachIncludesItsEdge) {
  EXPECT_TRUE(is_within("8.5", "8", {.absolute = 0.5}));
  EXPECT_FALSE(is_within("8.5001", "8", {.absolute = 0.5}));
  EXPECT_TRUE(is_within("-10", "-8", {.relative = 0.25}));
  EXPECT_FALSE(is_within("8", "6", {.relative = 0.25}));
  EXPECT_FALSE(is_within("1e-300", "0", {.relative = 0.25}));
  EXPECT_TRUE(is_within("0.1 1100", "0 1000", {0.125, 0.125}));
}

TEST(Tolerance, ANumberMayBeWrittenInAnyDecimalFormAndInNoOther) {
  for (const char* form : {"+16", "16.", "016.000", ".16E+2", "160e-1"}) {
    EXPECT_TRUE(is_within(form, "16", {0, 0})) << form;
    EXPECT_FALSE(is_within(form, "16", {})) << form;
  }
  for (const char* form : {"0x10", "16,0", "16e", "16f", "nan", "inf", "1e999", ".", "", "16 16"}) {
    EXPECT_FALSE(is_within(form, "16", {1e308, 1e308})) << form;
  }
}

TEST(Tolerance, OtherWordsAreComparedAsText) {
  EXPECT_TRUE(is_within("NaN Inf x1", "nan inf X1", {1, 1}));
  EXPECT_FALSE(is_within("x2", "x1", {1, 1}));
  const std::string lengthy(8192, 'a');
  EXPECT_TRUE(is_within(lengthy + " 1", lengthy + " 1.1", {1, 1}));
  EXPECT_FALSE(is_within(lengthy + "1", lengthy + "2", {1, 1}));
  EXPECT_FALSE(is_within(lengthy + " a", lengthy + "a", {1, 1}));
}

TEST(Tolerance, ChangesNothingWhereThereAreNoNumbers) {
  std::mt19937 random(1);
  const auto text = [&] {
    std::string bytes(random() % 6, ' ');
    for (char& byte : bytes) byte = "aA \n\r"[random() % 5];
    return Blob(bytes);
  };
  for (int round = 0; round < 20'000; ++round) {
    const Blob a = text();
    const Blob b = text();
    const auto comparison = static_cast<problem::Comparison>(round % 3);
    ASSERT_EQ(matches(a, b, {comparison, round % 2 == 0, {1, 1}}),
              matches(a, b, {comparison, round % 2 == 0}))
        << testing::PrintToString(a.text()) << testing::PrintToString(b.text()) << round;
  }
}

}  // namespace
}  // namespace nonet::grading
