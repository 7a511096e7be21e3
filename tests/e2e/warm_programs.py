"""Programs that end in every way, for the comparison of warm and cold starts.

Each reads a number from 1 to 10, which is the right answer. Up to 4 it prints that. From 5 on it
runs the code given here, so that it does so in a warm case. Each entry is the verdict, the reason
for a cold start ("" for a warm one, None for either), and the code.
"""

NEAR = "near a limit"

C_FRAME = """#include <pthread.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/wait.h>
#include <unistd.h>
int n;
void* say(void* unused) { printf("%%d\\n", n); return unused; }
void say_last(void) { say(NULL); }
int deep(int depth) { volatile char frame[100] = {1}; return depth ? deep(depth - 1) + *frame : 0; }
int main(int count, char** words) {
  if (scanf("%%d", &n) != 1 || n < 5) return say(NULL) != NULL;
  %s
}
"""
C = {
    "status": ("RTE", "", "say(NULL); return n;"),
    "unflushed": ("WA", "", "say(NULL); _exit(0);"),
    "at-exit": ("AC", "", "atexit(say_last);"),
    "crash": ("RTE", "", "*(volatile int*)0 = 1;"),
    "abort": ("RTE", "", "abort();"),
    "raise": ("RTE", "", "pthread_kill(pthread_self(), SIGTERM);"),
    "recursion": ("AC", "", "if (deep(100000)) say(NULL);"),
    "endless-recursion": ("MLE", NEAR, "return deep(-1);"),
    "thread": ("AC", "", "pthread_t t; pthread_create(&t, 0, say, 0); pthread_exit(NULL);"),
    "child": ("AC", "", "if (fork() == 0) say(NULL); else wait(NULL);"),
    "arguments": ("WA", "", 'printf("%d %s %d", count, words[1], getpgrp() == getpid());'),
    "files": ("WA", "", 'printf("%c %d", fgetc(fopen("given", "r")), !fopen("new", "wx"));'),
    "leftovers": ("WA", "", 'volatile int junk[300], sum = 0; for (int i = 0; i < 300; ++i) '
                            'sum += !junk[i]; printf("%d", sum + 10);'),
    "time": ("TLE", NEAR, "for (;;) continue;"),
    "wall": ("TLE", NEAR, "pause();"),
    "memory": ("MLE", NEAR, "for (;;) for (volatile char* p = malloc(4000); !*p;) *p = 1;"),
    "output": ("OLE", NEAR, "for (;;) say(NULL);"),
    "scratch": ("OLE", NEAR, 'for (FILE* f = fopen("f", "w");;) fputs("0123456789", f);'),
    "processes": ("RTE", NEAR, "for (;;) if (fork() == 0) pause();"),
}

