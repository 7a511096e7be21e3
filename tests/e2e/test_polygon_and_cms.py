"""Polygon packages and CMS tasks, written here, and the formats that Nonet only recognises."""

import json
import shutil

import pytest

from contest_server import words_of

ECHOES = "print(input())\n"
SMALL = "print(int(input()) % 10)\n"
# These keep to testlib's arguments and exit statuses, without its header.
CHECKER = """import sys
sys.exit(open(sys.argv[2]).read().split() != open(sys.argv[3]).read().split())"""
INTERACTOR = ("import sys\nprint(open(sys.argv[1]).read(), end='', flush=True)\n"
              "open(sys.argv[2], 'w').write(input())")
XML = """<?xml version="1.0" encoding="utf-8"?>
<problem short-name="echo">
  <names><name language="russian" value="Эхо"/>
    <name language="english" value="Echo &amp; Co"/></names>
  <statements><statement language="english" path="statements/english/problem.tex"/></statements>
  <judging {judging}><testset name="tests">
    <time-limit>1500</time-limit><memory-limit>268435456</memory-limit>
    <input-path-pattern>tests/%02d</input-path-pattern>
    <answer-path-pattern>tests/%02d.a</answer-path-pattern>
    <tests>{tests}</tests><groups>{groups}</groups>
  </testset></judging>
  <files><executables><executable><source path="files/gen.py"/></executable></executables></files>
  <assets>
    <checker type="testlib"><source path="files/check.py"/></checker>{interactor}
    <validators><validator><source path="files/valid.py"/></validator></validators>
    <solutions>
      <solution tag="main"><source path="solutions/echo.py"/></solution>
      <solution tag="wrong-answer"><source path="solutions/small.py"/></solution>
      <solution tag="do-not-run"><source path="solutions/absent.py"/></solution>
    </solutions>
  </assets>
</problem>
"""
TWO_TESTS = '<test sample="true"/><test/>'


def write_all(workdir, folder, files):
    for name, text in files.items():
        workdir.write(f"{folder}/{name}", text)
    return workdir.folder / folder


def polygon(workdir, files=None, **parts):
    parts = {"judging": "", "tests": TWO_TESTS, "groups": "", "interactor": "", **parts}
    return write_all(workdir, "echo", {
        "problem.xml": XML.format(**parts), "files/check.py": CHECKER,
        "files/gen.py": "import sys\nprint(sys.argv[1])",
        "files/valid.py": "import sys\nassert int(input()) < (10 if 'low' in sys.argv else 100)",
        "solutions/echo.py": ECHOES, "solutions/small.py": SMALL,
        "tests/01": "1\r\n", "tests/01.a": "1\r\n", "tests/02": "20\n", "tests/02.a": "20\n",
        **(files or {})})


def verdicts(workdir, problem, status=0):
    report = json.loads(workdir.nonet("verify", problem, "--json", status=status).stdout)
    return [(one["verdict"], one["score"]) for one in report["submissions"]], report


def test_a_polygon_package_is_verified_shown_and_packed_from_its_zip(workdir):
    problem = polygon(workdir, {
        "statements/english/problem.tex": r"""\begin{problem}{Echo}{a}{b}{1 second}{256 megabytes}
Say it. \InputFile One $n$. \Example \begin{example}\exmpfile{example.01}{example.01.a}%
\end{example} \Note That is all. \end{problem}""",
        "statements/english/example.01": "7\n", "statements/english/example.01.a": "seven\n"})
    zipped = shutil.make_archive(problem, "zip", problem)
    got, report = verdicts(workdir, zipped)
    assert got == [("AC", 100), ("WA", 0)] and report["time_limit"] == 1.5
    assert "absent.py is not run" in report["notes"][0]
    workdir.nonet("statement", zipped, "--out", "page.html")
    assert words_of((workdir.folder / "page.html").read_text()).endswith(
        "Echo & Co 1.5 s · 256 MiB Say it. Input One n . "
        "Example Input 7 Output seven Note That is all.")
    workdir.nonet("pack", problem, "--as", "kattis", "--out", "converted")
    assert verdicts(workdir, "converted")[0] == [("AC", 100)]


def test_missing_tests_are_generated_and_groups_keep_their_rules(workdir):
    tests = "".join(f'<test group="{group}" points="{points}" cmd="gen {number}"/>'
                    for group, points, number in [("low", 5, 1), ("each", 10, 20), ("low", 15, 3),
                                                  ("each", 30, 4), ("last", 40, 5)])
    problem = polygon(workdir, tests=tests, groups="""
        <group name="low" points-policy="complete-group"/><group name="each"/>
        <group name="last"><dependencies><dependency group="each"/></dependencies></group>""")
    got, report = verdicts(workdir, problem)
    assert got == [("AC", 100), ("WA", 50)]
    assert [group["score"] for group in report["submissions"][1]["groups"]] == [20, 30, 0]
    workdir.write("echo/tests/01", "11\n")
    assert "tests/01: the validator rejects" in verdicts(workdir, problem, 1)[1]["faults"][0]


def test_a_polygon_interactor_leaves_its_output_for_the_checker(workdir):
    problem = polygon(workdir, {"files/talk.py": INTERACTOR},
                      interactor='<interactor><source path="files/talk.py"/></interactor>')
    assert verdicts(workdir, problem)[0] == [("AC", 100), ("WA", 0)]


