#include <gtest/gtest.h>

#include "judge/archive/reader.hpp"
#include "judge/base/text/text.hpp"
#include "judge/base/text/unicode.hpp"
#include "judge/lms/gradebook/feedback.hpp"
#include "judge/lms/gradebook/gradebook.hpp"
#include "tests/judge/lms/entrants.hpp"
#include "tests/judge/support.hpp"

namespace nonet::lms {
namespace {

using submission::Lms;
using test::submitter;

GradebookRequest request_for(Lms lms, const std::string& id, const std::string& name = "") {
  return {lms, "s.csv", "", 100, {{submitter(lms, id, name), 92.5, "a <b>"}}};
}

std::string filled(const std::string& sheet, const GradebookRequest& request) {
  std::string text;
  const std::string said = test::complaint([&] { text = fill_sheet(sheet, request).bytes; });
  return text.empty() ? said : unix_line_ends(text);
}

const std::string canvas_sheet =
    "Student,ID,Section,Quiz (1),Sudoku (2),Current Score\n,,,,Manual Posting,\n"
    "  Points Possible,,,10.00,100.00,(read only)\n\"=V, Bo\",401,A,7,,70\nCy,402,A,8,,80\n"
    "Di,403,A,9,EX,90\nEk,404,A,9,,90\nFa,405,A,9,55,90\n\"Student, Test\",499,A,,,\n";

TEST(Gradebook, ForCanvasHasOnlyTheChosenColumnAndTheGradedStudents) {
  GradebookRequest request = request_for(Lms::canvas, "401");
  EXPECT_EQ(filled(canvas_sheet, request),
            "s.csv:1: it has 2 assignments; give --column one of \"Quiz (1)\" or \"Sudoku (2)\"");
  for (const char* column : {"sudoku", "Sudoku (2)", "2"}) {
    request.column = column;
    EXPECT_EQ(filled(canvas_sheet, request),
              "Student,ID,Section,Sudoku (2)\nPoints Possible,,,100.00\n\"'=V, Bo\",401,A,92.5\n");
  }
  request.column = "Sudok";
  EXPECT_TRUE(has_text(filled(canvas_sheet, request), "no column is named \"Sudok\""));
}

TEST(Gradebook, GivesNoZeroToTheHeldTheExcusedOrTheGraded) {
  GradebookRequest request = request_for(Lms::canvas, "401");
  request.column = "Sudoku";
  request.left_out = {submitter(Lms::canvas, "404")};
  request.zero_for_missing = true;
  EXPECT_TRUE(has_text(filled(canvas_sheet, request), "add --no-groups"));
  request.has_no_groups = true;
  EXPECT_TRUE(filled(canvas_sheet, request).ends_with("401,A,92.5\nCy,402,A,0\n"));
}

TEST(Gradebook, ForCanvasKeepsSplitNames) {
  const std::string head = "LastName,FirstName,ID,Section,A (1)\nPoints Possible,,,,100\n";
  EXPECT_EQ(filled(head + "V,Bo,401,A,\n", request_for(Lms::canvas, "401")),
            head + "V,Bo,401,A,92.5\n");
}

TEST(Gradebook, IsRescaledOnlyOnRequestAndKeepsDecimalCommas) {
  const std::string sheet = "Student;ID;Section;A (1)\nPoints Possible;;;10,00\nBo;401;A;\n";
  GradebookRequest request = request_for(Lms::canvas, "401");
  EXPECT_TRUE(has_text(filled(sheet, request), "is out of 10, and the problem is out of 100"));
  request.rescale = true;
  EXPECT_TRUE(filled(sheet, request).ends_with("Bo;401;A;\"9,25\"\n"));
}

TEST(Gradebook, RefusesAMaximumThatItCannotRead) {
  EXPECT_TRUE(has_text(
      filled("Student,ID,A (1)\nMögliche Punkte,,1E+1\nBo,401,\n", request_for(Lms::canvas, "401")),
      "is out of \"1E+1\", which is not a plain number"));
}

TEST(Gradebook, ForMoodleKeepsItsColumnsAndWhatATeacherWrote) {
  const std::string head =
      "Identifier,Full name,Grade,Maximum Grade,Grade can be changed,Last modified (submission),"
      "Last modified (grade),Feedback comments\n";
  GradebookRequest request = request_for(Lms::moodle, "55", "Bo");
  request.marks.push_back({submitter(Lms::moodle, "56", "Cy"), 105});
  request.marks.push_back({submitter(Lms::moodle, "57", "Di"), 50});
  request.zero_for_missing = true;
  EXPECT_EQ(
      filled(head + "Participant 55,Bo,,100.00,Yes,-,-,Neat\nParticipant 56,Cy,,100.00,Yes,-,-,\n"
                    "Participant 57,Di,,100.00,No,-,-,\n"
                    "Participant 58,Ek,,100.00,Yes,\"5 October 2026, 1:00 PM\",-,\n",
             request),
      head +
          "Participant 55,Bo,92.5,100.00,Yes,-,-,\"Neat<br>a &lt;b&gt;\"\n"
          "Participant 56,Cy,100,100.00,Yes,-,-,\n");
}

TEST(Gradebook, ForMoodleInAnUnknownLanguageNeedsItsColumnNamed) {
  const std::string sheet =
      "Tunniste,Arvosana,Enintään,Muokattu (a),Muokattu (b)\nOsallistuja 55,,\"100,00\",-,-\n";
  GradebookRequest request = request_for(Lms::moodle, "55", "Bo");
  EXPECT_TRUE(has_text(filled(sheet, request), "name it with --column"));
  request.column = "Arvosana";
  EXPECT_TRUE(has_text(filled(sheet, request), "Osallistuja 55,\"92,5\","));
}

TEST(Gradebook, ForBlackboardIsSavedAsItCame) {
  const std::string sheet = test::utf16(
      u"\uFEFFLast Name\tUsername\tTotal [Total Pts: up to 9 Score] |1\tA [Total Pts: 100 Score] "
      u"|2\n"
      u"Zoë😀\tBo\t5\tNeeds Grading\n");
  EXPECT_EQ(fill_sheet(sheet, request_for(Lms::blackboard, "bo")).bytes,
            test::utf16(u"\uFEFF\"Last Name\"\t\"Username\"\t\"A [Total Pts: 100 Score] |2\"\r\n"
                        u"\"Zoë😀\"\t\"Bo\"\t\"92.5\"\r\n"));
}

TEST(Gradebook, ForBrightspaceNeverChoosesBetweenNamesakes) {
  const std::string head = "OrgDefinedId,Last Name,First Name,A Points Grade,End-of-Line Indicator";
  const std::string rows = "\n#01,V,Bo,,#\n#03,P,Cy,,#\n#02,V,Bo,,#";
  GradebookRequest request = request_for(Lms::brightspace, "61", "Bo V");
  request.marks.push_back({submitter(Lms::brightspace, "62", "Cy P"), 7});
  EXPECT_TRUE(has_text(filled(head + rows, request), "01 (Bo V) on line 2 or 02 (Bo V) on line 4"));
  EXPECT_EQ(filled(head + ",Nonet ID" + rows + ",61", request),
            head + "\n#03,P,Cy,7,#\n#02,V,Bo,92.5,#\n");
  request.skip_unmatched = request.zero_for_missing = true;
  EXPECT_EQ(filled(head + rows, request), head + "\n#03,P,Cy,7,#\n");
}

TEST(Gradebook, RefusesTheWrongSheet) {
  EXPECT_TRUE(has_text(filled(canvas_sheet, request_for(Lms::moodle, "1")), "give --lms canvas"));
  EXPECT_TRUE(has_text(filled("id,name\n1,Bo\n", request_for(Lms::moodle, "1")), "worksheet"));
  GradebookRequest request = request_for(Lms::canvas, "777");
  request.column = "Sudoku";
  request.skip_unmatched = true;
  EXPECT_TRUE(has_text(filled(canvas_sheet, request), "the sheet has no row for any of 777"));
}

StudentGrade mark_with_entries(Lms lms, const std::vector<std::string>& entries) {
  StudentGrade mark{submitter(lms, "1")};
  mark.submitter.receipt.entries = entries;
  mark.feedback = [] {
    return StudentFeedback{
        "Wrong: C:\\users\\\n", "<p>", {{"a.c", Blob("int a;")}, {"b.c", Blob("int b;")}}};
  };
  return mark;
}

TEST(FeedbackZip, ForCanvasIsOfTheKindOfFileThatTheStudentSent) {
  const std::vector marks{mark_with_entries(Lms::canvas, {"bo_1_2_x.pdf", "bo_1_3_b-1.c"}),
                          mark_with_entries(Lms::canvas, {"cy_4_5_hw.zip"}),
                          mark_with_entries(Lms::canvas, {"di_6_text.html"})};
  const auto entries = feedback_entries(Lms::canvas, marks);
  ASSERT_EQ(entries.size(), 2U);
  EXPECT_EQ(entries[0].name, "bo_1_3_b-1.c");
  EXPECT_EQ(entries[0].contents.text(),
            "int b;\n\n// ===== Feedback =====\n// Wrong: C:\\ users\\\n//\n");
  EXPECT_TRUE(archive::is_archive(entries[1].contents));
  EXPECT_EQ(without_feedback(Lms::canvas, marks).size(), 1U);
}

TEST(FeedbackZip, ForCanvasHasNamesThatCanvasRoutes) {
  for (const test::Row& row :
       std::vector<test::Row>{{"bo_1_3_linkedlist.c", "bo_1_3_feedback-linkedlist.c"},
                              {"bo_LATE_1_3_my_links.py", "bo_LATE_1_3_my_feedback-links.py"},
                              {"group_7_1_3_part_2_a.c", "group_n7_1_3_part_2_a.c"}}) {
    EXPECT_EQ(feedback_entries(Lms::canvas, {mark_with_entries(Lms::canvas, {row.given})})[0].name,
              row.wanted);
  }
}

TEST(FeedbackZip, ForCanvasIsNeverAFileThatWouldNotOpen) {
  for (const char* entry : {"bo_1_3_hw.rar", "bo_1_3_hw.pdf"}) {
    EXPECT_EQ(without_feedback(Lms::canvas, {mark_with_entries(Lms::canvas, {entry})}).size(), 1U);
  }
}

TEST(FeedbackZip, ForMoodleFollowsTheDownloadsLayout) {
  for (const test::Row& row : std::vector<test::Row>{
           {"Bo_5_assignsubmission_file", "Bo_5_assignsubmission_file/feedback.txt"},
           {"Bo_5_assignsubmission_file_", "Bo_5_assignsubmission_file_/feedback.txt"},
           {"Bo_5_assignsubmission_file_a_b.c", "Bo_5_assignsubmission_file_feedback.txt"}}) {
    EXPECT_EQ(feedback_entries(Lms::moodle, {mark_with_entries(Lms::moodle, {row.given})})[0].name,
              row.wanted);
  }
  EXPECT_THROW(feedback_entries(Lms::moodle, {mark_with_entries(Lms::none, {})}), InputError);
}

}  // namespace
}  // namespace nonet::lms
