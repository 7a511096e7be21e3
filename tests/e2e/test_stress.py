"""`nonet stress`, and the cases that it saves."""

import json

import pytest
import yaml

GENERATOR = """import json, sys
seed = int(sys.argv[-1])
print(json.dumps([{"input": str(10 * seed + n)} for n in range(3)]))
"""
PROBLEM = """# A comment to keep.
reference: echo.py
groups:
  - name: inline
    cases:
      - input: "1"  # another
      - input: |+
          2

  - {name: brackets, cases: [{input: "[3]"}]}
  - name: filed
    cases: filed.yaml
  - name: made
    cases: made.yaml
    generator: make.py
"""


@pytest.fixture
def problem(workdir):
    workdir.write("problem/problem.yaml", PROBLEM)
    workdir.write("problem/filed.yaml", '- input: "4"\r\n- input: "5"')
    workdir.write("problem/make.py", GENERATOR)
    workdir.write("problem/echo.py", "print(input())")
    workdir.write("suspect.py", "print(input().replace('71', 'oops'))")
    workdir.nonet("gen", "problem")
    return workdir.folder / "problem"


def stress(workdir, *flags):
    return workdir.nonet("stress", "problem", "suspect.py", "--for", "5m", *flags, status=1)


def failures(workdir):
    [result] = json.loads(
        workdir.nonet("run", "problem", "suspect.py", "--json", status=1).stdout)["submissions"]
    return {group["name"]: group["cases"] - group["cases_passed"] for group in result["groups"]
            if group["verdict"] != "AC"}


def test_a_right_program_survives(workdir, problem):
    done = workdir.nonet("stress", problem, "problem/echo.py", "--for", "100ms", "--json")
    report = json.loads(done.stdout)
    assert report["case"] is None and report["cases_run"] > 0


def test_a_disagreement_is_shown_with_the_seed_that_finds_it_again(workdir, problem):
    shown = stress(workdir, "--seed", "5").stdout
    assert "  Input:\n    71↵\n  Expected:\n    71↵\n  Actual:\n    oops↵\n" in shown
    assert shown.endswith("To find it again: --seed 7\n")
    report = json.loads(stress(workdir, "--seed", "7", "--json").stdout)
    assert (report["seed"], report["cases_run"], report["case"]["input"]) == (7, 2, "71\n")
    assert (problem / "problem.yaml").read_text() == PROBLEM


@pytest.mark.parametrize("group", ["inline", "brackets", "filed", "made", "new"])
def test_a_saved_case_catches_the_program_from_then_on(workdir, problem, group):
    workdir.nonet("run", "problem", "suspect.py")
    assert "Added it" in stress(workdir, "--seed", "7", "--save", group).stderr
    assert "already" in stress(workdir, "--seed", "7", "--save", group).stderr
    workdir.nonet("gen", "problem", "--seed", "2")
    assert failures(workdir) == {group: 1}
    text = (problem / "problem.yaml").read_text()
    assert "# A comment to keep." in text and "# another" in text
    assert yaml.safe_load(text)["groups"][0]["cases"][:2] == [{"input": "1"}, {"input": "2\n\n"}]


def test_a_program_that_does_not_compile_is_bad_input(workdir, problem):
    done = workdir.nonet("stress", problem, workdir.write("broken.py", "def ("), status=2)
    assert "SyntaxError" in done.stderr
