#include <string>

#include <gmock/gmock.h>

#include "reference/sudoku/input_error.hpp"
#include "reference/sudoku/parse.hpp"
#include "tests/reference/example.hpp"

namespace nonet::sudoku {
namespace {

using test::example_text;
using testing::HasSubstr;

std::string respelled(char from, const std::string& to) {
  std::string text;
  for (const char character : example_text) {
    text += character == from ? to : std::string(1, character);
  }
  return text;
}

std::string edited(std::size_t offset, std::size_t length, const std::string& to) {
  return std::string(example_text).replace(offset, length, to);
}

std::string complaint(Grid (*parse)(std::string_view), const std::string& text) {
  try {
    parse(text);
  } catch (const InputError& error) {
    return error.what();
  }
  return "accepted";
}

TEST(ParsePasted, SpacingAndRulesDoNotChangeTheGrid) {
  for (const std::string& text :
       {respelled(' ', "  "), respelled(' ', "\t"), respelled(' ', "\u00A0"),
        respelled(' ', "\xA0"), respelled(' ', " | "), respelled(' ', "\u2502"),
        respelled(' ', ", "), respelled(' ', "\n"), respelled('\n', " "), respelled('\n', "\r\n"),
        respelled('\n', "\r"), respelled('\n', " \n\n"), respelled('\n', "\n---+---+---\n"),
        "\uFEFF" + example_text, edited(161, 1, "")}) {
    EXPECT_EQ(format_grid(parse_pasted(text)), example_text) << text;
  }
}

TEST(ParsePasted, ReadsUtf16InEitherByteOrderWithOrWithoutAMark) {
  std::string little;
  std::string big;
  for (const char character : respelled(' ', "\xA0")) {
    little += {character, '\0'};
    big += {'\0', character};
  }
  for (const std::string& text : {little, big, "\xFF\xFE" + little, "\xFE\xFF" + big}) {
    EXPECT_EQ(format_grid(parse_pasted(text)), example_text);
  }
}

TEST(ParsePasted, ABadValueIsNamedWithItsPlace) {
  for (const std::string value : {"0", "10", "-8", "99999999999999999999"}) {
    EXPECT_THAT(complaint(parse_pasted, edited(22, 1, value)),
                HasSubstr("line 2, character 5: \"" + value + "\" is not a digit from 1 to 9"));
  }
  for (const std::string value : {"x", ".", "-", "8.0"}) {
    EXPECT_THAT(complaint(parse_pasted, edited(22, 1, value)),
                HasSubstr("line 2, character 5: \"" + value + "\" is not a whole number"));
  }
}

TEST(ParsePasted, AWrongCountIsNamedWithItsLine) {
  EXPECT_THAT(complaint(parse_pasted, "\n \n"), HasSubstr("holds no numbers"));
  EXPECT_THAT(complaint(parse_pasted, "\r\n" + edited(22, 2, "")),
              HasSubstr("line 3: row 2 has 8 numbers"));
  EXPECT_THAT(complaint(parse_pasted, edited(15, 3, "\n8 ")),
              HasSubstr("line 1: row 1 has 8 numbers"));
  EXPECT_THAT(complaint(parse_pasted, edited(144, 18, "")), HasSubstr("ends after row 8"));
  EXPECT_THAT(complaint(parse_pasted, example_text + "1\n"),
              HasSubstr("line 10: there are numbers after row 9"));
}

TEST(ParsePasted, MessagesNeverRepeatTerminalEscapes) {
  EXPECT_THAT(complaint(parse_pasted, "\033c\xE2\x82"), HasSubstr("<U+001B>c<U+00E2><U+0082>"));
}

TEST(ParseStrict, AcceptsOnlyTheAssignmentsFormat) {
  EXPECT_EQ(format_grid(parse_strict(example_text)), example_text);
  for (std::size_t offset = 0; offset < example_text.size(); ++offset) {
    const std::string where = "line " + std::to_string(offset / 18 + 1) + ", character " +
                              std::to_string(offset % 18 + 1) + ":";
    EXPECT_THAT(complaint(parse_strict, edited(offset, 1, "0")), HasSubstr(where));
    EXPECT_THAT(complaint(parse_strict, example_text.substr(0, offset)), HasSubstr(where));
  }
  EXPECT_THAT(complaint(parse_strict, respelled('\n', "\r\n")), HasSubstr("carriage return"));
  EXPECT_THAT(complaint(parse_strict, "\uFEFF" + example_text), HasSubstr("<U+FEFF>"));
  EXPECT_THAT(complaint(parse_strict, example_text + "\n"),
              HasSubstr("line 10, character 1: expected the end of the input"));
}

}  // namespace
}  // namespace nonet::sudoku
