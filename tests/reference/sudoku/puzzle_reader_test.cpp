#include <algorithm>

#include <gmock/gmock.h>

#include "reference/sudoku/input_error.hpp"
#include "reference/sudoku/puzzle_reader.hpp"
#include "tests/reference/example.hpp"

namespace nonet::sudoku {
namespace {

using test::hard_line;
using testing::ElementsAre;
using testing::StartsWith;

// "LINE" for each hard_line that was read, and "LINE: WHAT" for anything else.
std::vector<std::string> events_of(std::string_view bytes, std::size_t piece = 1000) {
  std::vector<std::string> events;
  PuzzleReader reader(
      [&](std::int64_t line, const Grid& puzzle) {
        const std::string text = format_line(puzzle);
        events.push_back(std::to_string(line) + (text == hard_line ? "" : ": " + text));
      },
      [&](std::int64_t line, const std::string& what) {
        events.push_back(std::to_string(line) + ": " + what);
      });
  for (std::size_t at = 0; at < bytes.size(); at += piece) reader.feed(bytes.substr(at, piece));
  reader.finish();
  return events;
}

std::string hard_rows(int count = side, const std::string& end = "\n",
                      const std::string& gap = "") {
  std::string text;
  for (int cell = 0; cell < count * side; ++cell) {
    text += hard_line[cell];
    text += column_of(cell) == side - 1 ? end : gap;
  }
  return text;
}

TEST(PuzzleReader, ReadsDotsAndZerosAmongCommentsWithAnyLineEnds) {
  std::string zeros = hard_line;
  std::ranges::replace(zeros, '.', '0');
  const std::string text =
      "\xEF\xBB\xBF# two\r\n" + hard_line + "\r\n\r\n" + zeros + " # 12\r" + hard_line;
  EXPECT_THAT(events_of(text), ElementsAre("2", "4", "5"));
  EXPECT_THAT(events_of(text, 1), ElementsAre("2", "4", "5"));
}

TEST(PuzzleReader, ReadsUtf16InPiecesOfAnySize) {
  std::string little = "\xFF\xFE";
  std::string big = "\xFE\xFF";
  for (const char byte : hard_line + "\r\n" + hard_rows()) {
    little += {byte, '\0'};
    big += {'\0', byte};
  }
  EXPECT_THAT(events_of(little, 7), ElementsAre("1", "2"));
  EXPECT_THAT(events_of(big, 1), ElementsAre("1", "2"));
}

TEST(PuzzleReader, ReadsGridsAsPeopleLayThemOut) {
  EXPECT_THAT(events_of(hard_rows() + hard_rows(side, "\n", " ")), ElementsAre("1", "10"));
  EXPECT_THAT(events_of("Grid 01\n" + hard_rows() + "Grid 02\n" + hard_rows()),
              ElementsAre("2", "12"));
  EXPECT_THAT(events_of(hard_rows(side, "\n\n", ",") + hard_rows(side, "\n\n")),
              ElementsAre("1", "19"));
  EXPECT_THAT(events_of(".---.---.\n" + hard_rows(side, " |\n---+---\n", " | ")), ElementsAre("2"));
  EXPECT_THAT(events_of(hard_rows(side, " ", " ")), ElementsAre("1"));
}

TEST(PuzzleReader, TakesThePuzzleFromALineOfACollection) {
  EXPECT_THAT(events_of("0a1b2c3d4e5f " + hard_line + "  11.9\n\"" + hard_line + "\"," +
                        test::hard_solution),
              ElementsAre("1", "2"));
}

TEST(PuzzleReader, NeverTakesTheSolutionForAMistypedPuzzle) {
  EXPECT_THAT(events_of(hard_line.substr(1) + "," + test::hard_solution),
              ElementsAre(StartsWith("1: there are 161 cells")));
}

TEST(PuzzleReader, ReportsAMalformedLineAndReadsOn) {
  EXPECT_THAT(
      events_of(hard_line + "1\nhello\n8x" + hard_line.substr(2) + "\n123\n" + hard_line),
      ElementsAre(StartsWith("1: there are 82 cells"), StartsWith("2: character 1 is \"h\""),
                  StartsWith("3: character 2 is \"x\""), StartsWith("4: there are 3 cells"), "5"));
}

TEST(PuzzleReader, KeepsItsPlaceAfterAGridWithABadRow) {
  EXPECT_THAT(events_of(hard_rows().erase(22, 1) + hard_rows()),
              ElementsAre(StartsWith("3: there are 8 cells"), "10"));
  EXPECT_THAT(events_of(hard_rows().replace(22, 1, "?") + hard_rows()),
              ElementsAre(StartsWith("3: character 3 is \"?\""), "10"));
}

TEST(PuzzleReader, DoesNotMendAShortGridWithRowsOfTheNext) {
  EXPECT_THAT(events_of(hard_rows(8) + "\n" + hard_rows() + hard_rows(2)),
              ElementsAre(StartsWith("1: the grid that starts here has 8 rows"), "10",
                          StartsWith("19: the grid that starts here has 2 rows")));
}

TEST(PuzzleReader, DoesNotTakeAStrayLineForTheFirstRowOfAGrid) {
  EXPECT_THAT(events_of("2\n" + hard_rows() + hard_rows()),
              ElementsAre(StartsWith("1: there is 1 cell"), "2", "11"));
}

TEST(PuzzleReader, RefusesALineOverItsLimit) {
  const std::string longest(PuzzleReader::longest_line, '#');
  EXPECT_THAT(events_of(longest + "\n" + hard_line, 1 << 16), ElementsAre("2"));
  EXPECT_THROW(events_of(longest + "#\n", 1 << 16), InputError);
}

}  // namespace
}  // namespace nonet::sudoku
