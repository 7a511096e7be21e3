"""A failing student is shown a small input and a line, and the grade does not wait for them."""

import json
import signal
from pathlib import Path

import pytest
import yaml

from harness import Workdir, codes, until
from largest import C, CPP, JAVA, PYTHON, SKIPS_THE_LAST, write_largest

HIDDEN = ["1\n-1000", "2\n-7 -3", "5\n4 9 2 10 800", "4\n70 -8 31 5"]
CASES = [{"input": text} for text in HIDDEN]
NEVER_SET = C.replace("best, next;", "best, next, extra;").replace(
    "best = next;", "best = next + extra;")
CLASS = {
    "right.c": C,
    "last.c": SKIPS_THE_LAST,
    "last-too.cpp": CPP.replace("i < n", "i < n - 1"),
    "smallest.py": PYTHON.replace("> best", "< best"),
    "java/Main.java": JAVA.replace("max", "min"),
    "endless.py": PYTHON.replace("for i in range(1, n):", "i = 1\nwhile i < n:"),
    "never-set.c": NEVER_SET.replace("  for (", "  if (n > 99) extra = 5000;\n  for ("),
    "assigns.c": C.replace("if (next > best)", "if (next = best)"),
    # One edit makes it pass the four cases, and none makes it right.
    "guesses.py": "n = int(input())\nprint({1: -1000, 2: -3, 5: 800, 4: 71}.get(n, 0))\n",
    "wording.py": PYTHON.replace("print(best)", 'print("max " + str(best))'),
}


@pytest.fixture(scope="module")
def graded(tmp_path_factory):
    workdir = Workdir(tmp_path_factory.mktemp("hints"))
    workdir.grade(write_largest(workdir, CASES, limits={"time": "300ms"}, time_factors={"java": 5}),
                  CLASS)
    return workdir


def finding(result, code):
    return next((one for one in result["findings"] if one["code"] == code), None)


def test_each_failing_program_gets_a_small_input_that_is_no_hidden_case(graded):
    results = graded.results()
    assert results.pop("right")["findings"] == []
    for name, result in results.items():
        example = finding(result, "failing-input")["counterexample"]
        count, *numbers = map(int, example["input"].split())
        assert count == len(numbers) <= 2 and example["input"].strip() not in HIDDEN, name
        assert example["expected"] == f"{max(numbers)}\n" != example["output"], name


@pytest.mark.parametrize("name, file, line, edit", [
    ("last", "last.c", 5, "i <= n - 1"), ("last-too", "last-too.cpp", 5, "i <= n - 1"),
    ("smallest", "smallest.py", 5, "> best"), ("java", "Main.java", 7, "Math.max"),
    ("wording", "wording.py", 7, 'print("" + str(best))')])
def test_the_student_sees_the_line_and_staff_see_the_edit(graded, name, file, line, edit):
    suspect = finding(graded.results()[name], "suspect-line")
    assert (suspect["file"], suspect["line"]) == (file, line) and edit in suspect["edit"]
    assert edit in " ".join(graded.nonet("show", "results", name).stdout.split())
    page = graded.folder / f"results/report/students/{name}.html"
    assert "The fix, for staff" in page.read_text()
    for page in (graded.folder / "results/feedback").glob(f"{name}.*"):
        assert f"{file}:{line}" in page.read_text() and "Change line" not in page.read_text()


def test_an_edit_that_only_fits_the_cases_is_no_finding(graded):
    assert codes(graded.results()["guesses"]) == ["failing-input"]
    fitted = graded.write("fitted.py", CLASS["guesses.py"].replace("71", "70"))
    graded.nonet("run", "problem", fitted)


def test_a_variable_with_no_value_and_a_warning_are_named(graded):
    results = graded.results()
    unset = results["never-set"]["findings"][0]
    assert unset["code"] == "uninitialised" and "`extra`" in unset["message"]
    warning = finding(results["assigns"], "warning")
    assert warning["line"] == 7 and "To compare, write ==" in warning["message"]
    assert [name for name in results if finding(results[name], "uninitialised")] == ["never-set"]


def test_the_class_is_grouped_by_the_cases_that_it_fails(graded):
    bugs = json.loads((graded.folder / "results/results.json").read_text())["bugs"]
    [same] = [bug for bug in bugs if "last" in bug["ids"]]
    assert "last-too" in same["ids"] and "smallest" not in same["ids"]
    assert "secret/2 and secret/3" in same["summary"] and same["input"].startswith("2\n")
    assert "The smallest failing input" in (graded.folder / "results/report/index.html").read_text()


def test_findings_are_cached_and_are_the_same_without_the_cache(graded):
    graded.write("few/last.c", CLASS["last.c"])
    graded.write("few/smallest.py", CLASS["smallest.py"])
    cached = graded.nonet("grade", "problem", "few", "--out", "cached", "--verbose")
    fresh = graded.nonet("grade", "problem", "few", "--out", "fresh", "--verbose", "--no-cache",
                         "--jobs", "1")
    assert "compiling" in fresh.stderr and "compiling" not in cached.stderr
    for out in ["cached", "fresh"]:
        for name, result in graded.results(out).items():
            assert result["findings"] == graded.results()[name]["findings"]


