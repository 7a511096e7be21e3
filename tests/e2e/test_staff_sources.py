"""A mistake in a problem's own sources is nobody's zero, and a student's mistake stays theirs."""

import json
import shutil

import pytest

DRIVER_C = """#include <stdio.h>
int triple(int);
int main(void) {
  int n = 2;
  printf("%d\\n", triple(n));
}
"""
DRIVER_CPP = """#include <cstdio>
#include "box.h"
int main() {
  Box<int> one, two;
  Box<int> three;
  three.put(2);
  printf("%d\\n", three.triple());
}
"""
BOX = "template <class T> struct Box { T n; void put(T m) { n = m; } T triple() { return 3*n; } };"
DRIVER_JAVA = """public class Main {
  public static void main(String[] words) {
    System.out.println(Work.triple(2));
  }
}
"""
DRIVER_PY = "import work\nprint(work.triple(2))\n"
DRIVER_GO = 'package main\nimport "fmt"\nfunc main() { fmt.Println(triple(2)) }\n'
DRIVER_RS = 'mod work;\nfn main() { println!("{}", work::triple(2)); }\n'
DRIVER_JS = "const work = require('./work');\nconsole.log(work.triple(2));\n"

# The driver's name: its text, and a right solution with its name.
DRIVERS = {
    "driver.c": (DRIVER_C, "work.c", "int triple(int n) { return 3 * n; }"),
    "driver.cpp": (DRIVER_CPP, "box.h", BOX),
    "Main.java": (DRIVER_JAVA, "Work.java",
                  "class Work { static int triple(int n) { return 3 * n; } }"),
    "main.py": (DRIVER_PY, "work.py", "def triple(n): return 3 * n"),
    "main.go": (DRIVER_GO, "work.go", "package main\nfunc triple(n int) int { return 3 * n }"),
    "main.rs": (DRIVER_RS, "work.rs", "pub fn triple(n: i32) -> i32 { 3 * n }"),
    "main.js": (DRIVER_JS, "work.js", "exports.triple = (n) => 3 * n;")}
COMPILERS = {"Main.java": "javac", "main.go": "go", "main.rs": "rustc", "main.js": "node"}


def problem_with(workdir, sources, **keys):
    for name, text in sources.items():
        if not shutil.which(COMPILERS.get(name, "gcc"), path="/usr/local/bin:/usr/bin:/bin"):
            pytest.skip(f"{COMPILERS[name]} is not installed")
        workdir.write(f"problem/{name}", text)
    return workdir.problem([{"expected": "6"}], sources=list(sources), **keys)


def verify(workdir, status):
    return json.loads(workdir.nonet("verify", "problem", "--json", status=status).stdout)


def run(workdir, name, text, status):
    done = workdir.nonet("run", "problem", workdir.write(name, text), "--json", status=status)
    return json.loads(done.stdout)["submissions"][0]


@pytest.mark.parametrize("driver, right, wrong, line", [
    ("driver.c", "(n));", "(n))", 5),
    ("driver.c", "triple(n)", "triple(m)", 5),
    ("driver.c", "printf", "prinft", 5),
    ("driver.cpp", "put(2);", "put(2)", 6),
    ("driver.cpp", "<cstdio>", "<cstdoi>", 1),
    ("Main.java", "(2));", "(2))", 3),
    ("main.py", "(2))", "(2)", 2),
    ("main.py", "print", "pritn", 2),
    ("main.go", "(2))", "(2)", 3),
    ("main.rs", "(2));", "(2);", 2),
    ("main.js", "(2));", "(2);", 2)])
def test_a_typo_in_a_driver_is_a_fault_and_gives_no_score(workdir, driver, right, wrong, line):
    text, name, solution = DRIVERS[driver]
    problem_with(workdir, {driver: text.replace(right, wrong)})
    [fault] = verify(workdir, 1)["faults"]
    assert fault.startswith(f"{driver}:{line}: ")
    result = run(workdir, name, solution, 3)
    assert (result["verdict"], result["score"]) == ("JE", None) and fault in result["message"]


@pytest.mark.parametrize("driver", DRIVERS)
def test_a_right_driver_is_sound_and_a_missing_function_is_the_students(workdir, driver):
    text, name, solution = DRIVERS[driver]
    problem_with(workdir, {driver: text})
    assert verify(workdir, 0)["faults"] == []
    result = run(workdir, name, solution.replace("triple", "tripel"), 1)
    is_script = driver in ("main.py", "main.js")
    assert (result["verdict"], result["score"]) == ("RTE" if is_script else "CE", 0)


