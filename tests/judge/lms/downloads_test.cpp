#include <gtest/gtest.h>

#include "judge/lms/download/dates.hpp"
#include "judge/lms/download/download.hpp"
#include "tests/judge/submission/sent.hpp"

namespace nonet::lms {
namespace {

// "id [names|time|late|attempts] files", a line for each.
std::string described(const Uploads& found) {
  std::string text;
  for (const submission::Upload& upload : found.uploads) {
    std::vector<std::string> facts;
    for (const submission::Person& person : upload.receipt.people) facts.push_back(person.name);
    if (!upload.receipt.time.empty()) facts.push_back(upload.receipt.time);
    if (upload.receipt.marked_late) facts.emplace_back("late");
    if (upload.receipt.attempts > 1) facts.push_back(std::to_string(upload.receipt.attempts));
    const submission::Submission work = submission::read(upload);
    EXPECT_EQ(work.id, upload.id);
    text += upload.id + " [" + join(facts, "|") + "] " +
            (!work.held ? test::files_of(work) : "HELD") + "\n";
  }
  return text;
}

// The same is expected of it zipped, unpacked, and zipped inside a folder.
std::string class_of(const test::Members& members, const FindOptions& options = {}) {
  const test::Folder folder;
  test::Members wrapped;
  for (const test::Member& member : members) {
    folder.write("unpacked/" + member.name, member.contents);
    wrapped.push_back({"week 3/" + member.name, member.contents});
  }
  std::string text = described(find_uploads({folder.path() / "unpacked"}, {}, options));
  for (const test::Members& packed : {members, wrapped}) {
    EXPECT_EQ(described(find_uploads({folder.write("a.zip", test::zip_of(packed))}, {}, options)),
              text);
  }
  return text;
}

TEST(Download, FromCanvasIsKeyedOnTheUserAndItsNumbersAreUndone) {
  EXPECT_EQ(class_of({{"vantrellbo_LATE_40377_9100512_sudoku-1.c", "#include \"grid-3.h\""},
                      {"vantrellbo_LATE_40377_9100513_grid-3-2.h", "g"},
                      {"vantrellbo_40378_9100345_20261005_a.c", "b"},
                      {"team_101_40379_9100346_a-1.c.txt", "c"},
                      {"LATE_anon_Rm8tW_9100601_a-0a1b2c3d-0a1b-0a1b-0a1b-0a1b2c3d4e5f.c", "d"},
                      {"pellwickira_40390_text.html", "e"},
                      {"emailed.c", "f"},
                      {"grades.csv", ""}}),
            "40377 [vantrellbo|late] grid-3.h=g sudoku.c=#include \"grid-3.h\"\n"
            "40378 [vantrellbo] 20261005_a.c=b\n40379 [team_101] a.c=c\n"
            "40390 [pellwickira] text.html=e\nRm8tW [late] a.c=d\nemailed [] emailed.c=f\n");
}

TEST(Download, FromCanvasGivesTheLaterOfTwoVersionsButBothOfTwoParts) {
  EXPECT_EQ(class_of({{"bo_401_9999_a.c", "main() 1"},
                      {"bo_401_10000_a-1.c", "main() 2"},
                      {"cy_402_9997_part-1.c", "main()"},
                      {"cy_402_9998_part-2.c", "f()"}}),
            "401 [bo] a.c=main() 2\n402 [cy] part-1.c=main() part-2.c=f()\n");
}

TEST(Download, IsNotSeenInNamesThatOnlyHaveNumbers) {
  EXPECT_EQ(class_of({{"hw_2026_10_ada.c", "a"}, {"hw_2026_10_bo.c", "b"}}),
            "hw_2026_10_ada [] hw_2026_10_ada.c=a\nhw_2026_10_bo [] hw_2026_10_bo.c=b\n");
}

TEST(Download, FromMoodleIsReadInEachOfItsLayouts) {
  EXPECT_EQ(class_of({{"Bo V_5512_assignsubmission_file/a.c", "a"},
                      {"Bo V_5512_assignsubmission_onlinetext/onlinetext.html", "x"},
                      {". Cy_5513_assignsubmission_file_/hw/a.c", "b"},
                      {"Di_5514_assignsubmission_file_my_grid.h", "c"},
                      {"Di_5514_assignsubmission_file_a.c", "d"}}),
            "5512 [Bo V] a.c=a\n5513 [. Cy] a.c=b\n5514 [Di] a.c=d my_grid.h=c\n");
}

TEST(Download, FromBlackboardGivesTheLatestAttemptUnderItsOriginalNames) {
  const std::string late = "Lab_3_b_v_attempt_2026-10-05-23-41-07";
  EXPECT_EQ(class_of({{late + ".txt",
                       "Name: Bo V (b_v)\r\n\tOriginal filename: a b.c\r\n"
                       "\tFilename: " +
                           late + "_a%20b(1).c\r\n"},
                      {late + "_a%20b(1).c", "new"},
                      {"Lab_3_b_v_attempt_2026-10-04-09-00-00_a.c", "old"},
                      {"Lab_3_c_y_attempt_2026-10-04-09-00-00.txt", ""}}),
            "b_v [Bo V|2026-10-05 23:41:07|2] a b.c=new\nc_y [2026-10-04 09:00:00] HELD\n");
}

TEST(Download, FromBrightspaceIsOrderedByTimeAndNotByName) {
  EXPECT_EQ(
      class_of({{"612-709 - Bo V - Oct 5, 2026 1141 PM/a.c", "new"},
                {"612-709 - Bo V - Oct 5, 2026 941 PM/a.c", "old"},
                {"612-709 - Bo V - Sep 30, 2026 1201 AM/a.c", "older"},
                {"613-709 - Cy - Ek - Oct 5, 2026 1201 AM - a - b.c", "c"},
                {"index.html", ""}}),
      "612 [Bo V|2026-10-05 23:41:00|3] a.c=new\n613 [Cy - Ek|2026-10-05 00:01:00] a - b.c=c\n");
}

TEST(Download, FromBrightspaceFollowsTheSitesPattern) {
  EXPECT_EQ(class_of({{"Bo V (bv1) 05 October, 2026 11_41 PM/a.c", "a"}}, {"{name} ({id}) {time}"}),
            "bv1 [Bo V|2026-10-05 23:41:00] a.c=a\n");
  EXPECT_TRUE(
      has_text(test::complaint([] { find_uploads({"."}, {}, {"{who}"}); }), "needs {time}"));
}

TEST(Download, FromGradescopeAccountsForAllThatItsMetadataLists) {
  const std::string metadata =
      "---\nsubmission_1:\n  :submitters:\n  - :name: Bo V\n    :sid: '007'\n"
      "  - :name: \"Zo\\xEB\"\n    :sid: \n    :email: z@example.invalid\n"
      "  :created_at: 2026-10-06 03:41:07.120000000 Z\n  :results: !ruby/object:X\n    a: b #1\n"
      "  :history:\n  - :created_at: 2020-01-01 00:00:00 Z\n"
      "submission_2:\n  :submitters: \nsubmission_3:\n  :submitters:\n  - :name: Cy\n    :sid: 9\n";
  EXPECT_EQ(class_of({{"submission_metadata.yml", metadata},
                      {"submission_1/a.c", "a"},
                      {"submission_2/a.c", "b"}}),
            "007+z@example.invalid [Bo V|Zoë|2026-10-06 03:41:07.120000000 Z] a.c=a\n"
            "9 [Cy] HELD\nsubmission_2 [] a.c=b\n");
}

TEST(Download, ThatIsPlainHasASubmissionInEachEntry) {
  EXPECT_EQ(class_of({{"ada.c.txt", "a"},
                      {"bo.tar.gz", test::made(test::Format::gzip, {{"bo/main.c", "b"}})},
                      {"cy/.git/HEAD", "x"},
                      {"cy/main.c", "c"},
                      {"cy.py", "d"}}),
            "ada [] ada.c=a\nbo [] main.c=b\ncy [] main.c=c\ncy.py [] cy.py=d\n");
}

TEST(Download, IsFoundAloneInAFolderWhereAStudentsZipIsNotTakenForOne) {
  const test::Folder folder;
  folder.write("a/submissions.zip", test::zip_of({{"bo_401_9001_a.c", "a"}}));
  folder.write("b/ada.zip", test::zip_of({{"a.c", "a"}, {"b.c", "b"}}));
  const fs::path one = folder.write("c.zip", test::zip_of({{"cy/main.c", "m"}, {"cy/b.c", "b"}}));
  EXPECT_EQ(described(find_uploads({folder.path() / "a", folder.path() / "b", one}, {})),
            "401 [bo] a.c=a\nada [] a.c=a b.c=b\ncy [] b.c=b main.c=m\n");
}

TEST(Downloads, OfOneClassGiveTheLatestAttemptInEitherOrder) {
  const test::Folder folder;
  const fs::path first = folder.write(
      "1.zip", test::zip_of({{"bo_401_9001_old.c", "old"}, {"cy_402_9002_a.c", "same"}}));
  const fs::path second = folder.write(
      "2.zip", test::zip_of({{"bob_LATE_401_9005_new.c", "new"}, {"cy_402_9002_a.c", "same"}}));
  for (const std::vector<fs::path>& sources : {std::vector{first, second}, {second, first}}) {
    EXPECT_EQ(described(find_uploads(sources, {})),
              "401 [bob|late|2] new.c=new\n402 [cy] a.c=same\n");
  }
}

TEST(Receipt, IsLaterOnlyWhereThatIsKnown) {
  const auto canvas = [](const std::string& entry) {
    return Receipt{.lms = Lms::canvas, .people = {{"team_7"}}, .entries = {entry}};
  };
  EXPECT_TRUE(is_later(canvas("team_7_401_1000_a.c"), canvas("team_7_401_999_2026_a.c")));
  EXPECT_FALSE(is_later(canvas("team_7_401_999_a.c"), canvas("team_7_401_999_a.c")));
  const Receipt timed{Lms::blackboard, {}, "2026-10-05 23:41:07"};
  EXPECT_TRUE(is_later(timed, {Lms::blackboard, {}, "2026-10-05 9:00"}));
  EXPECT_FALSE(is_later(timed, {Lms::blackboard}));
}

TEST(Download, WithOneBadEntryHoldsOnlyThatStudent) {
  const test::Folder folder;
  const std::string bytes = test::made(test::Format::stored_zip, {{"ada/../../x.c", "x"},
                                                                  {"ada/a.c", "a"},
                                                                  {"bo.c", "ada/a.c", true},
                                                                  {"cy.c", "sound"},
                                                                  {"di.c", "d"},
                                                                  {"../ek.c", "e"}});
  EXPECT_EQ(
      described(find_uploads({folder.write("a.zip", replace_all(bytes, "sound", "wrong"))}, {})),
      "ada [] HELD\nbo [] HELD\ncy [] HELD\ndi [] di.c=d\nek [] HELD\n");
  const fs::path cut = folder.write("cut.zip", bytes.substr(0, bytes.size() - 30));
  EXPECT_TRUE(has_text(test::complaint([&] { find_uploads({cut}, {}); }), "cut short"));
}

TEST(LmsTime, IsReadInSeveralLanguagesButNeverGuessed) {
  for (const char* text :
       {"Monday, 5 October 2026, 11:41 PM", "Oct 5, 2026 1141 PM", "Montag, 5. Oktober 2026, 23:41",
        "mar. 5 oct. 2026, 23:41", "lunes, 5 de octubre de 2026, 11:41 p. m.", "05.10.2026 23:41",
        "Monday, October 5, 2026, 11:41\u202FPM", "2026-10-05-23-41-00", "2026年10月5日 23:41"}) {
    EXPECT_EQ(read_lms_time(text), "2026-10-05 23:41:00") << text;
  }
  for (const char* text : {"-", "05/10/2026 23:41", "Oct 5, 2026", "Feb 30, 2026 1141 PM", ""}) {
    EXPECT_EQ(read_lms_time(text), "") << text;
  }
}

}  // namespace
}  // namespace nonet::lms
