"""Custom checkers, in both conventions, and the built-in comparison's tolerances."""

import json

import pytest

from harness import ECHO_C

# Accepts any two numbers whose sum is the input.
SUM_CHECKER = """import sys
wanted = int(open(sys.argv[1]).read())
words = sys.stdin.read().split()
if len(words) == 2 and int(words[0]) + int(words[1]) == wanted:
    sys.exit(42)
open(sys.argv[3] + "teammessage.txt", "w").write(f"they do not come to {wanted}")
open(sys.argv[3] + "judgemessage.txt", "w").write("for staff only")
sys.exit(43)
"""
SPLITS = "n = int(input())\nprint(n - 1, 1)\n"
ECHOES = "print(input())\n"


def with_checker(workdir, source, name="check.py", cases=None, **keys):
    workdir.write(f"problem/{name}", source)
    return workdir.problem(cases or [{"input": "7"}, {"input": "9"}], **{"checker": name, **keys})


def in_group(cases, **keys):
    return [{"name": "all", "points": 100, "cases": cases, **keys}]


@pytest.mark.parametrize("sandbox", ["namespaces", "landlock"])
def test_a_checker_accepts_any_right_answer_and_explains_a_wrong_one(workdir, sandbox):
    results = workdir.grade(with_checker(workdir, SUM_CHECKER), {
        "ada.py": SPLITS, "bo.py": "print(0, input())", "cy.py": "print(1, 1)",
        "di.py": "print(6, 1); raise SystemExit(3)"}, "--sandbox", sandbox)
    assert {name: (result["verdict"], result["score"]) for name, result in results.items()} == {
        "ada": ("AC", 100), "bo": ("AC", 100), "cy": ("WA", 0), "di": ("RTE", 0)}
    assert results["cy"]["first_failure"]["message"] == "they do not come to 7"
    feedback = workdir.nonet("run", "problem", "class/cy.py", status=1).stdout
    assert "they do not come to 7" in feedback and "for staff only" not in feedback


def test_nothing_that_a_checker_says_of_a_hidden_case_reaches_a_student(workdir):
    with_checker(workdir, SUM_CHECKER, groups=in_group([{"input": "86753"}]))
    for name, source in [("wrong.py", "print(1, 1)"), ("breaks.py", "print('a86753', 1)")]:
        for flags in ([], ["--json"]):
            shown = workdir.nonet("run", "problem", workdir.write(name, source), *flags,
                                  status=None)
            assert ("WA" if name == "wrong.py" else "JE") in shown.stdout
            assert "86753" not in shown.stdout
    assert "a86753" in shown.stderr


@pytest.mark.parametrize("body, words", [
    ("return 0;", "exited with status 0"),
    ("abort();", "crashed"),
    ("for (;;) {}", "passed its limits"),
    ("pause();", "passed its limits"),
    ('fputs("many", fopen("score.txt", "w")); return 42;', "not one number"),
    ('fputs("1.5", fopen("score_multiplier.txt", "w")); return 42;', "outside its range"),
    ('fputs("101", fopen("score.txt", "w")); return 42;', "is worth 100"),
    ("does not compile", "does not build")])
def test_a_broken_checker_is_never_a_students_zero(workdir, body, words):
    source = f"#include <stdio.h>\n#include <stdlib.h>\n#include <unistd.h>\nint main() {{{body}}}"
    problem = with_checker(workdir, source, "check.c", limits={"checker_time": "100ms"})
    result = workdir.grade(problem, {"ada.py": SPLITS}, status=3)["ada"]
    assert (result["verdict"], result["score"]) == ("JE", None)
    assert words in result["message"]


def test_a_checkers_fault_on_a_case_that_is_skipped_does_not_count(workdir):
    """The program's second and third cases are run together, before the second is known to fail."""
    problem = with_checker(workdir, "int getchar(); int main() { return getchar() - '0' + 40; }",
                           "check.c", [{"input": str(status)} for status in (2, 3, 9)])
    results = workdir.grade(problem, {"ada.c": ECHO_C}, "--fail-fast", "--jobs", 1)
    assert results["ada"]["verdict"] == "WA"
    assert workdir.grade(problem, {}, status=3)["ada"]["verdict"] == "JE"


@pytest.mark.parametrize("file, scoring, keys, score", [
    ("score_multiplier.txt", "per-case", {}, 37.5),
    ("score_multiplier.txt", "all-or-nothing", {}, 25),
    ("score.txt", "per-case", {}, 0.75),
    ("score.txt", "per-case", {"out_of": 2}, 18.75)])
def test_a_checker_gives_part_of_a_cases_points(workdir, file, scoring, keys, score):
    source = f"import sys\nopen(sys.argv[3] + '{file}', 'w').write(input())\nsys.exit(42)"
    problem = with_checker(workdir, source, checker={"program": "check.py", **keys},
                           groups=in_group([{"input": "0.5"}, {"input": "0.25"}], scoring=scoring))
    assert workdir.grade(problem, {"ada.py": ECHOES})["ada"]["score"] == score


