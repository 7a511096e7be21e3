#include <gtest/gtest.h>

#include "judge/base/text/text.hpp"
#include "judge/lms/roster/roster.hpp"
#include "tests/judge/lms/entrants.hpp"
#include "tests/judge/support.hpp"

namespace nonet::lms {
namespace {

using submission::Lms;
using test::submitter;

// Each student's entrant, or "-id" if they are missing; then "?" for each doubt.
std::string places(const std::string& sheet, const std::vector<Submitter>& submitters) {
  const Enrolment enrolment = enrol(sheet, "r.csv", submitters);
  std::vector<std::string> words;
  for (const Student& student : enrolment.students) {
    words.push_back(student.submitter ? submitters[*student.submitter].id : "-" + student.id);
  }
  for (const size_t index : enrolment.unmatched) words.push_back("+" + submitters[index].id);
  words.insert(words.end(), enrolment.ambiguities.size(), "?");
  return join(words, " ");
}

TEST(Roster, IsReadHoweverItIsLaidOut) {
  for (const char* sheet :
       {"Class list, autumn\n\nSTUDENT_ID;Name\n007;Ada\n;\n008;Bo\nTotal: 2;\n", "007\n008\n",
        "007,Ada Oquill\n008,Bo Vantrell\n", "Name,id\nAda,7\nBo,008\n", "id\n'007\n'008\n",
        "id,section\n007,A\n007,B\nid,section\n008,A\n"}) {
    EXPECT_EQ(places(sheet, {submitter(Lms::none, "007")}), "007 -008") << sheet;
  }
}

TEST(Roster, FromCanvasHasOnlyItsRealStudents) {
  EXPECT_EQ(
      places("Student,ID,A (1)\nPoints\u00A0Possible,,9\nBo,401,\n\"Student, Test\",9,\nTotal,,7\n",
             {}),
      "-401");
}

TEST(Roster, FindsPlainWorkByAnyKeyOrByName) {
  const std::string sheet =
      "ID,Username,E-mail,Name\n1,ada,,\n2,b2,bo@example.invalid,\n3,c3,,\"O'Quill, "
      "Zoë\"\n4,di,,\n";
  EXPECT_EQ(places(sheet, {submitter(Lms::none, "ada"), submitter(Lms::none, "BO"),
                           submitter(Lms::none, "zoe_oquill"), submitter(Lms::none, "ek")}),
            "ada BO zoe_oquill -di +ek");
  EXPECT_EQ(places("github\nada\nbo\n",
                   {submitter(Lms::none, "hw-1-bo"), submitter(Lms::none, "hw-1-ada")}),
            "hw-1-ada hw-1-bo");
}

TEST(Roster, DoesNotTakeAnLmsNumberForSomeoneElsesStudentNumber) {
  EXPECT_EQ(places("id,name\n401,Cy Pellwick\n402,Bo Vantrell\n",
                   {submitter(Lms::canvas, "401", "vantrellbo")}),
            "-401 401");
}

TEST(Roster, LeavesNamesakesInDoubtUntilAPersonChooses) {
  const std::vector submitters{submitter(Lms::brightspace, "61", "Bo Vantrell")};
  EXPECT_EQ(places("id,name\n1,Bo Vantrell\n2,Bo Vantrell\n", submitters), "-1 -2 +61 ?");
  EXPECT_EQ(places("id,name,Nonet ID\n1,Bo Vantrell\n2,Bo Vantrell,61\n", submitters), "-1 61");
  EXPECT_EQ(places("id,name\n1,Bo Vantrell\n",
                   {submitters[0], submitter(Lms::brightspace, "62", "Bo Vantrell")}),
            "-1 +61 +62 ?");
}

TEST(Roster, GivesATeamsWorkToEachMember) {
  Submitter team = submitter(Lms::gradescope, "1+2");
  team.receipt.people = {{"Ada", "1"}, {"Bo", "", "BO@example.invalid"}};
  EXPECT_EQ(places("SID,Email\n1,\n2,bo@example.invalid\n3,\n", {team}), "1+2 1+2 -3");
  EXPECT_EQ(places("Identifier,Full name,Group\nParticipant 7,Ada,Red\nParticipant 8,Bo,Blue\n"
                   "Participant 9,Cy,Blue\n",
                   {submitter(Lms::moodle, "7", "Blue")}),
            "-7 7 7");
}

TEST(Roster, TakesTimesFromMoodlesWorksheetInAnyLanguage) {
  const Enrolment enrolment = enrol(
      "Kennung,Wer,Geändert (Abgabe),Geändert (Bewertung)\n"
      "Teilnehmer/in55,Bo,\"Montag, 5. Oktober 2026, 23:41\",-\nTeilnehmer/in56,Cy,-,-\n",
      "r.csv", {submitter(Lms::moodle, "55", "Bo")});
  ASSERT_EQ(enrolment.students.size(), 2U);
  EXPECT_EQ(enrolment.students[0].time, "2026-10-05 23:41:00");
  EXPECT_EQ(enrolment.students[1].id, "56");
}

TEST(Roster, SaysWhereATimeCannotBeRead) {
  const Student student = enrol("id,submitted\nada,05/10/2026 23:41\n", "r.csv", {}).students.at(0);
  EXPECT_EQ(student.time, "");
  EXPECT_TRUE(student.time_fault.starts_with("r.csv:2: the time \"05/10/2026 23:41\""));
}

TEST(Roster, JoinsADateATimeAndAZoneThatHaveAColumnEach) {
  const char* sheet = "id,Submission date,Submission time,Time zone\nada,15/01/2027,9:05 PM,UTC\n";
  EXPECT_EQ(enrol(sheet, "r.csv", {}).students.at(0).time, "2027-01-15 21:05:00 UTC");
}

std::string places_of_files(const std::string& names, const Words& files) {
  return places("id,name\n" + names,
                mapped(files, [](const std::string& id) { return submitter(Lms::none, id); }));
}

TEST(Roster, MatchesNamesAcrossAccentsCaseAndNormalisation) {
  for (const test::Row& row : std::vector<test::Row>{{"Nguyễn Văn Đức", "Nguyen Van Duc"},
                                                     {"Trần Thị Hạnh", "TRẦN THỊ HẠNH"},
                                                     {"Lê Hùng", "Le\u0302 Hu\u0300ng"},
                                                     {"Phạm Thị Thuý", "Phạm Thị Thúy"},
                                                     {"Le Van Hung", "Lê Văn Hùng"},
                                                     {"Işıl Şahin", "ISIL SAHIN"},
                                                     {"İLKER DOĞAN", "ilker doğan"},
                                                     {"José García", "Garcia José"},
                                                     {"Алёна Ким", "АЛЕНА КИМ"},
                                                     {"Γιώργος Νίκου", "ΓΙΩΡΓΟΣ ΝΙΚΟΥ"}}) {
    EXPECT_EQ(places_of_files("1," + row.given, {row.wanted}), row.wanted);
  }
}

TEST(Roster, NeverMixesUpNamesThatDifferOnlyInAccents) {
  const std::string both = "1,Lê Hùng\n2,Lê Hưng\n";
  EXPECT_EQ(places_of_files(both, {"lê hưng", "LÊ HÙNG"}), "LÊ HÙNG lê hưng");
  EXPECT_EQ(places_of_files(both, {"Le Hung"}), "-1 -2 +Le Hung ?");
  EXPECT_EQ(places_of_files("1,Lê Hùng\n", {"Lê Hưng"}), "-1 +Lê Hưng ?");
  EXPECT_EQ(places_of_files("1,Lê Thành\n", {"Lê Thanh"}), "-1 +Lê Thanh ?");
  const std::string one_plain = "1,René Roy\n2,Rene Roy\n";
  EXPECT_EQ(places_of_files(one_plain, {"Rene Roy"}), "-1 -2 +Rene Roy ?");
  EXPECT_EQ(places_of_files(one_plain, {"Rene Roy", "René Roy"}), "René Roy Rene Roy");
}

TEST(Roster, ThatWouldBeMisreadIsRefusedWithItsLine) {
  for (const test::Row& row :
       std::vector<test::Row>{{"name,id\nAda,1\nVantrell, Bo,2\n", "r.csv:3: this row has 3 cells"},
                              {"id,name\n9.001E+08,Ada\n", "r.csv:2: a spreadsheet has rounded"},
                              {"Wer,Was\nAda,x\n", "r.csv:1: no column says who"},
                              {"id,name\n", "r.csv: it lists no students"}}) {
    const std::string said = test::complaint([&] { enrol(row.given, "r.csv", {}); });
    EXPECT_TRUE(said.starts_with(row.wanted)) << said;
  }
}

}  // namespace
}  // namespace nonet::lms
