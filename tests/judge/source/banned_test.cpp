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

TEST(Bans, ANameOfTheStudentsOwnHidesTheLibrarysOnlyWhereTheLanguageSaysSo) {
  for (const Use& use : std::vector<Use>{
           {"a.py", "class A:\n  def eval(self, t):\n    return eval(t)\nA().eval(x)",
            "3 uses eval"},
           {"a.py", "class A:\n  def eval(self): pass\nprint(list(map(eval, x)))", "3 uses eval"},
           {"a.py", "def f():\n  def eval(t): pass\neval(x)", "3 uses eval"},
           {"a.py", "print(eval(x))\ndef eval(t): pass", "1 uses eval"},
           {"a.py", "def f(eval): pass\ng = eval", "2 uses eval"},
           {"a.py", "class A:\n  def f(self):\n    self.eval = eval", "3 uses eval"},
           {"a.py", "import builtins as b\ndef eval(t):\n  return b.eval(t)", "3 uses eval"},
           {"a.py", "def sort(row):\n  row.sort()", "2 uses sort"},
           {"a.py", "class A:\n  v = []\n  def sort(self):\n    self.v.sort()", "4 uses sort"},
           {"a.py", "from os import *\nclass A:\n  def system(self): system(x)",
            "3 uses os.system"},
           {"a.cpp", "struct A { void sort() {} };\nvoid f() { sort(a, b); }", "2 uses sort"},
           {"a.cpp", "struct A { void qsort() {\n ::qsort(a, 9, 4, f); } };", "2 uses qsort"},
           {"a.cpp", "namespace n { void qsort(int) {} }\nvoid f() { qsort(a); }", "2 uses qsort"},
           {"a.cpp", "void sort(V& v) {\n sort(v.begin(), v.end()); }", "2 uses sort"},
           {"a.cpp", "struct A { list<int> v; void sort() {\n v.sort(); } };", "2 uses sort"},
           {"A.java", "class A { List<Long> v; void sort() {\n v.sort(null); } }", "2 uses sort"},
           {"A.java",
            "import static java.util.Arrays.*;\nclass B { void sort() {} }\n"
            "class A { void f() { sort(a); } }",
            "3 uses sort"},
           {"a.js", "class A { static eval(t) {\n return eval(t); } }", "2 uses eval"},
           {"a.js", "function f() { function eval() {} }\neval(x)", "2 uses eval"},
           {"a.js", "function sort(a) {\n return a.sort(); }", "2 uses sort"},
           {"a.rs", "fn sort(v: &mut Vec<u8>) {\n v.sort(); }", "2 uses sort"},
           {"a.rs", "struct A { v: Vec<u8> }\nimpl A { fn sort(&mut self) { self.v.sort() } }",
            "2 uses sort"},
           {"a.go", "import \"x/lib\"\nfunc (a A) eval() {\n lib.eval() }", "3 uses eval"},
           {"a.pas",
            "type A = class procedure sort; end;\nprocedure A.sort; begin end;\nbegin sort(x) end.",
            "3 uses sort"}}) {
    EXPECT_EQ(uses_in(use.name, use.source), use.name + ":" + use.cited) << use.source;
  }
}

TEST(Bans, TheStudentsOwnMethodsAreNoUses) {
  for (const Use& use : std::vector<Use>{
           {"a.py", "class A:\n  def eval(self):\n    return self.left.eval()\nparse(x).eval()"},
           {"a.py", "class A:\n  def sort(self): pass\nb = A()\nb.sort()\nA.sort(b)\nv[0].sort()"},
           {"a.py", "def f():\n  return eval(1)\ndef eval(n):\n  return eval(n - 1)\nf(key=eval)"},
           {"a.py", "def f():\n  def sort(v): sort(v)\n  sort(a)"},
           {"a.py",
            "def f():\n  global sort\n  sort = 1\ndef g(n: int, eval=2):\n  return sort, eval"},
           {"a.py", "sort = lambda v: v\nsort(a)"},
           {"a.py", "def f(v):\n  sort = 0\n# note\n  g(v,\n1)\n  print(f'''{v}\n''', sort)"},
           {"a.c",
            "struct S { void (*sort)(); };\nvoid sort() {}\nint main() { s->sort(); sort(1); }"},
           {"a.cpp",
            "class A { void f() { sort(); }\n void sort(); };\nvoid A::sort() { sort(); }"},
           {"a.cpp",
            "struct A { void sort() {} }; struct B : A { void f() { sort(); } };\n"
            "int main() { A* a; a->sort(); }"},
           {"a.cpp",
            "namespace n { void sort(int) {} }\nusing namespace n;\nint x = sort(1), y = "
            "n::sort(2);"},
           {"a.cpp",
            "template <class T> void sort(map<T, T>& m, int n = 0) { sort(m); ::sort(m, 1); }"},
           {"a.cpp",
            "void sort(int* a, int n = 0);\nvoid sort(int* a, int n) {}\nint x = sort(a);"},
           {"A.java",
            "interface S { void sort(); }\nclass A implements S { public void sort() {}\n"
            "class B { void f(S s) { sort(); s.sort(); new A().sort(); } } }"},
           {"a.js", "class A { eval() { return this.left.eval(); } }\nnew A().eval();"},
           {"a.js", "const sort = (a) => a;\nconst o = {sort};\nsort(o.sort(1));"},
           {"a.rs", "impl A { fn sort(&self) {} }\nfn eval<T>(t: T) { a.sort(); eval(t) }"},
           {"a.go", "func (a *A) sort() {}\nfunc main() { a.sort() }"},
           {"a.pas",
            "type A = class procedure sort(n: byte); end;\n"
            "procedure A.sort(n: byte); begin sort(1) end;\nbegin b.sort(2) end."}}) {
    EXPECT_EQ(uses_in(use.name, use.source), "") << use.source;
  }
}

TEST(Bans, AFunctionInAnotherFileCountsOnlyWhereItCanBeSeen) {
  const auto uses = [](const std::string& extension, const char* other, const char* own) {
    const Code code = code_of({{"mine" + extension, Blob(other)}, {"a" + extension, Blob(own)}});
    return banned_uses(code, {{"eval"}}).size();
  };
  EXPECT_EQ(uses(".py", "def eval(t): pass", "eval(x)"), 1);
  EXPECT_EQ(uses(".py", "def eval(t): pass", "from mine import (f,\n eval)\neval(x)"), 0);
  EXPECT_EQ(uses(".py", "def eval(t): pass", "from mine import *\neval(x)"), 0);
  EXPECT_EQ(uses(".py", "def eval(t): pass", "import mine, mine as m\nmine.eval(m.eval(x))"), 0);
  EXPECT_EQ(uses(".js", "function eval(t) {}", "eval(x)"), 1);
  EXPECT_EQ(uses(".js", "function eval(t) {}", "const {eval} = require('./mine'); eval(x)"), 0);
  EXPECT_EQ(uses(".c", "static int eval(int t) {}", "int main() { eval(1); }"), 1);
  EXPECT_EQ(uses(".c", "int eval(int t) {}", "int eval(int);\nint main() { eval(1); }"), 0);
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
