#include <gtest/gtest.h>

#include "judge/base/text/units.hpp"

namespace nonet {
namespace {

using namespace std::chrono_literals;

TEST(Quantities, AreReadAsPeopleTypeThem) {
  for (const char* text : {"1.5s", "1,5 s", "1500ms", " 1.5 Seconds ", "1s 500ms", "1.5\u00a0s"}) {
    EXPECT_EQ(parse_duration(text).value_or(0s).count(), 1'500'000) << text;
  }
  EXPECT_TRUE(parse_duration("1h30m") == 90min);
  for (const char* text : {"256MiB", "256 MB", "256m", "0.25GiB", "262144 KiB"}) {
    EXPECT_EQ(parse_bytes(text).value_or(Bytes()).count, 256U << 20) << text;
  }
  EXPECT_EQ(parse_percentage("12,5 %"), 0.125);
  EXPECT_EQ(parse_number("010"), 10);
}

TEST(Quantities, ThatAreAmbiguousOrMalformedGiveNothing) {
  for (const char* text : {"", "1", "s", "-1s", "1,500s", "1.2.3s", "1e3s", "1s2", "1 MiB", "infs",
                           "1 000 ms", "99999999999999999999d"}) {
    EXPECT_FALSE(parse_duration(text)) << text;
  }
  for (const char* text : {"", ".", "nan", "0x10", "1,000", "1,2,3", "1 0"}) {
    EXPECT_FALSE(parse_number(text)) << text;
  }
  EXPECT_FALSE(parse_bytes("256"));
  EXPECT_FALSE(parse_percentage("0.1"));
}

TEST(Quantities, AreWrittenInTheUnitThatSuitsThem) {
  EXPECT_EQ(to_text(250ms), "250 ms");
  EXPECT_EQ(to_text(1500ms), "1.5 s");
  EXPECT_EQ(to_text(10min), "10 min");
  EXPECT_EQ(to_text(Bytes{1}), "1 byte");
  EXPECT_EQ(to_text(kibibytes(1536)), "1.5 MiB");
  EXPECT_EQ(points_text(100.0 / 3), "33.33");
  EXPECT_EQ(points_text(-0.001), "0");
}

}  // namespace
}  // namespace nonet
