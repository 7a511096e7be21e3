#include <random>

#include <fmt/format.h>

#include "judge/contest/scoreboard/exports.hpp"
#include "tests/judge/contest/example.hpp"

namespace nonet::contest {
namespace {

constexpr int random_contests = 150;

struct Standings : testing::Test, Example {
  std::vector<ScoreboardRow> for_jury() const {
    return standings(config, state, {.is_jury = true}, sum_of_groups);
  }

  std::vector<std::string> table(const Viewer& viewer = {.is_jury = true}) const {
    std::vector<std::string> lines;
    for (const ScoreboardRow& row : standings(config, state, viewer, sum_of_groups)) {
      lines.push_back(
          fmt::format("{} {} {} {}", row.rank, row.team.id, row.score, row.penalty.count()));
    }
    return lines;
  }

  std::optional<Judgement> random_judgement() {
    constexpr std::array verdicts{Verdict::ac,  Verdict::wa, Verdict::wa,
                                  Verdict::tle, Verdict::ce, Verdict::je};
    if (random() % 8 == 0) return std::nullopt;
    return judged(verdicts.at(random() % verdicts.size()),
                  {{"small", 10.0 * (random() % 4)}, {"large", 35.0 * (random() % 3)}});
  }

  // Calls `check` on many contests of both kinds, the same ones in every run.
  void for_random_contests(const std::function<void()>& check) {
    for (int seed = 0; seed < random_contests && !HasFailure(); ++seed) {
      SCOPED_TRACE(seed);
      random.seed(seed);
      config.scoring = seed % 2 == 0 ? Scoring::icpc : Scoring::ioi;
      state.submissions.clear();
      for (auto count = random() % 25; count > 0; --count) {
        const std::string& team = config.teams[random() % 3].id;
        const std::string& problem = config.problems[random() % 2].label;
        send(team, problem, 150s * (random() % 120), std::nullopt).judgement = random_judgement();
      }
      check();
    }
  }

  std::mt19937 random;
};

TEST_F(Standings, APenaltyIsTheWholeMinutesAndTwentyForEachRejectedTryBeforeASolution) {
  send("ada", "A", 5min, Verdict::wa);
  send("ada", "A", 6min, Verdict::ce);
  send("ada", "A", 7min, Verdict::je);
  send("ada", "A", 10min + 59s, Verdict::ac);
  send("ada", "A", 11min, Verdict::wa);
  send("ada", "B", 12min, Verdict::tle);
  send("bo", "B", 29min, Verdict::ac);
  EXPECT_THAT(table(), ElementsAre("1 bo 1 29", "2 ada 1 30", "3 cy 0 0"));
  EXPECT_EQ(standings_csv(config, for_jury()),
            "\uFEFFrank,user,name,affiliation,solved,penalty,A_minute,A_tries,B_minute,B_tries\r\n"
            "1,bo,bo,,1,29,,0,29,1\r\n2,ada,ada,,1,30,10,2,,1\r\n3,cy,cy,,0,0,,0,,0\r\n");
}

TEST_F(Standings, ATieGoesToTheEarlierLastSolutionAndOtherwiseTheRankIsShared) {
  send("ada", "A", 10min, Verdict::ac);
  send("ada", "B", 50min, Verdict::ac);
  for (const char* team : {"cy", "bo"}) {
    send(team, "A", 20min, Verdict::ac);
    send(team, "B", 40min, Verdict::ac);
  }
  EXPECT_THAT(table(), ElementsAre("1 bo 2 60", "1 cy 2 60", "3 ada 2 60"));
}

TEST_F(Standings, NobodyIsFirstToSolveWhileAnEarlierSubmissionIsPending) {
  send("ada", "A", 10s, std::nullopt);
  send("bo", "A", 20s, Verdict::ac);
  EXPECT_FALSE(for_jury()[0].cells[0].is_first);
  state.submissions[0].judgement = Judgement{1, Verdict::wa};
  EXPECT_TRUE(for_jury()[0].cells[0].is_first);
}

TEST_F(Standings, TheFreezeIncludesItsFirstInstantAndLastsUntilTheThaw) {
  send("ada", "A", 4h - 1ms, Verdict::ac);
  send("bo", "A", 4h, Verdict::ac);
  send("cy", "A", 5h, Verdict::ac);
  EXPECT_THAT(table({}), ElementsAre("1 ada 1 239", "2 bo 0 0", "2 cy 0 0"));
  state.schedule.thaw(start + 6h);
  EXPECT_THAT(table({}), ElementsAre("1 ada 1 239", "2 bo 1 240", "3 cy 0 0"));
}

TEST_F(Standings, UnderIoiRulesEachGroupKeepsItsBestAndTimeBreaksNoTie) {
  config.scoring = Scoring::ioi;
  send("bo", "A", 1min, Verdict::wa, {{"small", 30}, {"middle", 10.1}});
  send("bo", "A", 2min, Verdict::wa, {{"middle", 5}, {"large", 20.2}});
  send("ada", "A", 99min, Verdict::wa, {{"large", 60.3}});
  EXPECT_THAT(table(), ElementsAre("1 ada 60.3 0", "1 bo 60.3 0", "3 cy 0 0"));
}

TEST_F(Standings, TheOrderInWhichSubmissionsAreHeldMakesNoDifference) {
  for_random_contests([&] {
    const auto before = for_jury();
    std::ranges::shuffle(state.submissions, random);
    std::ranges::shuffle(state.teams, random);
    EXPECT_EQ(for_jury(), before);
  });
}

TEST_F(Standings, NoVerdictOfTheFreezeCanChangeWhatThePublicSees) {
  for_random_contests([&] {
    const auto before = standings(config, state, {}, sum_of_groups);
    for (TeamSubmission& one : state.submissions) {
      if (one.time >= start + 4h) one.judgement = random_judgement();
    }
    EXPECT_EQ(standings(config, state, {}, sum_of_groups), before);
  });
}

TEST_F(Standings, CompileErrorsAndOurOwnFaultsNeverChangeARankOrAScore) {
  for_random_contests([&] {
    const auto before = table();
    std::erase_if(state.submissions, [](const TeamSubmission& one) {
      return one.is_pending() || one.judgement->verdict == Verdict::ce;
    });
    EXPECT_EQ(table(), before);
  });
}

TEST_F(Standings, OneMoreSolutionNeverLowersATeam) {
  for_random_contests([&] {
    const auto rank = [&] {
      const auto rows = for_jury();
      return std::ranges::find(rows, config.teams[0], &ScoreboardRow::team)->rank;
    };
    const int before = rank();
    send("ada", "A", 5h - 1s, Verdict::ac, {{"small", 30}});
    EXPECT_LE(rank(), before);
  });
}

TEST_F(Standings, RowsAddUpAndAProblemHasAtMostOneFirstSolver) {
  for_random_contests([&] {
    int firsts = 0;
    double above = 1e9;
    for (const ScoreboardRow& row : for_jury()) {
      EXPECT_EQ(row.score, row.cells[0].score + row.cells[1].score);
      EXPECT_EQ(row.score, row.gains.empty() ? 0 : row.gains.back().total);
      EXPECT_LE(row.score, above);
      above = row.score;
      firsts += row.cells[0].is_first ? 1 : 0;
    }
    EXPECT_LE(firsts, 1);
  });
}

}  // namespace
}  // namespace nonet::contest
