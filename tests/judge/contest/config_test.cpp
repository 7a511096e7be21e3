#include "tests/judge/contest/example.hpp"
#include "tests/judge/support.hpp"

namespace nonet::contest {
namespace {

struct ContestFile : testing::Test {
  ContestConfig load(const std::string& more) const {
    return load_config(folder.write("contest.yaml", "duration: 2h\nproblems: [one, two]\n" + more));
  }

  test::Folder folder;
};

TEST_F(ContestFile, NeedsOnlyADurationAndProblems) {
  const ContestConfig config = load("");
  EXPECT_EQ(config.duration, 2h);
  EXPECT_EQ(config.start, std::nullopt);
  EXPECT_EQ(config.problems.at(1).label, "B");
  EXPECT_EQ(load("start: 2027-01-15T09:00:00+01:00").start, Example::start);
}

TEST_F(ContestFile, AFaultIsToldWithItsLine) {
  for (const auto& [given, wanted] :
       std::vector<test::Row>{{"freze: 1h", "did you mean \"freeze\""},
                              {"freeze: 3h", "longer than the contest"},
                              {"start: 01/02/2027 10:00", "with its year first"},
                              {"start: 2027-02-30 10:00", "February 2027 has 28 days"},
                              {"start: 2027-01-15", "not a date and a time"},
                              {"scoring: acm", "icpc"},
                              {"penalty: 90s", "whole minutes"},
                              {"id: a/b", "can't be the id"},
                              {"format: 2", "format"},
                              {"teams: [ada, Ada]", "is taken"},
                              {"teams: [Jury]", "is taken"},
                              {"teams: [{user: a b}]", "only the letters"},
                              {"teams: [数独]", "needs a user name"},
                              {"teams: ada", "there is no file"},
                              {"limits: {source: 1GiB}", "to 4 MiB"}}) {
    EXPECT_THAT(test::complaint([&, text = given] { load(text); }),
                AllOf(HasSubstr("contest.yaml:3: "), HasSubstr(wanted)));
  }
}

TEST_F(ContestFile, TeamsAreReadFromCsvHoweverItWasSaved) {
  for (const std::string& csv :
       {std::string("user,name,school\n007,\"Ünï, Inc\",Elm\n,Night Owls!,\n"),
        std::string("\xEF\xBB\xBFTeams;;\r\n\r\nAffiliation;Team Name;Login\r\nElm;Ünï, "
                    "Inc;007\r\n;Night  Owls!;"),
        "\xFF\xFE" +
            test::utf16(u"Username\tName\tSchool\r\n007\tÜnï, Inc\tElm\r\n\tNight Owls!\t\r\n")}) {
    folder.write("teams.csv", csv);
    EXPECT_THAT(load("teams: teams.csv").teams,
                ElementsAre(Team{"007", "Ünï, Inc", "Elm"}, Team{"night-owls", "Night Owls!"}));
  }
  folder.write("teams.csv", "ada\nbo\n");
  EXPECT_THAT(load("teams: teams.csv").teams, ElementsAre(Team{"ada", "ada"}, Team{"bo", "bo"}));
  folder.write("teams.csv", "user\nada\nada\n");
  EXPECT_THAT(test::complaint([&] { load("teams: teams.csv"); }), HasSubstr("teams.csv:3: "));
  folder.write("teams.csv", "user,name\n");
  EXPECT_THAT(test::complaint([&] { load("teams: teams.csv"); }), HasSubstr("lists no team"));
  folder.write("teams.csv", "ada,Ada\nbo,Bo\n");
  EXPECT_THAT(test::complaint([&] { load("teams: teams.csv"); }), HasSubstr("add a first row"));
}

}  // namespace
}  // namespace nonet::contest