@pytest.mark.parametrize("keys, expected", [
    ({"hints": "none"}, []), ({"counterexamples": False}, ["suspect-line"]),
    ({"hints": "fix"}, ["failing-input", "suspect-line"])])
def test_the_problem_says_how_much_is_told(workdir, keys, expected):
    problem = write_largest(workdir, CASES, **keys)
    result = workdir.grade(problem, {"last.c": SKIPS_THE_LAST})["last"]
    assert codes(result) == expected
    shown = (workdir.folder / "results/feedback/last.txt").read_text()
    assert ("Change line 5" in " ".join(shown.split())) == (keys.get("hints") == "fix")


def test_a_hidden_case_is_shown_only_if_little_is_left_of_it(workdir):
    problem = write_largest(workdir, [{"input": "2\n617 -433"},
                                      {"input": "9\n1 2 3 4 5 6 739 8 9"}])
    results = workdir.grade(problem, {
        "pair.py": PYTHON.replace("print(best)", "print(best + (numbers[:2] == [617, -433]))"),
        "one.py": PYTHON.replace("print(best)", "print(best + (739 in numbers))")})
    assert finding(results["pair"], "failing-input") is None
    assert finding(results["one"], "failing-input")["counterexample"]["input"] == "1\n739\n"


def test_grades_are_written_before_any_hint_and_a_later_run_adds_the_hints(workdir):
    gate = workdir.folder / "gate"
    workdir.write("problem/valid.py", f"import os, time\nwhile not os.path.exists({str(gate)!r}):\n"
                                      f"    time.sleep(0.01)\n")
    problem = write_largest(workdir, CASES, validator=["python3", "valid.py"])
    workdir.write("class/assigns.c", CLASS["assigns.c"])
    workdir.write("class/right.c", C)
    with workdir.start("grade", problem, "class") as process:
        until((workdir.folder / "results/feedback/right.txt").exists)
        process.send_signal(signal.SIGINT)
        process.communicate()
    assert {name: (result["score"], codes(result))
            for name, result in workdir.results().items()} == {
        "assigns": (0, []), "right": (100, [])}
    workdir.nonet("review", "results", status=None)
    workdir.write("problem/valid.py", "raise SystemExit(1)")
    assert codes(workdir.grade(problem, {})["assigns"]) == ["warning"]


CHECKERS = Path(__file__).parent / "wrong_checkers"
# The code that names the cause, and the text of the line that the student is shown.
SUDOKU_BUGS = {
    "cubes": ("weak-total", None), "or": ("joined-by-or", "rows() || cols()"),
    "space": ("missed-digit", ">= 9"), "squares_break": ("weak-squares", None),
    "reads_chars": ("always-no", 'scanf("%c"'), "reads_count": ("always-no", "int n; scanf"),
    "box_no_times3": ("always-no", "i / 3 + j / 3"), "aliased_rows": ("always-no", "[[0] * 9] * 9"),
    "counter": ("uninitialised", "errors"), "Main": ("always-yes", "g[a] == g[b]")}


def test_each_wrong_sudoku_checker_is_led_to_its_own_bug(workdir):
    files = {path.name: path.read_text() for path in CHECKERS.iterdir() if path.stem in SUDOKU_BUGS}
    results = workdir.grade("sudoku-checker", files, "--groups", "rows,columns,boxes,duplicates")
    for name, (code, text) in SUDOKU_BUGS.items():
        assert code in codes(results[name]), name
        lines = [one["message"] for one in results[name]["findings"] if "line" in one]
        assert any(text in line for line in lines) if text else lines == [], name


def test_a_teachers_own_version_of_the_sudoku_checker_needs_only_a_configuration(workdir):
    workdir.nonet("init", "mine", "--from", "sudoku-checker")
    workdir.write("mine/variant.json", json.dumps({
        "valid": "SIM", "invalid": "NAO", "separator": "", "grids": "counted",
        "output": "Instancia {number}\n{answer}\n\n"}))
    workdir.nonet("gen", "mine")
    sample = yaml.safe_load((workdir.folder / "mine/cases/samples.yaml").read_text())[1]
    assert sample["expected"] == "Instancia 1\nSIM\n\nInstancia 2\nNAO\n\n"
    assert sample["input"].startswith("2\n") and " " not in sample["input"]
    forgets = (CHECKERS / "not_reset.c").read_text().replace('"%d", &g', '"%1d", &g')
    right = forgets.replace("        if (!rows()", "        ok = 1;\n        if (!rows()")
    results = workdir.grade("mine", {"forgets.c": forgets, "right.c": right,
                                     "no-boxes.c": right.replace(" || !boxes()", "")},
                            "--hints", "none")
    assert {name: (result["score"], codes(result)) for name, result in results.items()} == {
        "right": (100, []), "forgets": (80, ["several-grids"]),
        "no-boxes": (40, ["boxes-unchecked"])}
    for name in ["forgets", "no-boxes"]:
        example = results[name]["findings"][0]["counterexample"]
        assert "Instancia 1" in example["expected"] != example["output"]
