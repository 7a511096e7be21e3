"""`input`, `nonet harden`, and what `verify` says of weak cases."""

import json
import shutil

import pytest
import yaml

from largest import (C, CPP, JAVA, PYTHON, SKIPS_THE_LAST, STARTS_AT_ZERO, WEAK_CASES,
                     write_largest)

CLASS = {"right.c": C, "zero.py": STARTS_AT_ZERO, "last.c": SKIPS_THE_LAST, "fails.py": "print(1)"}
VALIDATOR = """#include <stdio.h>
int main(void) {
  int n, a;
  if (scanf("%d", &n) != 1 || n < 1 || n > 50 || getchar() != '\\n') return 1;
  while (n--)
    if (scanf("%d", &a) != 1 || a < -1000 || a > 1000 || getchar() != (n ? ' ' : '\\n')) return 1;
  return getchar() == EOF ? VALID : 1;
}
"""


def harden(workdir, files, *flags, status=1, problem="problem"):
    for name, text in files.items():
        workdir.write(f"class/{name}", text)
    sources = ["class"] if files else []
    done = workdir.nonet("harden", problem, *sources, "--for", "2s", "--json", *flags,
                         status=status)
    return json.loads(done.stdout)


def snapshot(folder):
    return {path: path.read_bytes() for path in folder.rglob("*") if path.is_file()}


def numbers_in(text):
    count, *numbers = map(int, text.split())
    assert count == len(numbers) and all(abs(number) <= 1000 for number in numbers)
    return numbers


def test_gen_writes_as_many_valid_cases_as_a_group_asks_for(workdir):
    problem = write_largest(workdir, groups=[
        {"name": "any", "generate": 15, "cases": "cases/any.yaml"},
        {"name": "low", "generate": 9, "bounds": {"a": "-9..-1"}, "cases": "cases/low.yaml"}])
    workdir.nonet("gen", problem)
    written = snapshot(problem)
    cases, low = (yaml.safe_load(written[problem / f"cases/{name}.yaml"])
                  for name in ["any", "low"])
    assert (len(cases), len(low), len({case["input"] for case in cases + low})) == (15, 9, 24)
    assert all(int(case["expected"]) == max(numbers_in(case["input"])) for case in cases + low)
    assert max(int(case["expected"]) for case in low) < 0
    workdir.nonet("gen", problem)
    assert snapshot(problem) == written
    workdir.nonet("stress", problem, workdir.write("zero.py", STARTS_AT_ZERO), status=1)
    workdir.write("problem/cases/low.yaml", '- {name: high, input: "1\\n5"}')
    assert ('low.yaml:1: the case "high" does not fit "input": line 2: a is 5, and must be from -9'
            in workdir.nonet("verify", problem, status=1).stdout)


def test_it_exposes_wrong_programs_with_one_small_input_and_saves_it_only_if_asked(workdir):
    problem = write_largest(workdir)
    before = snapshot(problem)
    found = harden(workdir, CLASS)
    assert (found["accepted"], found["exposed"]) == (3, ["last", "zero"])
    assert found["cases"] == len(found["inputs"]) <= 3
    assert all(len(numbers_in(one["input"])) <= 3 for one in found["inputs"])
    mutants = found["mutants"]
    assert mutants["caught_before"] < mutants["caught_after"]
    assert mutants["caught_after"] + len(mutants["survivors"]) == mutants["total"]
    assert {"file": "solution.c", "line": 7,
            "edit": "`if (next > best) best` becomes `if (next >= best) best`"
            } in mutants["survivors"]
    assert snapshot(problem) == before

    workdir.nonet("grade", problem, "class")
    shown = workdir.nonet("harden", problem, "results", "--for", "2s", "--save", "more", status=1)
    assert "2 of 3 accepted programs are wrong: last, zero." in shown.stdout
    verdicts = {name: result["verdict"] for name, result in workdir.grade(problem, {}).items()}
    assert verdicts == {"right": "AC", "zero": "WA", "last": "WA", "fails": "WA"}
    again = harden(workdir, CLASS, status=0)
    assert (again["cases"], again["mutants"]["caught_before"]) == (0, mutants["caught_after"])


@pytest.mark.parametrize("reference, loop_line", [
    (("solution.cpp", CPP), 5), (("solution.py", PYTHON), 4), (("Main.java", JAVA), 6)])
def test_a_reference_in_each_language_is_mutated(workdir, reference, loop_line):
    write_largest(workdir, reference=reference)
    mutants = harden(workdir, {})["mutants"]
    assert mutants["total"] >= 10
    assert loop_line in [mutant["line"] for mutant in mutants["newly_caught"]]


def test_an_input_on_which_the_reference_has_undefined_behaviour_is_never_proposed(workdir):
    overflows = C.replace("  printf", "  volatile int unused = best - 2147483647 - 1;\n  printf")
    write_largest(workdir, reference=("solution.c", overflows))
    found = harden(workdir, CLASS)
    assert found["exposed"] == ["last"]
    assert min(int(one["expected"]) for one in found["inputs"]) >= 0
    assert max(numbers_in(found["reference_fails_on"])) < 0


def test_a_class_that_agrees_against_the_reference_is_believed(workdir):
    write_largest(workdir, reference=("solution.py", STARTS_AT_ZERO))
    right = {f"s{n}.c": f"{C}// {n}\n" for n in range(3)}
    found = harden(workdir, right, status=None)
    assert found["exposed"] == [] and "the reference may be wrong" in found["warnings"][0]
    assert (found["disputed"]["expected"], found["disputed"]["agreeing"]) == ("0\n", 3)
    assert all(max(numbers_in(one["input"])) >= 0 for one in found["inputs"])
    assert harden(workdir, right, "--trust-reference")["exposed"] == ["s0", "s1", "s2"]


