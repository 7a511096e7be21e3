#include <gtest/gtest.h>

#include "judge/base/text/text.hpp"
#include "judge/source/scanner.hpp"
#include "tests/judge/support.hpp"

namespace nonet::source {
namespace {

TEST(Scanner, FindsThePublicTopLevelJavaType) {
  for (const auto& [source, name] : std::vector<test::Row>{
           {"package a.b; public final class Main {}", "Main"},
           {"/* public class A */ // public class B\npublic\nrecord Café(int x) {}", "Café"},
           {"class A { public class Inner {} } public enum B {}", "B"},
           {"class A { char c = '{'; String s = \"\\\"{\"; } public class B {}", "B"},
           {"class A { String s = \"\"\"\n}\n\"\"\"; } public class B {}", "B"},
           {"@Uses(A.class) public @Odd(B.class) class C {}", "C"},
           {"// C:\\homework\\\npublic class Main {}", "Main"},
           {"class A { public static void main(String[] a) {} }", ""},
           {"public class", ""},
       }) {
    EXPECT_EQ(public_java_type(source), name) << source;
  }
}

TEST(Scanner, FindsQuotedIncludesOutsideCommentsAndStrings) {
  for (const auto& [source, names] : std::vector<test::Row>{
           {"#include \"a.h\"\n#include <b>\n # include\"c d.c\"", "a.h|c d.c"},
           {"// #include \"a\"\n/* #include \"b\" */", ""},
           {"// continued \\\r\n#include \"a\"", ""},
           {"auto s = R\"x(\n)\"\n#include \"a\"\n)x\";\n#include \"b\"", "b"},
           {"int n = 1'000; /*\n#include \"a\"\n*/", ""},
       }) {
    EXPECT_EQ(join(quoted_includes(source), "|"), names) << source;
  }
}

TEST(Scanner, FindsTheWordsOfPythonImports) {
  const auto words = python_imports("import os, grid # not_this\n  from lib.io import x\ny = 1");
  for (const char* word : {"grid", "lib", "io", "x"}) EXPECT_TRUE(contains(words, word)) << word;
  for (const char* word : {"not_this", "y"}) EXPECT_FALSE(contains(words, word)) << word;
}

}  // namespace
}  // namespace nonet::source
