#include <random>

#include <gmock/gmock.h>

#include "judge/course/policy/final_grade.hpp"

namespace nonet::course {
namespace {

using grading::Verdict;
using Kind = Decision::Kind;

Policy with_late(const std::string& rule) {
  return parse_policy("deadline: 2027-03-27 23:59\nzone: Europe/Oslo\nlate: " + rule, "c.yaml");
}

grading::Result tested(std::optional<double> score) {
  return {.language = "c",
          .verdict = score ? Verdict::wa : Verdict::held,
          .score = score,
          .max_score = 100};
}

std::optional<double> grade_of(const StudentRecord& entry, const Policy& policy,
                               std::optional<double> score = 80) {
  grading::Result result = tested(score);
  final_grade(result, entry, policy);
  return result.score;
}

StudentRecord deciding(std::vector<Decision> decisions) {
  for (size_t at = 0; at < decisions.size(); ++at) decisions[at].number = at + 1;
  return {.decisions = std::move(decisions)};
}

TEST(Lateness, EachDayBegunUsesAFreeDayWhileAnyIsLeft) {
  const Policy daily = with_late("{grace: 15m, penalty: 10%, per: day, free_days: 2}");
  const Policy hourly = with_late("{penalty: 1, per: hour, free_days: 1}");
  const Policy flat = with_late("{penalty: 30, free_days: 1}");
  for (const auto& [policy, time, spent, grade] :
       std::vector<std::tuple<const Policy*, std::string, int, double>>{
           {&daily, "2027-03-28 00:10", 2, 80},
           {&daily, "2027-03-28 00:15", 2, 70},
           {&daily, "2027-03-29 23:59", 0, 80},
           {&daily, "2027-03-30 00:00", 0, 70},
           {&daily, "2027-03-30 00:00", 1, 60},
           {&daily, "2027-03-28 12:00", 9, 70},
           {&hourly, "2027-03-28 23:59", 0, 80},
           {&hourly, "2027-03-29 02:00", 0, 77},
           {&flat, "2027-03-28 23:59", 0, 80},
           {&flat, "2027-03-29 00:00", 0, 50}}) {
    EXPECT_EQ(grade_of({.time = time, .days_spent = spent}, *policy), grade) << time;
  }
}

TEST(Marks, ACriterionStopsAtZeroAndAPenaltyIsAShareOfTheWholeMaximum) {
  StudentRecord entry = deciding({{.kind = Kind::mark, .points = 5, .criterion = "style"},
                                  {.kind = Kind::comment, .points = 9, .criterion = "style"},
                                  {.kind = Kind::comment, .points = 3, .criterion = "design"},
                                  {.kind = Kind::mark, .points = 7, .criterion = "gone"}});
  entry.time = "2027-03-28 12:00";
  grading::Result result = tested(80);
  const GradeBreakdown breakdown = final_grade(result, entry, with_late("{penalty: 10%}"),
                                               {{"style", "Style", 20}, {"design", "Design", 30}});
  EXPECT_EQ(result.max_score, 150);
  EXPECT_EQ(result.score, 65);
  EXPECT_EQ(breakdown.marks.unmarked, Words{"design"});
}

TEST(Lateness, EachDayBegunCostsUpToTheCap) {
  const Policy policy = with_late("{grace: 15m, penalty: 10%, per: day, cap: 25}");
  for (const auto& [time, grade] : std::vector<std::pair<std::string, double>>{
           {"2027-03-27 23:59:59", 80},
           {"2027-03-28 00:14:59", 80},
           {"2027-03-28 00:15", 70},
           {"2027-03-27T23:15:00Z", 70},
           {"2027-03-28 23:59", 70},  // the clocks went forward, so this day has 23 hours
           {"2027-03-29 00:00", 60},
           {"2027-04-20 12:00", 55}}) {
    EXPECT_EQ(grade_of({.time = time}, policy), grade) << time;
  }
  EXPECT_EQ(grade_of({.time = "2027-04-20 12:00"}, policy, 10), 0);
}

TEST(Lateness, IsOnlyRecordedIfTheLmsDeducts) {
  grading::Result result = tested(80);
  EXPECT_TRUE(final_grade(result, {.time = "2027-04-01 12:00"}, with_late("lms")).lateness.is_late);
  EXPECT_EQ(result.score, 80);
}

TEST(Lateness, CanvassMarkIsEnoughOnlyForAFlatPenalty) {
  StudentRecord entry{.work = {.receipt = {.lms = submission::Lms::canvas, .marked_late = true}}};
  EXPECT_EQ(grade_of(entry, with_late("{penalty: 5}")), 75);
  for (const char* rule : {"{penalty: 5, per: day}", "{penalty: 5, grace: 1h}"}) {
    grading::Result result = tested(80);
    EXPECT_TRUE(final_grade(result, entry, with_late(rule)).lateness.is_unknown);
    EXPECT_EQ(result.score, 80);
  }
  entry.decisions = {{.kind = Kind::extend}};
  EXPECT_EQ(grade_of(entry, with_late("{penalty: 5}")), 80);
}

TEST(Lateness, CountsFromTheLastExtension) {
  const auto until = [](const char* time) {
    return Decision{.kind = Kind::extend, .until = parse_time(time).value().in({})};
  };
  StudentRecord entry = deciding({until("2027-05-01 12:00"), until("2027-04-01 12:00")});
  entry.time = "2027-04-02 13:00 UTC";
  EXPECT_EQ(grade_of(entry, with_late("{penalty: 10, per: day}")), 60);
}

TEST(Decisions, ASetReplacesWhatCameBeforeItAndNotWhatComesAfter) {
  const Decision add{.kind = Kind::add, .points = -5};
  const Decision set{.kind = Kind::set, .points = 50};
  EXPECT_EQ(grade_of(deciding({add, add}), {}), 70);
  EXPECT_EQ(grade_of(deciding({add, set}), {}), 50);
  EXPECT_EQ(grade_of(deciding({set, add}), {}), 45);
  EXPECT_EQ(grade_of(deciding({add, {.kind = Kind::set, .is_undone = true}}), {}), 75);
  EXPECT_EQ(grade_of(deciding({add}), {}, std::nullopt), std::nullopt);

  grading::Result held = tested(std::nullopt);
  final_grade(held, deciding({set}), {});
  EXPECT_EQ(held.verdict, Verdict::set);
  EXPECT_EQ(held.score, 50);
}

TEST(Rules, BreakingOneHoldsTheWorkUnlessThereIsAPenalty) {
  const StudentRecord entry{.banned_uses = {"a.c:3 uses qsort"}};
  EXPECT_EQ(grade_of(entry, parse_policy("banned: {functions: qsort}", "")), std::nullopt);
  EXPECT_EQ(grade_of(entry, parse_policy("banned: {functions: qsort, penalty: 50%}", "")), 30);
  EXPECT_EQ(grade_of({}, parse_policy("languages: [java]", "")), std::nullopt);
  EXPECT_EQ(grade_of({}, parse_policy("languages: [java, c]", "")), 80);
}

TEST(Steps, AlwaysAddUpToAGradeThatIsNotNegative) {
  std::mt19937 random(5);
  const Policy policy = with_late("{penalty: 7.5%, per: hour}");
  for (int round = 0; round < 500; ++round) {
    std::vector<Decision> decisions(random() % 5);
    for (Decision& decision : decisions) {
      decision.kind = random() % 4 == 0 ? Kind::set : Kind::add;
      decision.points = random() % 9000 / 100.0 - (decision.kind == Kind::add ? 60 : 0);
    }
    StudentRecord entry = deciding(decisions);
    entry.time = "2027-03-28 0" + std::to_string(random() % 10) + ":30";
    grading::Result result = tested(random() % 10000 / 100.0);
    double sum = 0;
    for (const GradeStep& step : final_grade(result, entry, policy).steps) sum += step.points;
    EXPECT_NEAR(sum, result.score.value(), 1e-6);
    EXPECT_GE(result.score, 0);
  }
}

}  // namespace
}  // namespace nonet::course