def test_it_refuses_if_it_cannot_tell_a_valid_input(workdir):
    problem = write_largest(workdir, input=None)
    assert 'add "input" or a "validator"' in workdir.nonet("harden", problem, status=2).stderr
    write_largest(workdir, groups=[{"name": "a", "cases": WEAK_CASES},
                                   {"name": "b", "cases": WEAK_CASES, "advisory": True}])
    assert "advisory" in workdir.nonet("harden", problem, "--save", "b", status=2).stderr


def test_it_uses_a_problems_own_generator_and_checker(workdir):
    workdir.write("problem/generate.c", """#include <stdio.h>
#include <stdlib.h>
int main(int count, char** words) {
  srand(atoi(words[2]));
  printf("- input: \\"3\\\\n%d %d %d\\"\\n", rand() % 9, rand() % 9, rand() % 9);
}""")
    workdir.write("problem/check.c", """#include <stdio.h>
int main(int count, char** words) {
  int given, right;
  fscanf(fopen(words[2], "r"), "%d", &right);
  return scanf("%*[^-0-9]") * 0 + scanf("%d", &given) == 1 && given == right ? 42 : 43;
}""")
    workdir.write("problem/cases.yaml", yaml.safe_dump(WEAK_CASES))
    write_largest(workdir, input=None, checker="check.c", groups=[
        {"name": "random", "cases": "cases.yaml", "generator": "generate.c"}])
    found = harden(workdir, {"wordy.c": C.replace('"%d\\n"', '"It is %d\\n"'),
                             "last.c": SKIPS_THE_LAST})
    assert (found["accepted"], found["exposed"]) == (2, ["last"])
    assert "only the generators' own inputs" in found["notes"][0]


def test_it_adds_cases_to_a_kattis_package(workdir):
    for name, text in {"problem.yaml": "name: Largest\nlimits: {time_limit: 1}",
                       "input_validators/valid.c": VALIDATOR.replace("VALID", "42"),
                       "data/secret/1.in": "3\n4 9 2\n", "data/secret/1.ans": "9\n",
                       "submissions/accepted/right.c": C,
                       "submissions/accepted/zero.py": STARTS_AT_ZERO}.items():
        workdir.write(f"problem/{name}", text)
    assert harden(workdir, {}, "--save", "secret")["exposed"] == ["accepted/zero.py"]
    assert (workdir.folder / "problem/data/secret/harden-1.ans").exists()
    faults = json.loads(workdir.nonet("verify", "problem", "--json", status=1).stdout)["faults"]
    assert len(faults) == 1 and "zero.py" in faults[0]


def test_verify_says_how_weak_cases_are_until_a_wrong_program_tests_them(workdir):
    problem = write_largest(workdir)
    shown = " ".join(workdir.nonet("verify", problem).stdout.split())
    assert "is sound" not in shown and "no wrong program has tested its cases" in shown
    report = json.loads(workdir.nonet("verify", problem, "--json").stdout)
    assert not report["tested"] and 0 < report["mutants"]["caught"] < report["mutants"]["total"]
    assert f"the cases catch {report['mutants']['caught']}." in shown
    workdir.write("problem/submissions/WA/one.py", "print(1)")
    assert workdir.nonet("verify", problem).stdout.endswith("problem is sound.\n")


@pytest.mark.parametrize("files, keys, warning", [
    ({"check.py": "print(0.0)"}, {"checker": {"program": "check.py", "convention": "testlib"}},
     "the checker accepts nonsense"),
    ({"check.py": "import sys\nsys.exit(42 + (open(sys.argv[2]).read() != sys.stdin.read()))"},
     {"checker": "check.py"}, "with a space at the end of its last line"),
    ({"any.py": ""}, {"validator": "any.py"}, "the input validator accepts nonsense"),
    ({}, {"cases": [{"input": 4, "expected": 4}] * 2}, "the same input as another of its group")])
def test_verify_warns_of_a_check_that_tests_nothing_or_too_much(workdir, files, keys, warning):
    for name, text in files.items():
        workdir.write(f"problem/{name}", text)
    report = json.loads(workdir.nonet("verify", workdir.problem(**keys), "--json").stdout)
    assert len([one for one in report["warnings"] if warning in one]) == 1
    assert len([one for one in report["warnings"] if "nonsense" in one or "same input" in one
                or "white space" in one]) == 1


def test_an_answer_over_the_output_limit_is_a_fault_and_no_students_zero(workdir):
    problem = workdir.problem([{"input": 1, "expected": "x" * 5000}], limits={"output": "4KiB"})
    assert "raise limits.output" in workdir.nonet("verify", problem, status=1).stdout
    result = workdir.grade(problem, {"ada.py": "print('x' * 5000)"}, status=3)["ada"]
    assert (result["verdict"], result["score"]) == ("JE", None)


def test_init_copies_a_problem_under_a_new_id(workdir):
    original = write_largest(workdir, id="week3")
    workdir.nonet("init", "copy", "--from", original)
    old, new = (yaml.safe_load((folder / "problem.yaml").read_text())
                for folder in [original, workdir.folder / "copy"])
    assert new.pop("id").startswith("copy-") and old.pop("id") == "week3" and new == old
    shutil.rmtree(original)
    workdir.nonet("run", "copy", "copy/solution.c")
