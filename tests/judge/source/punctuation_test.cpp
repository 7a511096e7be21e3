#include <gtest/gtest.h>

#include "judge/source/punctuation.hpp"

namespace nonet::source {
namespace {

std::string error_in(const std::string& source) {
  const auto error = find_punctuation_error(source);
  return error ? std::to_string(error->line) + ": " + error->what : "";
}

TEST(Punctuation, AMissingSemicolonIsFoundWhateverTheNamesMean) {
  for (const char* body : {"  s.push(1) }", "  s.push(1)\n  s.pop();\n}", "  int n = 0\n  n++;\n}",
                           "  Stack s\n  return 0;\n}", "  cout << s.top() << endl\n  s.pop();\n}",
                           "  n = a[0]\n  if (n) f();\n}", "  return n\n}"}) {
    EXPECT_EQ(error_in(std::string("int main() {\n") + body), "2: a semicolon is missing") << body;
  }
}

TEST(Punctuation, ABracketNeedsItsPartner) {
  EXPECT_EQ(error_in("int main() {\n  f(g(1);\n}"), "2: this ( is never closed");
  EXPECT_EQ(error_in("int main() {\n  if (a) {\n}"), "1: this { is never closed");
  EXPECT_EQ(error_in("int main() {\n}\n}"), "3: this } closes nothing");
}

TEST(Punctuation, RightCodeHasNoErrors) {
  for (const char* body :
       {"int a[] = {f(1), g(2)};", "p = (struct P){f(1)};", "for (;;)\nf();", "if (f())\nreturn 1;",
        "Stack\ns;", "FOR_EACH(x, s)\nf(x);", "each(x, s)\n  f(x);", "CHECK(a)\n",
        "auto l = [](int n) { return n; };", "do f();\nwhile (g());", "puts(\"a\"\n\"b\");",
        "\n#define OPEN {\\\n (\n", "\n#ifdef A\nif (a) {\n#else\nif (b) {\n#endif\n}",
        "\n#if 0\nf( {\n#endif\n", "switch (n) { case 1: break; default: f(); }", "n = (int)\nx;",
        "if (int n = f(); n > 0) g();", "return Point{f(1), 2};"}) {
    EXPECT_EQ(error_in(std::string("int main() {\n") + body + "\n}"), "") << body;
  }
}

}  // namespace
}  // namespace nonet::source