PYTHON_FRAME = """import sys
n = int(input())
if n < 5:
    print(n)
    sys.exit()
%s
"""
PYTHON = {
    "status": ("RTE", "", "print(n); exit(256 + n)"),
    "text-status": ("RTE", "", "sys.stderr = sys.stdout; sys.exit('bye')"),
    "true-status": ("RTE", "", "sys.exit(True)"),
    "exception": ("RTE", "", "print([][n])"),
    "interrupt": ("RTE", "", "raise KeyboardInterrupt"),
    "traceback": ("RTE", None, "import os; os.dup2(1, 2)\ndef f(): return 1 // 0\nf()"),
    "hook": ("RTE", "", "sys.excepthook = lambda kind, error, trace: print(trace.tb_lineno, "
                        "trace.tb_next)\nint('x')"),
    "unflushed": ("WA", "", "import os; print(n); os._exit(0)"),
    "unclosed": ("AC", "", "out = open(1, 'w'); print(n, file=out)"),
    "replaced-output": ("AC", "", "import io; print(n); sys.stdout = io.StringIO()"),
    "at-exit": ("AC", "", "import atexit; atexit.register(print, n)"),
    "destructor": ("AC", "", "class A:\n    def __del__(self): print(n)\na = A()"),
    "generator": ("AC", "", "def g():\n    try: yield\n    finally: print(n)\nx = g(); next(x)"),
    "thread": ("AC", "", "import threading; threading.Timer(0.02, print, [n]).start()"),
    "depth": ("WA", "", "def f(d):\n    try: return f(d + 1)\n    except RecursionError: return d\n"
                        "print(f(0)); sys.setrecursionlimit(5000)\n"
                        "print(f(0), sys.getrecursionlimit())"),
    "names": ("WA", "", "import os, random, collections\nprint(list(globals()), __name__, __doc__, "
                        "__spec__, sys.argv, sys.orig_argv, sys.flags, os.path.relpath(__file__), "
                        "os.path.relpath(sys.path[0]), sys.path[1:], type(__builtins__))"),
    "pickle": ("AC", "", "import pickle\nclass A: pass\npickle.loads(pickle.dumps(A())); print(n)"),
    "files": ("WA", "", "print(open('given').read(), open('new', 'x').name, sys.stdin.seekable())"),
    "frames": ("WA", "it uses _getframe", "print(sys._getframe().f_back)"),
    "time": ("TLE", NEAR, "while True: pass"),
    "memory": ("MLE", NEAR, "x = b'x' * (200 << 20)"),
}

JAVA_FRAME = """import java.io.*;
import java.math.*;
import java.util.*;
import java.util.stream.*;
public class Main {
  enum Colour { RED, GREEN }
  record Cell(int row, int column) {}
  static class Plain {}
  static int deep(int depth) { return depth == 0 ? 0 : deep(depth - 1) + 1; }
  static boolean yes() { return true; }
  public static void main(String[] words) throws Exception {
    int n = new Scanner(System.in).nextInt();
    if (n < 5) { System.out.println(n); return; }
    %s
  }
}
"""
JAVA = {
    "exit": ("RTE", "", "try { System.out.println(n); System.exit(256 + n); }"
                        'finally { System.out.println("finally"); }'),
    "trace": ("RTE", "", "System.setErr(System.out); Integer.parseInt(words[0]);"),
    "unflushed": ("WA", "", "new PrintWriter(System.out).println(n);"),
    "library": ("WA", "", """List<Plain> plain = new ArrayList<>(List.of(new Plain()));
      Plain[] array = {null};
      Set<Cell> cells = new HashSet<>(Arrays.asList(new Cell(1, n), new Cell(1, n)));
      switch (Colour.valueOf("RED")) { case RED -> System.out.print("red"); default -> {} }
      plain.sort((one, other) -> array.length);
      System.out.printf("%5.2f %s %s é%n", 1.0 / n, cells, BigInteger.TEN.pow(n) + words[0]);
      System.out.println(IntStream.range(0, n).mapToObj(String::valueOf).collect(
          Collectors.groupingBy(text -> text.matches("[0-3]"))));"""),
    "hash-order": ("WA", "hash code", "System.out.println(Set.of(new Plain()).hashCode() & 0);"),
    "recursion": ("AC", "deep stack", "if (deep(400000) > 0) System.out.println(n);"),
    "error": ("RTE", "an Error", "throw new AssertionError();"),
    "memory": ("MLE", None, "System.out.println(new long[n << 24].length);"),
    "output": ("OLE", None, 'while (yes()) System.out.println("x".repeat(9999));'),
    "time": ("TLE", None, "while (yes()) n++;"),
}


def programs():
    """By id: the file's name, its text, the verdict, and the reason for a cold start."""
    return {f"{extension}-{name}": (f"Main.{extension}", frame % code, verdict, reason)
            for extension, frame, table in [("c", C_FRAME, C), ("py", PYTHON_FRAME, PYTHON),
                                            ("java", JAVA_FRAME, JAVA)]
            for name, (verdict, reason, code) in table.items()}
