"""`nonet pack --as kattis`."""

import re
import subprocess
import uuid

import pytest
import yaml

from harness import ECHO_C, SUDOKU, echo_cases
from packing import ASSIGNMENT, JUDGES, contents_of, pack, verdicts


def assert_keeps_to_the_format(files, legacy):
    for name in files.keys() - {".timelimit"}:
        assert re.fullmatch(r"(\w[\w.-]{0,254}(/|$))+", name, re.ASCII)
        assert not name.endswith("/run") or name[:-3] + "build" in files
        assert not name.endswith(".in") or name[:-3] + ".ans" in files
    statement = "problem_statement/problem.en.tex" if legacy else "statement/problem.en.md"
    for start in (statement, "data/secret/", "input_validators/", "submissions/accepted/"):
        assert any(name.startswith(start) for name in files), start
    metadata = yaml.safe_load(files["problem.yaml"])
    assert metadata["problem_format_version"] == ("legacy" if legacy else "2025-09")
    assert metadata["name"] and uuid.UUID(metadata["uuid"])


@pytest.mark.parametrize("kind, legacy", [
    *((kind, False) for kind in JUDGES), *((kind, True) for kind in ("numbers", "interactor"))])
def test_a_package_gives_the_same_verdicts(workdir, kind, legacy):
    problem, programs = JUDGES[kind].write(workdir)
    [right] = [name for name in programs if name.startswith("AC.")]
    workdir.write(f"problem/submissions/AC/{right}", programs[right])
    assert verdicts(workdir.grade(problem, programs)) == JUDGES[kind].verdicts()
    pack(workdir, problem, "kattis", "package.zip", *["--legacy"] * legacy)
    problem.rename(workdir.folder / "gone")
    workdir.nonet("grade", "package.zip", "class", "--out", "again")
    assert verdicts(workdir.results("again")) == JUDGES[kind].verdicts()
    files = contents_of(workdir.folder / "package.zip")
    assert_keeps_to_the_format({n.removeprefix("package/"): files[n] for n in files}, legacy)


@pytest.mark.parametrize("legacy", [False, True])
def test_a_new_problem_verifies_as_a_package_with_its_own_validator(workdir, legacy):
    workdir.nonet("init", "week3")
    workdir.write("week3/validate.py", "assert int(input()) == len(input().split())")
    with open(workdir.folder / "week3/problem.yaml", "a") as problem:
        problem.write("validator: validate.py\n")
    workdir.write("week3/statement.md", "# Title\n\n5% of a_b ≤ 3\n\n| A | B |\n|-|-|\n| 1 | 2 |\n")
    pack(workdir, "week3", "kattis", "largest", *["--legacy"] * legacy)
    files = contents_of(workdir.folder / "largest")
    assert_keeps_to_the_format(files, legacy)
    assert "submissions/wrong_answer/starts_at_zero.c" in files
    workdir.nonet("verify", "largest")
    run = workdir.folder / "largest/input_validators/validate/run"
    assert [subprocess.run(run, input=text, capture_output=True).returncode
            for text in (b"1\n123\n", b"2\n1\n")] == [42, 43]
    if legacy:
        latex = files["problem_statement/problem.en.tex"].decode()
        assert r"5\% of a\_b $\le$ 3" in latex and r"\begin{tabular}" in latex
        assert "Title" not in latex


def test_the_sudoku_package_has_every_case_that_counts_in_order(workdir):
    assert pack(workdir, "sudoku-checker", "kattis", "sudoku")["cases"] == 1606
    files = contents_of(workdir.folder / "sudoku")
    assert_keeps_to_the_format(files, False)
    groups = yaml.safe_load((SUDOKU / "problem.yaml").read_text())["groups"]
    lists = [group["cases"] if group.get("visible")
             else yaml.load((SUDOKU / group["cases"]).read_text(), yaml.CSafeLoader)
             for group in groups if not group.get("advisory")]
    inputs = [files[name].decode() for name in sorted(files) if name.endswith(".in")]
    assert inputs == [case["input"] for cases in lists for case in cases]
    assert yaml.safe_load(files["data/secret/test_group.yaml"]) == {
        "output_validator_args": ["case_sensitive", "space_change_sensitive"]}
    validator = ["python3", workdir.folder / "sudoku/input_validators/known_inputs.py"]
    assert [subprocess.run(validator, input=text.encode(), capture_output=True).returncode
            for text in (inputs[-1], inputs[-1] + "\n")] == [42, 43]


def test_the_limits_carry_over_and_what_is_missing_is_said(workdir):
    problem = workdir.problem(title='No: "1" & é', limits={"time": "250ms", "memory": "64MiB"})
    notes = " ".join(pack(workdir, problem, "kattis", "my-package")["notes"])
    for words in ("no statement", "an accepted solution", "has no validator program", "only a-z"):
        assert words in notes
    metadata = yaml.safe_load((workdir.folder / "my-package/problem.yaml").read_text())
    assert metadata["name"] == 'No: "1" & é'
    assert metadata["limits"] == {
        "time_limit": 0.25, "time_resolution": 0.25, "memory": 64, "output": 8}


def test_a_package_is_packed_as_it_stands_and_makes_a_kit(workdir):
    workdir.write("problem/submissions/AC/echo.c", ECHO_C)
    problem = workdir.problem(compare="tokens", groups=[
        {"name": "shown", "visible": True, "cases": echo_cases(1)},
        {"name": "hidden", "cases": [{"input": "987654", "expected": "987654"}]}])
    pack(workdir, problem, "kattis", "first")
    pack(workdir, "first", "kattis", "second")
    assert contents_of(workdir.folder / "first") == contents_of(workdir.folder / "second")
    pack(workdir, "first", "student", "kit")
    assert b"987654" not in b" ".join(contents_of(workdir.folder / "kit").values())
    assert verdicts(workdir.grade("kit", {"ada.c": ECHO_C, "bo.py": "print(2)"})) == {
        "ada": "AC", "bo": "WA"}


def test_what_a_package_would_misjudge_is_refused(workdir):
    problem, _ = ASSIGNMENT.write(workdir)
    assert re.search(r"problem.yaml:\d+: .*can't expect a file",
                     pack(workdir, problem, "kattis", "package", status=2))
    problem, _ = JUDGES["files"].write(workdir)
    assert "pack without --legacy" in pack(workdir, problem, "kattis", "package", "--legacy",
                                           status=2)
    problem = workdir.problem(files={"my data.txt": "1"})
    assert "my data.txt" in pack(workdir, problem, "kattis", "package", status=2)
    assert not (workdir.folder / "package").exists()
