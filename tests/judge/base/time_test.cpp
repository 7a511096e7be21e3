#include <gtest/gtest.h>

#include "judge/base/text/text.hpp"
#include "judge/base/text/time.hpp"
#include "tests/judge/support.hpp"

namespace nonet {
namespace {

std::string in_oslo(const std::string& text, bool later = false) {
  const auto written = parse_time(text);
  return written ? format_time("%F %T", written->in(Zone::named("Europe/Oslo").value(), later))
                 : "";
}

TEST(Time, ReadsAsPeopleAndProgramsWriteIt) {
  for (const test::Row& row :
       std::vector<test::Row>{{"2027-01-15T18:00:00+01:00", "2027-01-15 17:00:00"},
                              {"2027-07-15 18:00", "2027-07-15 16:00:00"},
                              {" 2027/1/15 6:00\u202FPM UTC", "2027-01-15 18:00:00"},
                              {"2027-01-15 12:30 am America/New_York", "2027-01-15 05:30:00"},
                              {"2026-10-06 03:41:07.120000000 Z", "2026-10-06 03:41:07"},
                              {"2027-01-15 18:00 America/New_York", "2027-01-15 23:00:00"},
                              {"2027-01-15 23:59 AoE", "2027-01-16 11:59:00"},
                              {"2027-01-15 (AoE)", "2027-01-16 11:59:59"},
                              {"2027-01-15 5 p.m. UTC", "2027-01-15 17:00:00"},
                              {"2027-01-15 18.30.15", "2027-01-15 17:30:15"},
                              {"2027-01-15 24:00", "2027-01-15 23:00:00"},
                              {"2027-01-15", "2027-01-15 22:59:59"}}) {
    EXPECT_EQ(in_oslo(row.given), row.wanted) << row.given;
  }
}

TEST(Time, GuessesNothing) {
  for (const char* text :
       {"", "01/02/2027", "2027-02-30", "2027-01-15 25:00", "2027-01-15 13:00 pm", "2027-01-15 18",
        "2027-01-15 18:00 EST", "2027-01-15 18:00 ../../x"}) {
    EXPECT_EQ(in_oslo(text), "") << text;
  }
}

TEST(Time, AFaultNamesItsRealCause) {
  for (const test::Row& row :
       std::vector<test::Row>{{"2027-02-30 23:59", "February 2027 has 28 days"},
                              {"2027-15-01", "there is no month 15"},
                              {"2027-01-15 25:00", "\"25:00\" is not a time of day"},
                              {"2027-01-15 18:00 EST", "unknown time zone \"EST\""},
                              {"15/01/2027", "with its year first"}}) {
    EXPECT_TRUE(has_text(time_fault(row.given), row.wanted)) << time_fault(row.given);
  }
}

TEST(Time, AnHourThatHappensTwiceCanBeEither) {
  EXPECT_EQ(in_oslo("2026-10-25 02:30"), "2026-10-25 00:30:00");
  EXPECT_EQ(in_oslo("2026-10-25 02:30", true), "2026-10-25 01:30:00");
}

}  // namespace
}  // namespace nonet
