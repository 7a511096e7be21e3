#include <gtest/gtest.h>

#include "judge/base/formats/csv.hpp"
#include "judge/base/text/text.hpp"
#include "judge/base/text/unicode.hpp"
#include "tests/judge/support.hpp"

namespace nonet {
namespace {

TEST(Unicode, EveryUsualEncodingReadsAsTheSameText) {
  const std::string text = "a é€😀\n";
  for (const std::string& bytes :
       {text, "\xEF\xBB\xBF" + text, test::utf16(u"\uFEFFa é€😀\n"), test::utf16(u"a é€😀\n"),
        test::utf16(u"\uFEFFa é€😀\n", true), test::utf16(u"a é€😀\n", true)}) {
    EXPECT_EQ(to_utf8(bytes), text);
  }
  EXPECT_EQ(to_utf8("caf\xE9 \x80\x93"), "café €“");
  EXPECT_EQ(to_utf8(std::string("\xFF\xFE\x00\xD8", 4)), "\uFFFD");
  EXPECT_EQ(unix_line_ends("a\r\nb\rc\n"), "a\nb\nc\n");
}

TEST(Unicode, OverlongSurrogateAndCutSequencesAreNotUtf8) {
  for (const char* bytes :
       {"\xC0\x80", "\xE0\x80\x80", "\xED\xA0\x80", "\xF4\x90\x80\x80", "\xE2\x82", "\x80"}) {
    EXPECT_FALSE(is_utf8(bytes)) << printable(bytes);
  }
  EXPECT_TRUE(is_utf8("\xF4\x8F\xBF\xBF"));
}

TEST(Unicode, WhatCouldSteerATerminalIsSpelledOut) {
  EXPECT_EQ(printable("\x1b[2J\r\xFF\xC2\x9B\xE2\x80\xA8é\t\n"),
            "\\x1b[2J\\r\\xff\\u009b\\u2028é\t\n");
  EXPECT_EQ(printable_line("a\tb\n"), "a\\tb\\n");
  EXPECT_EQ(show_invisibles("a b  \n\u00a0\r\nc"), "a b··↵\n\\u00a0\\r↵\nc");
}

TEST(Unicode, TextIsCutAndMeasuredByWholeCharacters) {
  EXPECT_EQ(clip("a€b", 3), "a");
  EXPECT_EQ(clip("a€b", 4), "a€");
  EXPECT_EQ(display_width("e\u0301数"), 3U);
  EXPECT_EQ(in_quotes(std::string(81, 'x')), '"' + std::string(80, 'x') + "...\"");
}

TEST(Csv, CellsAreQuotedAndNeverRunAsFormulas) {
  for (const auto& [cell, written] : std::vector<test::Row>{{"ada", "ada"},
                                                            {"a,b", "\"a,b\""},
                                                            {"a;b", "\"a;b\""},
                                                            {"a\"b", "\"a\"\"b\""},
                                                            {"a\nb", "\"a\nb\""},
                                                            {"=1+1", "'=1+1"},
                                                            {" @x", "' @x"},
                                                            {"+1", "'+1"},
                                                            {"-1+1", "'-1+1"},
                                                            {"-2.5", "-2.5"},
                                                            {"\r=1", "\\r=1"}}) {
    EXPECT_EQ(csv_row({cell, "x"}), written + ",x\r\n");
  }
}

TEST(Text, AnUnknownWordGetsTheNearestChoiceOrElseAllOfThem) {
  const std::vector<std::string> keys{"title", "groups", "limits.time"};
  EXPECT_EQ(suggest("Grups", keys), "did you mean \"groups\"?");
  EXPECT_EQ(suggest("timelimit", keys), "did you mean \"limits.time\"?");
  EXPECT_EQ(suggest("banana", keys), "use title or groups");
}

TEST(Text, CountsHaveSeparatorsAndPlurals) {
  EXPECT_EQ(count_of(1, "case"), "1 case");
  EXPECT_EQ(count_of(1'234'567, "case"), "1,234,567 cases");
}

}  // namespace
}  // namespace nonet
