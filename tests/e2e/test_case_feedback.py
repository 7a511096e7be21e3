"""What staff and students are told about a case's input, and about what the case checks."""

import json

import pytest

from harness import codes

CUTS_THE_LAST_BYTE = "import sys\nprint(int(sys.stdin.read()[:-1]))"


def test_an_input_without_a_final_newline_is_named_to_both(workdir):
    workdir.write("problem/pairs/1.in", "12")
    workdir.write("problem/pairs/1.out", "12")
    problem = workdir.problem(groups=[
        {"name": "pairs", "cases": "pairs"},
        {"name": "meant", "cases": [{"input": "3 ", "expected": "3", "verbatim": True}]}])
    warnings = json.loads(workdir.nonet("verify", problem, "--json").stdout)["warnings"]
    [warning] = [text for text in warnings if "newline" in text]
    assert "1.in" in warning and "meant" not in warning
    results = workdir.grade(problem, {"ada.py": CUTS_THE_LAST_BYTE, "bo.py": "print(0)"})
    assert (codes(results["ada"]), codes(results["bo"])) == (["input-without-newline"], [])


@pytest.mark.parametrize("case, words", [
    ({"exit_status": 1}, "must end with exit status 1. What it prints is not checked."),
    ({"exit_status": 2, "expected": "usage"}, "must end with exit status 2."),
    ({"exit_status": 2, "expected": ""}, "must print nothing and end with exit status 2."),
    ({"exit_status": 3, "expected_files": {"a.txt": "1"}},
     "must write a.txt and end with exit status 3.")])
def test_feedback_says_all_that_a_case_checks(workdir, case, words):
    problem = workdir.problem([case])
    failure = workdir.grade(problem, {"ada.py": "print('usage')"})["ada"]["visible_failure"]
    assert words in failure["requirements"]
    for text in (workdir.nonet("run", problem, "class/ada.py", status=1).stdout,
                 (workdir.folder / "results/feedback/ada.html").read_text()):
        assert words in " ".join(text.split()) and "Expected: (nothing)" not in text