@pytest.mark.parametrize("parts, words", [
    ({"tests": "<test"}, "problem.xml:10: this is not valid XML"),
    ({"tests": TWO_TESTS + "<test/>"}, "problem.xml:10: the package has neither this test's file"),
    ({"judging": 'run-count="2"'}, "problem.xml:6: Nonet can't run a Polygon problem twice"),
    ({"judging": 'input-file="../a"'}, "can't be the input"),
    ({"interactor": '<interactor><source path="../outside.py"/></interactor>'},
     "out of the package")])
def test_a_faulty_polygon_package_is_refused_with_its_place(workdir, parts, words):
    workdir.write("outside.py", "")
    assert words in workdir.nonet("verify", polygon(workdir, **parts), status=2).stderr


TASK = "name: twice\ntitle: Twice\ntime_limit: 1\nmemory_limit: 64\n"
HALF_FOR_CLOSE = """import sys
right, given = (int(open(name).read() or 0) for name in sys.argv[2:4])
print({0: 1.0, 1: 0.5}.get(abs(right - given), 0.0))
print("translate:wrong", file=sys.stderr)
"""
GRADER = """#include <stdio.h>
#include "twice.h"
int main(void) {
  int n;
#ifdef EVAL
  freopen("input.txt", "r", stdin);
  freopen("output.txt", "w", stdout);
#endif
  scanf("%d", &n);
  printf("%d\\n", twice(n));
}
"""


def test_a_cms_task_has_subtasks_a_grader_files_and_a_checker_that_gives_shares(workdir):
    problem = write_all(workdir, "twice", {
        "task.yaml": TASK, "check/checker.py": HALF_FOR_CLOSE, "gen/seven.txt": "7\n",
        "gen/GEN": "# n\n#ST: 30\n#COPY: gen/seven.txt\n2 # small\n\n# ST: 70\n50\n60\n",
        "gen/generator.py": "import sys\nprint(sys.argv[1])", "sol/twice.h": "int twice(int);",
        "sol/grader.c": GRADER, "sol/solution.c": "int twice(int n) { return 2 * n; }"})
    assert verdicts(workdir, problem)[0] == [("AC", 100)]
    results = workdir.grade(problem, {"close.c": "int twice(int n) { return 2 * n + (n > 55); }",
                                      "large.c": "int twice(int n) { return n < 5 ? 0 : 2 * n; }"})
    assert {name: (one["verdict"], one["score"]) for name, one in results.items()} == {
        "close": ("AC", 65), "large": ("WA", 70)}


@pytest.mark.parametrize("keys, score", [
    ("total_value: 60", 40),
    ("score_type: GroupMin\nscore_type_parameters: [[10, 2], [90, 1]]", 10),
    ("score_type: GroupMin\nscore_type_parameters: [[25, '000|001'], [75, '00[12]']]", 25)])
def test_a_cms_task_is_scored_as_task_yaml_says(workdir, keys, score):
    files = {f"{kind}/{kind}{number}.txt": f"{text}\n"
             for number, text in enumerate([1, 2, 30]) for kind in ("input", "output")}
    problem = write_all(workdir, "echo", {
        "task.yaml": f"{TASK}n_input: 3\ninfile: ''\noutfile: ''\n{keys}", **files})
    assert workdir.grade(problem, {"small.py": SMALL})["small"]["score"] == score
    workdir.write("echo/task.yaml", f"{TASK}n_input: 3")
    assert "it wrote nothing to output.txt" in workdir.nonet("run", problem, "class/small.py",
                                                             status=1).stdout


def test_a_problem_of_ours_may_have_a_cms_checker_also_as_a_kattis_package(workdir):
    workdir.write("problem/check.py", HALF_FOR_CLOSE)
    problem = workdir.problem([{"input": 5, "expected": 5}],
                              checker={"program": "check.py", "convention": "cms"})
    files = {"near.py": "print(6)", "far.py": "print(9)"}
    results = workdir.grade(problem, files)
    assert (results["near"]["score"], results["far"]["score"]) == (50, 0)
    assert results["far"]["first_failure"]["message"] == "The output is wrong."
    workdir.nonet("pack", problem, "--as", "kattis", "--out", "package")
    workdir.nonet("run", "package", "class/near.py")
    workdir.nonet("run", "package", "class/far.py", status=1)
    workdir.write("problem/check.py", "print('right')")
    assert workdir.grade(problem, {}, status=3)["near"]["verdict"] == "JE"


@pytest.mark.parametrize("files, words", [
    ({"task.yaml": TASK + "n_input: 1", "check/manager.cpp": ""}, "a Communication task"),
    ({"task.yaml": TASK + "output_only: true"}, "an output-only task"),
    ({"task.yaml": TASK + "n_input: 1"}, "case 0 lacks its input"),
    ({"task.yaml": TASK, "gen/GEN": "1\n#ST: many\n"}, "GEN:2: write a line such as"),
    ({"init.yml": "archive: a.zip"},
     "a DMOJ problem, which Nonet does not read as a problem; write"),
    ({"contest.xml": "<contest/>"}, "name one of the folders in problems/")])
def test_what_nonet_does_not_read_is_named(workdir, files, words):
    assert words in workdir.nonet("verify", write_all(workdir, "task", files), status=2).stderr
