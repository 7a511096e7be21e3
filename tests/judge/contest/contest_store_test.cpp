#include "judge/contest/store/contest_store.hpp"
#include "judge/web/http.hpp"
#include "tests/judge/contest/example.hpp"
#include "tests/judge/support.hpp"

namespace nonet::contest {
namespace {

TEST(Schedule, ExtendingMovesAFreezeThatHasNotBegunAndLeavesOneThatHas) {
  const Instant start = Example::start;
  Schedule schedule{start, 5h, 1h};
  schedule.extend(start + 1h, 30min);
  EXPECT_EQ(schedule.freeze(), start + 4h + 30min);
  schedule.extend(start + 5h, 2h);
  EXPECT_EQ(schedule.freeze(), start + 4h + 30min);
  EXPECT_EQ(schedule.duration(), 7h + 30min);
}

TEST(Schedule, AContestThatIsEndedBeforeItsFreezeHidesNothingAndCanGoOn) {
  const Instant start = Example::start;
  Schedule schedule{std::nullopt, 5h, 1h};
  EXPECT_THROW(schedule.end_now(start), Refused);
  schedule.start_now(start);
  EXPECT_THROW(schedule.thaw(start + 270min), Refused);
  schedule.end_now(start + 2h);
  EXPECT_EQ(schedule.freeze(), std::nullopt);
  EXPECT_EQ(schedule.phase(start + 2h), Phase::ended);
  schedule.extend(start + 3h, 2h);
  EXPECT_EQ(schedule.freeze(), start + 4h);
  schedule.release(start + 5h);
  EXPECT_THROW(schedule.extend(start + 5h, 1min), Refused);
}

TEST(Schedule, WithNoFreezeNothingIsHiddenAfterAnExtension) {
  Schedule schedule{Example::start, 1h};
  schedule.extend(Example::start + 2h, 1h);
  EXPECT_EQ(schedule.freeze(), std::nullopt);
}

TEST(Schedule, GoingOnAfterAMistakenEndDoesNotFreezeEarly) {
  const Instant start = Example::start;
  Schedule schedule{start, 5h, 1h};
  schedule.end_now(start + 5min);
  schedule.extend(start + 6min, 10min);
  EXPECT_FALSE(schedule.hides(start + 10min));
  schedule.set_end(start + 7min, start + 5h);
  EXPECT_EQ(schedule.freeze(), start + 4h);
}

TEST(Schedule, AnEndThatMovesBackPastTheFreezeShowsNothingThatWasHidden) {
  const Instant start = Example::start;
  for (const Span end : {Span(3h), Span(4h)}) {
    Schedule schedule{start, 5h, 1h};
    schedule.set_end(start + 270min, start + end);
    EXPECT_TRUE(schedule.hides(start + 250min));
    schedule.set_end(start + 271min, start + 6h);
    EXPECT_TRUE(schedule.hides(start + 250min));
  }
}

TEST(JudgingQueue, ATeamThatFloodsItDelaysAnotherByOneSubmission) {
  Example example;
  for (int count = 0; count < 3; ++count) example.send("ada", "A", 1min, std::nullopt);
  example.send("bo", "A", 2min, std::nullopt);
  example.send("bo", "A", 2min, std::nullopt);
  example.send("cy", "A", 0min, Verdict::wa).rejudge = 1;
  JudgingQueue queue;
  std::vector<std::int64_t> order;
  while (const auto job = queue.take(example.state)) {
    order.push_back(job->submission.id);
    TeamSubmission& judged = example.state.submissions[job->submission.id - 1];
    judged.proposal = judged.judgement = Judgement();
    queue.finish(*job);
  }
  EXPECT_THAT(order, ElementsAre(1, 4, 2, 5, 3, 6));
}

TEST(JudgingQueue, ATeamHasOneSubmissionUnderWayAtATime) {
  Example example;
  example.send("ada", "A", 1min, std::nullopt);
  example.send("ada", "B", 1min, std::nullopt);
  JudgingQueue queue;
  EXPECT_TRUE(queue.take(example.state));
  EXPECT_FALSE(queue.take(example.state));
}

struct ContestStoreTest : testing::Test, Example {
  ContestStoreTest() { restart(); }

  void restart() {
    store.emplace(folder.path(), config, [] {});
  }
  TeamSubmission first() const { return store->state()->submissions.at(0); }
  JudgingJob job() const { return JudgingQueue().take(*store->state()).value(); }