def test_a_source_that_includes_testlib_is_called_in_its_convention(workdir):
    workdir.write("problem/testlib.h", "#include <stdio.h>\n")
    problem = with_checker(workdir, """#include "testlib.h"
        int main(int count, char **paths) {
          int input, status, answer;
          char words[99] = "";
          fscanf(fopen(paths[1], "r"), "%d", &input);
          fscanf(fopen(paths[2], "r"), "%d %98[^\\n]", &status, words);
          fscanf(fopen(paths[3], "r"), "%d", &answer);
          fputs(words, stderr);
          return count == 4 && input == 1 && answer == 2 ? status : 3;
        }""", "check.c", [{"input": "1", "expected": "2"}])
    said = {"ok": "0 ok", "wrong": "1 wrong answer too small", "form": "2 wrong output format",
            "fails": "3 FAIL", "some": "7 points 40 nearly", "none": "7 points 0",
            "part": "25 partially correct (25)", "no_part": "0 partially correct (0)"}
    results = workdir.grade(problem,
                            {f"{name}.py": f"print('{text}')"
                             for name, text in said.items()}, status=3)
    assert {name: (result["verdict"], result["score"]) for name, result in results.items()} == {
        "ok": ("AC", 100), "wrong": ("WA", 0), "form": ("WA", 0), "fails": ("JE", None),
        "some": ("AC", 40), "none": ("WA", 0), "part": ("AC", 25), "no_part": ("WA", 0)}
    assert results["wrong"]["first_failure"]["message"] == "wrong answer too small"


@pytest.mark.parametrize("sandbox", ["namespaces", "landlock"])
def test_a_checker_may_be_a_folder_with_scripts_or_a_command(workdir, sandbox):
    workdir.write("problem/built/logic.txt", SUM_CHECKER)
    workdir.write("problem/built/build", """#!/bin/sh -e
cp logic.txt check.py
echo 'exec python3 check.py "$@"' > run
chmod +x run
""")
    workdir.write("problem/check.py", SUM_CHECKER)
    for checker in ("built", ["python3", "check.py"]):
        results = workdir.grade(workdir.problem([{"input": "7"}], checker=checker),
                                {"ada.py": SPLITS, "cy.py": "print(1, 1)"}, "--sandbox", sandbox)
        assert [results[name]["verdict"] for name in ("ada", "cy")] == ["AC", "WA"]


def test_a_checker_is_given_large_files_whole(workdir):
    workdir.write("problem/big.txt", "12345\n" * 50_000)
    problem = with_checker(
        workdir,
        "import sys\nsys.exit(42 if open(sys.argv[1]).read() == open(sys.argv[2]).read() == "
        "sys.stdin.read() else 43)", cases=[{"input": "1", "expected": "1"},
                                            {"input_file": "big.txt", "expected_file": "big.txt"},
                                            {"input": "2", "expected": "2"}])
    results = workdir.grade(problem, {"ada.py": "import sys; sys.stdout.write(sys.stdin.read())",
                                      "bo.c": ECHO_C})
    assert [results[name]["cases_passed"] for name in ("ada", "bo")] == [3, 2]


def test_a_changed_checker_or_header_is_not_answered_from_the_cache(workdir):
    problem = with_checker(workdir, '#include "rule.h"\nint main(void) { return STATUS; }',
                           "check.c")
    for status, verdict in [(42, "AC"), (43, "WA")]:
        workdir.write("problem/rule.h", f"#define STATUS {status}\n")
        assert workdir.grade(problem, {"ada.py": SPLITS})["ada"]["verdict"] == verdict


def test_a_tolerance_and_letter_case_apply_and_are_part_of_the_cache_key(workdir):
    cases = [{"expected": "Area 3.14159"}]
    for keys, verdict in [({}, "WA"), ({"tolerance": "1e-2"}, "WA"),
                          ({"tolerance": "1e-2", "ignore_case": True}, "AC"),
                          ({"tolerance": {"absolute": 0.001}, "ignore_case": True}, "WA")]:
        results = workdir.grade(workdir.problem(cases, **keys), {"ada.py": "print('area 3.14')"})
        assert results["ada"]["verdict"] == verdict, keys


def test_gen_verify_and_stress_go_by_the_checker(workdir):
    workdir.write("problem/generate.py", "import json, sys\nseed = int(sys.argv[-1])\n"
                  "print(json.dumps([{'input': str(seed + n)} for n in range(3)]))")
    workdir.write("problem/solution.py", SPLITS)
    workdir.write("problem/submissions/AC/other.py", "print(0, input())")
    with_checker(workdir, SUM_CHECKER, reference="solution.py",
                 groups=in_group("cases.yaml", generator="generate.py"))
    workdir.nonet("gen", "problem")
    workdir.nonet("verify", "problem")
    workdir.nonet("stress", "problem", "problem/submissions/AC/other.py", "--for", "100ms")
    small = workdir.write("small.py", "print(0, int(input()) % 10)")
    found = workdir.nonet("stress", "problem", small, "--seed", 8, "--json", status=1).stdout
    assert json.loads(found)["case"]["message"] == "they do not come to 10"
    workdir.write("problem/solution.py", "print(1, 1)")
    assert "the checker rejects: for staff only" in workdir.nonet("verify", "problem",
                                                                  status=1).stdout
