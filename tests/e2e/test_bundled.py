"""The bundled problems and the demo's class."""

import json
import shutil

import pytest

from harness import ROOT, SUDOKU, codes


def test_the_sudoku_problem_verifies_and_every_wrong_program_is_explained(workdir):
    report = json.loads(workdir.nonet("verify", "sudoku-checker", "--json", timeout=1200).stdout)
    assert report["sound"] and report["warnings"] == []
    assert [answer["score"] for answer in report["constant_answers"]] == [0, 0]
    programs = report["submissions"]
    assert len(programs) >= 40
    assert {program["language"] for program in programs} == {"c", "cpp", "python", "java"}
    assert {program["max_score"] for program in programs} == {100}

    hidden = "".join(path.read_text() for path in (SUDOKU / "cases").iterdir()).replace("    ", "")
    for program in programs:
        if program["verdict"] == "AC":
            assert (program["score"], codes(program)) == (100, [])
        if program["verdict"] == "WA":
            explanations = [finding for finding in program["findings"]
                            if finding["code"] != "undefined-behaviour"]
            assert explanations, program["id"]
            for finding in explanations:
                example = finding["counterexample"]
                assert example["input"] not in hidden
                assert example["output"] != example["expected"]


@pytest.mark.parametrize("problem", [SUDOKU, ROOT / "testcases/sudoku-solver"])
def test_the_committed_cases_are_what_gen_writes(workdir, problem):
    copy = shutil.copytree(problem, workdir.folder / "copy", ignore=shutil.ignore_patterns("cases"))
    workdir.nonet("gen", copy)
    written = {path.name: path.read_bytes() for path in (copy / "cases").iterdir()}
    assert written == {path.name: path.read_bytes() for path in (problem / "cases").iterdir()}


def test_the_demo_class_gets_the_verdicts_that_the_readme_shows(cached_workdir):
    cached_workdir.nonet("grade", "sudoku-checker", ROOT / "examples/class",
                         "--groups", "samples,duplicates", "--hints", "none")
    results = cached_workdir.results()
    assert len(results) == 20
    shown = [line.split() for line in (ROOT / "README.md").read_text().splitlines()]
    shown = [words for words in shown if words and words[0] in results]
    assert len(shown) >= 5
    for words in shown:
        assert results[words[0]]["verdict"] in words


@pytest.mark.parametrize("name, scores", [
    ("sudoku-solver", {"singles_only": 30, "ignores_givens": 0}),
    ("heavy-coin", {"halves": 40, "guesses": 0})])
def test_the_other_problems_verify_and_give_partial_scores(workdir, name, scores):
    report = json.loads(workdir.nonet("verify", name, "--json").stdout)
    assert report["sound"] and report["warnings"] == []
    assert {program["verdict"] for program in report["submissions"]} == {"AC", "WA", "TLE"}
    for stem, score in scores.items():
        assert [program["score"] for program in report["submissions"]
                if stem in program["id"]] == [score]
