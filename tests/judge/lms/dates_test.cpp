#include <gmock/gmock.h>

#include "judge/lms/download/dates.hpp"
#include "tests/judge/support.hpp"

namespace nonet::lms {
namespace {

// "?" stands for a cell that is reported.
std::string column(const Words& cells, DateOrder order = DateOrder::unknown) {
  return join(mapped(read_times(cells, order),
                     [](const TimeReading& one) { return one.fault.empty() ? one.time : "?"; }),
              " | ");
}

TEST(SheetTime, IsReadWithItsHalfOfTheDay) {
  for (const char* cell :
       {"2027. 1. 15. 오후 11:30", "2027/1/15 下午11:30", "2027/01/15 午後11:30",
        "2027년 1월 15일, 금요일, 오후 11:30", "2027年1月15日 星期五 下午11时30分",
        "2027年 1月 15日(金曜日) 23:30", "15/01/2027 11:30 CH", "15 Ocak 2027 Cuma ÖS 11:30",
        "15/1/2027 11:30 μ.μ.", "пятница, 15 января 2027 г., 23:30", "15-Jan-27 11:30 PM",
        "sexta-feira, 15 de janeiro de 2027 às 23:30", "January 15th, 2027 at 11:30pm",
        "15.01.2027, 23:30 Uhr", "1/15/27 23:30", "46402.97916666666", "46402,9791667"}) {
    EXPECT_EQ(column({cell}), "2027-01-15 23:30:00") << cell;
  }
  EXPECT_EQ(column({"2027. 1. 15. 오전 12:30"}), "2027-01-15 00:30:00");
}

TEST(SheetTime, KeepsItsZone) {
  for (const test::Row& row : std::vector<test::Row>{
           {"Fri, 15 Jan 2027 11:30:00 -0500", "2027-01-15 11:30:00 -0500"},
           {"1/15/2027 11:30 AM GMT+9", "2027-01-15 11:30:00 +9"},
           {"15/01/2027 11:30+01:00", "2027-01-15 11:30:00 +01:00"},
           {"Jan 15, 2027 11:30 (America/New_York)", "2027-01-15 11:30:00 America/New_York"},
           {"1800000000", "2027-01-15T08:00:00+00:00"}}) {
    EXPECT_EQ(column({row.given}), row.wanted);
  }
}

TEST(SheetTime, WithAPartThatIsNotUnderstoodIsReported) {
  for (const test::Row& row :
       std::vector<test::Row>{{"2027-01-15 11:30:00 EST", "unknown time zone \"EST\""},
                              {"Jan 15, 2027 11:30 PM CST", "unknown time zone \"CST\""},
                              {"2027/1/15 晚上11:30", "the word \"晚上\" is not known"},
                              {"2027-01-15 18:00 -25", "time of day"},
                              {"30/02/2027 10:00", "February 2027 has 28 days"},
                              {"15/01/2027 13:00 PM", "not a time of day"},
                              {"Jan 15 at 11:30pm", "can't be read"},
                              {"yes", "not a whole date"}}) {
    EXPECT_THAT(read_times({row.given}, DateOrder::unknown)[0].fault,
                ::testing::HasSubstr(row.wanted));
  }
}

TEST(SheetTime, TakesTheOrderOfDayAndMonthFromItsColumnOrTheSetting) {
  EXPECT_EQ(column({"01/02/2027", "", "15/01/2027"}), "2027-02-01 |  | 2027-01-15");
  EXPECT_EQ(column({"01/02/2027", "01/15/2027"}), "2027-01-02 | 2027-01-15");
  EXPECT_EQ(column({"01/02/2027", "03/03/2027"}), "? | 2027-03-03");
  EXPECT_EQ(column({"01/02/2027", "15/01/2027", "01/16/2027"}), "? | 2027-01-15 | 2027-01-16");
  EXPECT_EQ(column({"01/02/2027", "15/01/2027"}, DateOrder::month_first), "2027-01-02 | ?");
  EXPECT_EQ(column({"01/02/2027"}, DateOrder::day_first), "2027-02-01");
}

TEST(SheetTime, WithAShortYearIsNotTakenForOneWhoseYearComesFirst) {
  EXPECT_EQ(column({"27/01/15", "27/01/17"}), "? | ?");
  EXPECT_EQ(column({"15/01/27", "17/01/27"}), "2027-01-15 | 2027-01-17");
}

}  // namespace
}  // namespace nonet::lms
