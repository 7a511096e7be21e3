"""Findings name a program's mistake, and change no score."""

import json
import shutil
import subprocess
from xml.etree import ElementTree

import pytest
import yaml

from harness import BIN, SUDOKU, codes, echo_cases

NO_BOXES = SUDOKU / "submissions/WA/no_boxes.c"
WRONG_ABOVE_ONE = "print(min(1, int(input())))"


def explaining(workdir, source, **keys):
    workdir.write("problem/explain.py", source)
    groups = [{"name": "hidden", "scoring": "per-case", "cases": echo_cases(2)}]
    return workdir.problem(groups=groups, explainer="explain.py", **keys)


def offering(*inputs):
    candidates = [{"input": f"{n}\n", "expected": f"{n}\n"} for n in inputs]
    reply = {"findings": [{"code": "capped", "message": "Capped.", "counterexamples": candidates}]}
    return f"print({json.dumps(reply)!r})"


def test_undefined_behaviour_is_reported_with_its_line(workdir):
    results = workdir.grade(workdir.problem(), {
        "array/main.c": "int get(int);\nint main(void) { return get(3) * 0; }",
        "array/lib/get.c": "int cells[3];\nint get(int at) {\n  return cells[at];\n}",
        "heap.cpp": "int main() {\n  int* row = new int[9];\n  row[9] = 1;\n}",
        "merely wrong.c": "int main(void) { return 0; }"})
    assert {name: (result["verdict"], codes(result)) for name, result in results.items()} == {
        "array": ("WA", ["undefined-behaviour"]), "heap": ("WA", ["undefined-behaviour"]),
        "merely wrong": ("WA", [])}
    assert results["array"]["findings"][0]["message"].startswith(
        "At lib/get.c:3 (`return cells[at];`), an array index is out of range.")
    assert results["heap"]["findings"][0]["message"].startswith("At heap.cpp:3 (`row[9] = 1;`)")


def test_an_answer_that_changes_on_a_rerun_is_flaky(workdir):
    results = workdir.grade(workdir.problem(), {
        "dice.py": "import random\nprint(random.getrandbits(99))", "steady.py": WRONG_ABOVE_ONE})
    assert (codes(results["dice"]), codes(results["steady"])) == (["flaky"], [])


def test_a_sudoku_counterexample_is_real_drawn_and_not_a_hidden_case(workdir):
    workdir.nonet("grade", "sudoku-checker", NO_BOXES, "--groups", "rows,columns,boxes")
    [finding] = workdir.results()["no_boxes"]["findings"]
    example = finding["counterexample"]
    assert (finding["code"], example["output"]) == ("boxes-unchecked", "YES\n")
    truth = subprocess.run([BIN / "nonet-sudoku", "check"], input=example["input"], text=True,
                           capture_output=True)
    assert truth.stdout == example["expected"] == "NO\n"
    hidden = " ".join(" ".join(path.read_text() for path in SUDOKU.glob("cases/*")).split())
    assert hidden.count("input:") > 1248 and " ".join(example["input"].split()) not in hidden

    picture = workdir.folder / "results/counterexamples/no_boxes.boxes-unchecked.svg"
    assert ElementTree.parse(picture).getroot().tag == "{http://www.w3.org/2000/svg}svg"
    shown = workdir.nonet("run", "sudoku-checker", NO_BOXES, "--groups", "boxes", status=1).stdout
    assert "never checks the boxes" in shown and "+---------+" in shown and "]" in shown

    shutil.copytree(SUDOKU, workdir.folder / "secret", ignore=shutil.ignore_patterns("submissions"))
    problem = yaml.safe_load((SUDOKU / "problem.yaml").read_text())
    workdir.write("secret/problem.yaml", yaml.safe_dump({**problem, "counterexamples": False}))
    workdir.nonet("grade", "secret", NO_BOXES, "--groups", "rows,columns,boxes")
    [finding] = workdir.results()["no_boxes"]["findings"]
    assert finding["code"] == "boxes-unchecked" and "counterexample" not in finding
    assert not picture.exists()


def test_an_explainer_is_told_the_cases_and_the_answers_of_failing_programs(workdir):
    problem = explaining(workdir, """import json, sys
print(json.dumps({"findings": [{"code": "told", "message": sys.stdin.read()}]}))""")
    results = workdir.grade(problem, {"ada.py": "print(input())", "bo.py": WRONG_ABOVE_ONE})
    assert codes(results["ada"]) == []
    request = json.loads(results["bo"]["findings"][0]["message"])
    assert (request["format"], request["counterexamples"]) == (1, True)
    assert request["cases"][1] == {
        "group": "hidden", "name": "n2", "visible": False,
        "input": "2\n", "expected": "2\n", "verdict": "WA", "answer": "1"}


def test_a_counterexample_is_the_first_candidate_that_fails_and_is_not_hidden(workdir):
    result = workdir.grade(explaining(workdir, offering(2, 0, 7, 8)),
                           {"bo.py": WRONG_ABOVE_ONE})["bo"]
    example = result["findings"][0]["counterexample"]
    assert (example["input"], example["output"]) == ("7\n", "1\n")


def test_a_finding_whose_candidates_all_pass_is_withdrawn(workdir):
    result = workdir.grade(explaining(workdir, offering(0, -5)), {"bo.py": WRONG_ABOVE_ONE})["bo"]
    assert codes(result) == ["unexplained"]


@pytest.mark.parametrize("source", [
    "raise SystemExit(1)", "print('no JSON')", "print('{\"findings\": [{}]}')", "def broken(",
    "print('{\"format\": 2, \"findings\": []}')"])
def test_a_broken_explainer_is_reported_and_costs_no_points(workdir, source):
    done = workdir.nonet("grade", explaining(workdir, source),
                         workdir.write("bo.py", WRONG_ABOVE_ONE))
    assert "warning" in done.stderr and "explainer" in done.stderr
    assert (workdir.results()["bo"]["score"], workdir.results()["bo"]["findings"]) == (50, [])