  std::int64_t submit(const std::string& team, const std::string& key = "", Span time = 1min) {
    return store->submit({{0, team, "A", "c", "", start + time}, {{"a.c", Blob(source)}}, key});
  }

  std::string source{"int\0\xff", 5};
  test::Folder folder;
  std::optional<ContestStore> store;
};

TEST_F(ContestStoreTest, ARequestThatIsSentAgainCountsOnceEvenAfterARestartAndTheEnd) {
  EXPECT_EQ(submit("ada", "key"), 1);
  restart();
  EXPECT_EQ(submit("ada", "key", 6h), 1);
  EXPECT_EQ(submit("bo", "key"), 2);
  EXPECT_EQ(submit("bo"), 3);
  EXPECT_EQ(submit("bo"), 4);
  EXPECT_EQ(store->files(1).at(0).contents.text(), source);
}

TEST_F(ContestStoreTest, OnlyASubmissionWithinTheContestIsTaken) {
  EXPECT_THROW(submit("ada", "", -1ms), Refused);
  EXPECT_THROW(submit("ada", "", 5h), Refused);
  EXPECT_EQ(submit("ada", "", 0ms), 1);
  EXPECT_EQ(submit("ada", "", 5h - 1ms), 2);
}

TEST_F(ContestStoreTest, AJudgeErrorBlocksFinalisingAndIsJudgedAgainAfterARestart) {
  const auto finalise = [](Schedule& schedule) { schedule.finalise(start + 6h); };
  submit("ada");
  store->save_judgement(job(), {.verdict = Verdict::je}, "{}");
  EXPECT_THROW(store->change_schedule(finalise), Refused);
  restart();
  store->save_judgement(job(), {.verdict = Verdict::ac}, "{}");
  store->change_schedule(finalise);
  EXPECT_THROW(store->decide(1, {.verdict = Verdict::wa}), Refused);
}

TEST_F(ContestStoreTest, ARejudgeOutlivesARestartAndChangesNothingUntilItIsApplied) {
  const auto all = [](const TeamSubmission&) { return true; };
  submit("ada");
  store->save_judgement(job(), {.verdict = Verdict::wa}, "old");
  store->rejudge(all);
  const JudgingJob cancelled = job();
  store->close_rejudge(false);
  store->rejudge(all);
  store->save_judgement(cancelled, {.verdict = Verdict::tle}, "stale");
  EXPECT_THROW(store->close_rejudge(true), Refused);
  store->save_judgement(job(), judged(Verdict::ac, {{"all", 7.5}}), "new");
  restart();
  EXPECT_EQ(first().judgement->verdict, Verdict::wa);
  store->close_rejudge(true);
  restart();
  EXPECT_EQ(first().judgement->score, 7.5);
  EXPECT_EQ(store->report(1, *first().judgement), "new");

  store->rejudge(all);
  store->save_judgement(job(), {.verdict = Verdict::je}, "fault");
  store->close_rejudge(true);
  EXPECT_EQ(first().judgement->verdict, Verdict::ac);
}

TEST_F(ContestStoreTest, TheJurysDecisionOutlivesJudgingThatWasUnderWay) {
  submit("ada");
  const JudgingJob under_way = job();
  store->decide(1, {.verdict = Verdict::ac});
  store->save_judgement(under_way, {.verdict = Verdict::wa}, "{}");
  EXPECT_EQ(first().judgement->verdict, Verdict::ac);
}

TEST_F(ContestStoreTest, ChangingTheContestsFileLosesNoSubmissionAndMovesNoTime) {
  submit("ada");
  store->add_team({"", "Late Comers"});
  config.teams = {{"bo", "Renamed"}};
  config.start = start + 1h;
  restart();
  EXPECT_THAT(store->state()->teams, ElementsAre(Team{"ada", "ada"}, Team{"bo", "Renamed"},
                                                 Team{"late-comers", "Late Comers"}));
  EXPECT_EQ(store->state()->schedule.start(), start);
  config.problems = {{"B"}};
  EXPECT_THAT(test::complaint([&] { restart(); }), HasSubstr("holds submissions to problem A"));
  config.scoring = Scoring::ioi;
  EXPECT_THAT(test::complaint([&] { restart(); }), HasSubstr("`scoring: icpc`"));
  config.id = "other";
  EXPECT_THAT(test::complaint([&] { restart(); }), HasSubstr("holds the contest \"example\""));
}

}  // namespace
}  // namespace nonet::contest
