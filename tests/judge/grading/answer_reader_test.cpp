#include <gtest/gtest.h>

#include "judge/base/text/text.hpp"
#include "judge/grading/compare/answer_reader.hpp"
#include "tests/judge/grading/example.hpp"
#include "tests/judge/support.hpp"

namespace nonet::grading {
namespace {

std::string answer_in(const std::string& output, const std::vector<problem::Case>& cases) {
  const AnswerReader reader(cases);
  const auto reading = reader.read(output);
  return reading ? reader.normalise(*reading) : "nothing";
}

TEST(Reading, FindsAChoiceAmongPromptsAndChatter) {
  const auto cases = test::cases_expecting({"YES", "NO"});
  for (const char* form : {
           "@",
           "\"@\".\r\n",
           "Enter the grid:\n@\n",
           "Enter the grid: @\n",
           "Enter the grid:@",
           "Enter the grid @",
           "Enter the grid@\n",
           "Enter row 9@\n",
           "Enter the grid...@\n",
           "Entrez la grille validée@\n",
           "Enter the grid (no commas): @\n",
           "Enter the grid (NO commas):\n@\n",
           "Enter the grid with no commas @\n",
           "ENTER THE GRID WITH NO COMMAS\n@\n",
           "Enter row no:\nEnter row no:\n@\n",
           "Enter row no. 1: Enter row no. 2: @\n",
           "Valid? (YES/NO) @\n",
           "Valid (yes/no)? @\n",
           "Valid [Yes|No]\n@\n",
           "I will answer \"YES\" or \"NO\".@\n",
           "Prints YES if it is valid, else NO\n@\n",
           "Prints YES if it is valid, else NO. @\n",
           "Prints YES if it is valid and NO if not: @\n",
           "YES means valid.\nNO means invalid.\n@\n",
           "No repeats in row 1\n@\n",
           "1 2 3\nsum=45\n@\n",
           "rows: YES\ncolumns: NO\nboxes: YES\n@\n",
           "The answer is @, as you see.\n",
           "@, I am sure\n",
           "@\nPress any key; no need to hurry",
           "@\n@\n@\n",
           "@@@",
       }) {
    for (const char* answer : {"YES", "NO"}) {
      EXPECT_EQ(answer_in(replace_all(form, "@", answer), cases), answer) << form;
    }
  }
  for (const char* output : {"Yes", "yes\n", "Grid, with no commas Yes", "It is valid, so yes"}) {
    EXPECT_EQ(answer_in(output, cases), "YES") << output;
  }
}

TEST(Reading, FindsNoChoiceInAHedgeOrInsideAnotherWord) {
  const auto cases = test::cases_expecting({"YES", "NO"});
  for (const char* output : {"",
                             "YES\nNO\n",
                             "NO\nNO\nYES\n",
                             "YES NO",
                             "yes no",
                             "YES NO YES",
                             "YESNO",
                             "NONOYES\n",
                             "YES/NO",
                             "YES or NO",
                             "YES\nno\n",
                             "Answer: YES NO",
                             "Answer: YES\nAnswer: NO\n",
                             "Answer: YES\nNO\n",
                             "It is YES and it is NO",
                             "The answer is YES\nThe answer is NO\n",
                             "NO, row 3 has a repeat\nYES\n",
                             "NOT VALID",
                             "EYES",
                             "YESTERDAY",
                             "piano",
                             "IS_NO",
                             "Enter the grid (no commas): ",
                             "Enter the grid with no commas\n"}) {
    EXPECT_EQ(answer_in(output, cases), "nothing") << output;
  }
}

TEST(Reading, KnowsTheOppositeOfAChoiceThatNoCaseExpects) {
  EXPECT_EQ(answer_in("YES\nNO\n", test::cases_expecting({"YES"})), "nothing");
}

TEST(Reading, FindsANumberAmongPromptsAndKeepsEveryGuess) {
  const auto cases = test::cases_expecting({"7", "-12"});
  for (const auto& [output, answer] : std::vector<test::Row>{
           {"Enter 2 numbers: 7\n", "7"},
           {"Enter 2 numbers:-7", "-7"},
           {"Enter 2 numbers\n7\n", "7"},
           {"Enter two numbers7\n", "7"},
           {"Enter 2 numbers\nThe sum is 7.\n", "7"},
           {"Enter a, b: The sum of 3 and 4 is 7!\n", "7"},
           {"Enter two numbers: 3 + 4 = 7\n", "7"},
           {"a=3\nb=4\n7\n", "7"},
           {"7.5\n", "7.5"},
           {"6 7 8\n", "6 7 8"},
           {"6\n7\n", "6 7"},
           {"try: 6 try: 7\n", "6 7"},
           {"It is 6 or it is 7\n", "6 7"},
           {"Enter two numbers: ", "nothing"},
       }) {
    EXPECT_EQ(answer_in(output, cases), answer) << output;
  }
  EXPECT_EQ(answer_in("min: 1 max: 5\n", test::cases_expecting({"2 3", "4 9"})), "1 5");
  EXPECT_EQ(answer_in("n? Case #1: 5\n", test::cases_expecting({"Case #1: 2"})), "Case #1: 5");
}

TEST(Reading, NeverPicksTheRightWordOutOfAListOfCandidates) {
  auto copied = test::cases_expecting({"banana", "cherry"});
  copied[0].input = Blob("fig banana kiwi\n");
  for (const auto& cases : {copied, test::cases_expecting({"banana", "cherry", "lime", "plum"})}) {
    EXPECT_EQ(answer_in("fig banana kiwi\n", cases), "fig banana kiwi");
    EXPECT_EQ(answer_in("fig\nbanana\n", cases), "fig banana");
    EXPECT_EQ(answer_in("Enter some words: banana\n", cases), "banana");
    EXPECT_EQ(answer_in("Enter some words\nbanana\n", cases), "banana");
  }
}

}  // namespace
}  // namespace nonet::grading
