#include <random>

#include <gmock/gmock.h>

#include "judge/source/edits/small_edits.hpp"

namespace nonet::source {
namespace {

Words texts_after(const std::string& text, const std::vector<Edit>& edits) {
  return mapped(edits,
                [&](const Edit& edit) { return with_replacements(text, edit.replacements); });
}

// A file's name, its text around the mistake, the mistake, and its fix.
struct Mistake {
  std::string file;
  std::string around;
  std::string wrong;
  std::string right;
};

const std::string in_c =
    "#include <stdio.h>\nint g[9];\nint main(void) {\n  int a = 1, b = 2, i;\n  @\n  return "
    "0;\n}\n";
const std::string in_java =
    "class A {\n  static void f(String s, String t, int n) throws Exception {\n    @\n  }\n}\n";
const std::string in_python = "def f(a, b):\n@\n    return a\n";

const std::vector<Mistake> mistakes{
    {"a.c", in_c, "if (a < b) a++;", "if (a <= b) a++;"},
    {"a.c", in_c, "if (a = b) a++;", "if (a == b) a++;"},
    {"a.c", in_c, "if (a || b || i) a++;", "if (a && b && i) a++;"},
    {"a.c", in_c, "if (a < b < i) a++;", "if (a < b && b < i) a++;"},
    {"a.c", in_c, "if (a); b++;", "if (a) b++;"},
    {"a.c", in_c, "if (a) b++; if (b) a++;", "if (a) b++; else if (b) a++;"},
    {"a.c", in_c, "int sum; sum += a;", "int sum = 0; sum += a;"},
    {"a.c", in_c, "int seen[10];", "int seen[10] = {0};"},
    {"a.c", in_c, "g[a] = 9;", "g[b] = 9;"},
    {"a.c", in_c, "g[a] = 9;", "g[a - 1] = 9;"},
    {"a.c", in_c, "g[a / 3 + b / 3] = g[a % 3];", "g[a / 3 * 3 + b / 3] = g[a % 3 * 3];"},
    {"a.c", in_c, "a = a + b / 2;", "a = (a + b) / 2;"},
    {"a.c", in_c, "int s = 0; printf(\"%d %d\", a, s);",
     "long long s = 0; printf(\"%d %lld\", a, s);"},
    {"a.c", in_c, "char c; scanf(\"%c\", &c);", "char c; scanf(\" %c\", &c);"},
    {"a.c", in_c, "b = 0; while (a) { a--; }", " while (a) { b = 0; a--; }"},
    {"a.c", in_c, "while (a) a /= 10;", "do a /= 10; while (a);"},
    {"a.c", in_c, "puts(\"It is a small one\"); scanf(\"%d\", &a);",
     "puts(\"It is a small one\"); "},
    {"a.c", in_c, "printf(\"%d is smalest\\n\", a);", "printf(\"%d is the smallest\\n\", a);"},
    {"a.cpp", "#include <vector>\nint f(const std::vector<int>& v, int n) { @ }", "return v[n];",
     "return v[n - 1];"},
    {"A.java", in_java, "if (s == t) n++;", "if (s.equals(t)) n++;"},
    {"A.java", in_java, "double d = n / 2;", "double d = (double) n / 2;"},
    {"a.py", in_python, "    a = a / 2", "    a = a // 2"},
    {"a.py", in_python, "    a = [[0] * 9] * b", "    a = [[0] * 9 for _ in range(b)]"},
    {"a.py", in_python, "    a = input()", "    a = int(input())"},
    {"a.py", in_python, "    for i in range(b):\n        a += i",
     "    for i in range(b + 1):\n        a += i"},
    {"a.py", in_python, "    while b:\n        b -= 1\n        print(a)",
     "    while b:\n        b -= 1\n    print(a)"},
    {"a.py", in_python, "    a = 0\n    while b:\n        b -= 1",
     "    while b:\n        a = 0\n        b -= 1"},
};

TEST(Edits, CommonMistakesHaveTheirFixes) {
  for (const auto& [file, around, wrong, right] : mistakes) {
    const std::string text = replace_all(around, "@", wrong);
    const auto fixes =
        possible_fixes({{file, Blob(text)}}, {"7 is smalest\n", "7 is the smallest\n"}, 500);
    EXPECT_TRUE(contains(texts_after(text, fixes), replace_all(around, "@", right))) << wrong;
  }
}

TEST(Edits, AMutantChangesCodeAndNothingElse) {
  const std::string text =
      "#define N 5\n// a < b\nint f(int n) { std::vector<int> v; puts(\"1 + 1\"); return n < N; "
      "}\n";
  const std::vector<Edit> edits = mutations({{"a.cpp", Blob(text)}}, 100);
  const Words described =
      mapped(edits, [&](const Edit& edit) { return edit_in_short(edit, text); });
  EXPECT_THAT(described, testing::IsSupersetOf({"`return n < N; }` becomes `return n <= N; }`",
                                                "`puts(\"1 + 1\");` is removed"}));
  for (const std::string& mutant : texts_after(text, edits))
    EXPECT_THAT(mutant,
                testing::StartsWith("#define N 5\n// a < b\nint f(int n) { std::vector<int> v; "));
  EXPECT_LE(mutations({{"a.cpp", Blob(text)}}, 3).size(), 3U);
}

TEST(Edits, AnEditIsToldByItsLines) {
  const std::string text = "a = 1\nif a:\n    b = 2\n";
  EXPECT_EQ(edit_in_words({.replacements = {{4, 5, "0"}, {12, 21, ""}}}, text),
            "Change line 1 to `a = 0`. Remove line 3.");
  EXPECT_EQ(edit_in_words({.replacements = {{12, 16, ""}}}, text), "Indent line 3 less.");
}

TEST(Edits, BrokenSourceGivesEditsWithinTheFile) {
  std::mt19937 random(1);
  for (int turn = 0; turn < 300; ++turn) {
    const Mistake& mistake = mistakes[random() % mistakes.size()];
    std::string text = replace_all(mistake.around, "@", mistake.wrong);
    for (int cuts = 0; cuts < 3; ++cuts) {
      const size_t at = random() % text.size();
      text.replace(at, random() % 4, 1, "(){}[];\"#\n"[random() % 10]);
    }
    for (const Edit& edit : possible_fixes({{mistake.file, Blob(text)}}, {}, 500)) {
      for (const Replacement& one : edit.replacements)
        ASSERT_TRUE(one.start <= one.end && one.end <= text.size()) << text;
    }
  }
}

}  // namespace
}  // namespace nonet::source
