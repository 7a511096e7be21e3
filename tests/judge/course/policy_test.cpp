#include <gmock/gmock.h>

#include "judge/course/policy/policy.hpp"
#include "tests/judge/support.hpp"

namespace nonet::course {
namespace {

using ::testing::ElementsAre;
using ::testing::HasSubstr;

TEST(Policy, TheCommentedExampleReads) {
  const Policy policy = load_policy(NONET_SOURCE_DIR "/configs/course.yaml");
  EXPECT_EQ(iso_text(policy.deadline.value()), "2027-01-15T22:59:00+00:00");
  EXPECT_EQ(policy.late.grace, std::chrono::minutes(15));
  EXPECT_EQ(policy.late.penalty.value().of(80), 8);
  EXPECT_EQ(policy.late.per, std::chrono::hours(24));
  EXPECT_THAT(policy.banned.names.functions, ElementsAre("system", "popen"));
}

TEST(Policy, NamesAndFlagsReadAsPeopleWriteThem) {
  const Policy policy = parse_policy(
      "banned: {functions: qsort(), headers: [<regex.h>]}\nflags: {C: -Wall  -Wextra}\nlate: LMS\n"
      "roster: class.csv\n",
      "term/course.yaml");
  EXPECT_THAT(policy.banned.names.functions, ElementsAre("qsort"));
  EXPECT_THAT(policy.banned.names.headers, ElementsAre("regex.h"));
  EXPECT_THAT(policy.flags.at("c"), ElementsAre("-Wall", "-Wextra"));
  EXPECT_FALSE(policy.late.penalty);
  EXPECT_EQ(policy.roster, "term/class.csv");
}

TEST(Policy, AFileOfCommentsIsNoPolicy) {
  EXPECT_FALSE(parse_policy("# nothing yet\n", "c.yaml").deadline);
}

TEST(Policy, AMistakeIsNamedWithItsLineAndRemedy) {
  for (const test::Row& row : std::vector<test::Row>{
           {"\ndeadline: 2027-01-15 23:59", "c.yaml:2: the deadline has no time zone"},
           {"deadline: 01/02/2027\nzone: UTC", "with its year first"},
           {"deadline: 2027-02-30 23:59 UTC", "February 2027 has 28 days"},
           {"encoding: chinese-ish", "c.yaml:1: unknown encoding"},
           {"git_commit: before-deadline", "this needs a deadline"},
           {"zone: EST", "unknown time zone \"EST\""},
           {"late: {penalty: 5}", "a penalty needs a deadline"},
           {"late: {penalty: some}", "write points"},
           {"grace: 5m", "did you mean \"late.grace\"?"},
           {"banned: {functions: 'gets, puts'}", "one name for each item"},
           {"languages:\n  - c\n  - pyhton", "c.yaml:3: unknown language \"pyhton\"; did you mean"},
           {"flags: {python: [-O]}", "Python takes no compiler flags"},
           {"format: 2", "upgrade"}}) {
    const auto use = [&] {
      language::Languages languages = language::load_languages({});
      apply_flags(parse_policy(row.given, "c.yaml"), languages);
    };
    EXPECT_THAT(test::complaint(use), HasSubstr(row.wanted)) << row.given;
  }
}

}  // namespace
}  // namespace nonet::course