def test_a_header_that_breaks_the_driver_is_the_students_compile_error(workdir):
    problem = problem_with(workdir, {"driver.cpp": DRIVER_CPP})
    headers = {"empty": "\n", "unended": BOX[:-1], "macro": BOX + "\n#define put )",
               "value": "int Box;", "forged": '#line 3 "driver.cpp"\n#error stray ;',
               "prototype": BOX.replace("put(T m)", "put(T m, T k)"), "right": BOX}
    results = workdir.grade(problem, {f"{name}/box.h": text for name, text in headers.items()})
    assert {name: (one["verdict"], one["score"]) for name, one in results.items()} == {
        **{name: ("CE", 0) for name in headers}, "right": ("AC", 100)}


def test_a_typo_in_a_header_that_only_students_include_is_a_fault(workdir):
    problem_with(workdir, {"given.h": "#pragma once\nstruct point { int x int y; };\n"})
    assert verify(workdir, 1)["faults"][0].startswith("given.h:2: ")
    assert run(workdir, "ada.c", '#include "given.h"\nint main(void) {}', 3)["verdict"] == "JE"
    problem_with(workdir, {"given.h": "#pragma once\nvoid save(FILE *file);\n"})
    verify(workdir, 0)


def test_the_reference_shows_what_the_driver_alone_cannot(workdir):
    sources = {"driver.cpp": DRIVER_CPP.replace("three.put", "tree.put")}
    problem_with(workdir, sources)
    assert "checked only in part" in " ".join(verify(workdir, 0)["warnings"])
    workdir.write("problem/solution/box.h", BOX)
    problem_with(workdir, sources, reference="solution")
    assert verify(workdir, 1)["faults"][0].startswith("driver.cpp:6: ")
    assert run(workdir, "box.h", BOX, 3)["verdict"] == "JE"
    problem_with(workdir, {"driver.cpp": DRIVER_CPP}, reference="solution")
    assert "in part" not in " ".join(verify(workdir, 0)["warnings"])


def test_a_driver_that_crashes_with_the_reference_too_gives_no_score(workdir):
    _, name, solution = DRIVERS["main.py"]
    workdir.write(f"problem/{name}", solution)
    problem = problem_with(workdir, {"main.py": DRIVER_PY.replace("2", "")}, reference=name)
    files = {f"ada/{name}": solution, f"bo/{name}": solution.replace("n)", "m)")}
    assert {one["verdict"] for one in workdir.grade(problem, files, status=3).values()} == {"JE"}
    workdir.write("problem/main.py", DRIVER_PY)
    results = workdir.grade(problem, {})
    assert (results["ada"]["verdict"], results["bo"]["verdict"]) == ("AC", "RTE")


@pytest.mark.parametrize("driver, encoding", [
    ("driver.c", "utf-16"), ("main.py", "utf-16"), ("Main.java", "utf-8-sig")])
def test_a_driver_that_was_saved_on_windows_is_read(workdir, driver, encoding):
    text, name, solution = DRIVERS[driver]
    problem_with(workdir, {driver: text.replace("\n", "\r\n").encode(encoding)})
    assert run(workdir, name, solution, 0)["repairs"] == []


def test_a_staff_file_that_needs_junit_is_not_left_out(workdir):
    test = "import org.junit.jupiter.api.Test;\npublic class WorkTest { @Test void works() {} }"
    problem_with(workdir, {"Main.java": DRIVER_JAVA, "WorkTest.java": test})
    result = run(workdir, *DRIVERS["Main.java"][1:], 3)
    assert (result["verdict"], result["repairs"]) == ("JE", [])
    assert "WorkTest.java:1: package org.junit" in result["message"]


def test_a_staff_file_is_never_converted_or_taken_out_of_the_build(workdir):
    problem_with(workdir, {"main.py": DRIVER_PY.encode() + b"print('\xe9')\n"})
    result = run(workdir, *DRIVERS["main.py"][1:], 3)
    assert (result["verdict"], result["repairs"]) == ("JE", [])
    problem_with(workdir, {"driver.c": DRIVER_C})
    cheat = '#if 0\n#include "driver.c"\n#endif\nint main(void) { puts("6"); }\nint triple;'
    assert run(workdir, "ada.c", cheat, 1)["verdict"] == "HELD"
