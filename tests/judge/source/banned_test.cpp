#include <gmock/gmock.h>

#include "judge/base/text/text.hpp"
#include "judge/source/banned.hpp"
#include "judge/source/code_files.hpp"
#include "judge/source/similarity.hpp"

namespace nonet::source {
namespace {

std::string uses_in(const std::string& name, const std::string& source) {
  const BannedNames bans{{"qsort", "sort", "eval", "os.system"},
                         {"regex.h", "numpy", "java.util.stream", "fs", "os/exec", "std::process"}};
  return join(banned_uses(code_of({{name, Blob(source)}}), bans), "; ");
}

struct Use {
  std::string name;
  std::string source;
  std::string cited;
};

TEST(Bans, AUseIsCitedWithItsLine) {
  for (const Use& use : std::vector<Use>{
           {"a.c", "int main() {\n  qsort (a, 9, 4, f);\n}", "a.c:2 uses qsort"},
           {"a.c", "#if 0\n#else\nqsort(a);\n#endif", "a.c:3 uses qsort"},
           {"a.c", "int main() { apply(a, qsort); }", "a.c:1 uses qsort"},
           {"a.c", "void qsort();\n", "a.c:1 uses qsort"},
           {"a.c", "#define S qsort\n", "a.c:1 uses qsort"},
           {"a.c", "void (*f)() = &qsort;", "a.c:1 uses qsort"},
           {"a.h", "/* a\n*/ #  include <regex.h>", "a.h:2 includes regex.h"},
           {"a.cpp", "void sort(int* a) {\n  std::sort(a, a + 9);\n}", "a.cpp:2 uses sort"},
           {"a.py", "x = 7 // 2; row.sort()", "a.py:1 uses sort"},
           {"a.py", "print(f'{eval(line)}')", "a.py:1 uses eval"},
           {"a.py", "print(list(map(eval, words)))", "a.py:1 uses eval"},
           {"a.py", "import os\nos.system('ls')", "a.py:2 uses os.system"},
           {"a.py", "import sys, numpy.linalg as la", "a.py:1 imports numpy"},
           {"a.py", "from numpy import array", "a.py:1 imports numpy"},
           {"A.java", "import static java.util.stream.IntStream.*;",
            "A.java:1 imports java.util.stream"},
           {"A.java", "class A { void sort() {\n Arrays.sort(a); } }", "A.java:2 uses sort"},
           {"a.js", "const f = require('fs');", "a.js:1 imports fs"},
           {"a.go", "import (\n  \"fmt\"\n  \"os/exec\"\n)", "a.go:1 imports os/exec"},
           {"a.rs", "use std::process::Command;", "a.rs:1 imports std::process"},
           {"a.rs", "fn f<'a>(v: &'a mut [u8]) { v.sort(); }", "a.rs:1 uses sort"}}) {
    EXPECT_EQ(uses_in(use.name, use.source), use.cited) << use.source;
  }
}

TEST(Bans, CommentsStringsAndTheStudentsOwnNamesAreNoUses) {
  for (const Use& use : std::vector<Use>{
           {"a.c", "// qsort(a)\n/* #include <regex.h> */ char* s = \"qsort(\\\" qsort(\";"},
           {"a.c", "void sort(int*);\nint main() { sort(a); }\nvoid sort(int* a) {}"},
           {"a.c", "int sort = 0; int main() { return sort + my_qsort(1) + s.eval; }"},
           {"a.c", "#include <myregex.h>\nint import, numpy;"},
           {"a.c", "int main() { int a[2] = {1, 2}, n = f(1, 2), sort; scanf(\"%d\", &sort); }"},
           {"a.c", "#if 0\n#ifdef A\n#endif\n#include <regex.h>\n#else\nint x;\n#endif"},
           {"a.py", "sort, n = 0, 1\nprint(sort)"},
           {"a.py", "def f(n, eval):\n  return [sort for n, sort in eval]"},
           {"a.cpp", "auto s = R\"(\n sort(a) )\";"},
           {"a.py", "# eval(x)\n'''\nimport numpy\n'''\nprint('eval(x)', f'{{eval}}')"},
           {"a.py", "def sort(row):\n  pass\nsort(a)\nplatform.system()\nimport numpyish"},
           {"A.java", "class A { static int[] sort(int[] a) { return A.sort(a); } }"},
           {"a.pas", "{ sort(a) } (* sort(a) *) writeln('sort(a)');"},
           {"a.js", "const s = `\n eval(x)`;"},
           {"notes.txt", "I did not use qsort()."}}) {
    EXPECT_EQ(uses_in(use.name, use.source), "") << use.source;
  }
}

TEST(Bans, AnIncludedFileIsCodeWhateverItsName) {
  const Code code =
      code_of({{"a.c", Blob("#include \"notes.txt\"")}, {"notes.txt", Blob("qsort(")}});
  EXPECT_THAT(banned_uses(code, {{"qsort"}}), ::testing::ElementsAre("notes.txt:1 uses qsort"));
}

std::string key_of(const std::string& source, const std::string& name = "a.c") {
  return similarity_key(code_of({{name, Blob(source)}, {"README.md", Blob(name)}}));
}

TEST(SimilarityKey, IgnoresOnlyCommentsSpacingAndNames) {
  const std::string original = "int main() { int sum = 0, i; for (i = 0; i < 9; i++) sum += i; }";
  const std::string key = key_of(original);
  EXPECT_NE(key, "");
  EXPECT_EQ(key_of("// mine\nint main(){int t=0,k;\r\n\tfor(k=0;k<9;k++)t+=k;/**/}", "b.c"), key);
  for (const auto& [from, to] : std::vector<std::pair<std::string, std::string>>{
           {"9", "8"}, {"+= i", "+= sum"}, {"int sum", "long sum"}, {"i < 9", "i <= 9"}}) {
    EXPECT_NE(key_of(replace_all(original, from, to)), key) << to;
  }
}

TEST(SimilarityKey, AOneLineProgramHasNone) { EXPECT_EQ(key_of("print(input())", "a.py"), ""); }

}  // namespace
}  // namespace nonet::source
