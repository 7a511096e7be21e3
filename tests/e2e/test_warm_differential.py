"""Grades programs both warm and cold, in both modes, and demands the same grades.

test_ordinary.py and test_containment.py do the same with their programs.
NONET_JDK=/usr/lib/jvm/NAME runs the programs of warm_programs.py on another JDK.
"""

import os
import shutil

import pytest
import yaml

import warm_programs
from harness import SUDOKU, Workdir, echo_cases
from public_workdir import MODES, warm_share

ENDINGS = warm_programs.programs()
LIMITS = {"time": "500ms", "wall": "1s", "memory": "64MiB", "output": "1MiB", "scratch": "1MiB",
          "processes": 16}


def grade_of(result):
    failure = result.get("first_failure", {})
    return (result["verdict"], result["score"], result["groups"], result["cases_passed"],
            [(finding["code"], finding["message"]) for finding in result["findings"]],
            failure.get("name"), failure.get("reason"))


def both_ways(workdir, problem, files, *flags):
    warm = workdir.grade(problem, files, *flags)
    cold = workdir.grade(problem, {}, *flags, "--cold")
    assert {result["start"]["mode"] for result in cold.values() if "start" in result} == {"cold"}
    return warm, cold


def use_another_jdk(workdir, folder):
    built_in = yaml.safe_load((SUDOKU.parents[1] / "configs/languages.yaml").read_text())
    java = built_in["languages"]["java"]
    commands = {key: [f"{folder}/bin/{java[key][0]}", *java[key][1:]]
                for key in ["version", "compile", "run"]}
    workdir.write("home/.config/nonet/languages.yaml",
                  yaml.safe_dump({"languages": {"java": commands}}))


def endings_for(mode):
    """A warm Java case makes no call that the two modes treat differently, so a few are enough."""
    return [name for name in ENDINGS if mode == MODES[0] or not name.startswith("java")
            or name in ("java-exit", "java-recursion")]


def grade_endings(workdir, mode):
    if jdk := os.environ.get("NONET_JDK"):
        use_another_jdk(workdir, jdk)
    cases = [case | {"arguments": ["é x"], "files": {"given": "g"}} for case in echo_cases(10)]
    files = {f"{name}/{ENDINGS[name][0]}": ENDINGS[name][1] for name in endings_for(mode)}
    workdir.write("quick.yaml", "languages: {c: {sanitize: []}}")
    problem = workdir.problem(cases, limits=LIMITS, time_factors={"java": 3})
    return both_ways(workdir, problem, files, "--sandbox", mode, "--languages", "quick.yaml",
                     "--fail-fast")


@pytest.fixture(scope="module")
def endings(tmp_path_factory):
    return {mode: grade_endings(Workdir(tmp_path_factory.mktemp(mode)), mode) for mode in MODES}


@pytest.mark.parametrize("sandbox, name",
                         [(one, name) for one in MODES for name in endings_for(one)])
def test_a_program_ends_the_same_way(endings, sandbox, name):
    warm, cold = (results[name] for results in endings[sandbox])
    *_, verdict, reason = ENDINGS[name]
    assert cold["verdict"] == verdict, cold
    assert grade_of(warm) == grade_of(cold)
    if reason == "":
        assert warm["start"] == {"mode": "warm"}
    elif reason and warm["start"]["mode"] != "warm":
        assert reason in warm["start"]["reason"]


@pytest.mark.parametrize("mode", MODES)
def test_the_sample_sudoku_checkers_get_the_same_grades(workdir, mode):
    for path in (SUDOKU / "submissions").glob("*/*"):
        folder = workdir.folder / "class" / path.stem
        if path.is_dir():
            shutil.copytree(path, folder)
        elif path.stem != "guesses":  # Its answers are random.
            workdir.write(folder / path.name, path.read_bytes())
    warm, cold = both_ways(workdir, SUDOKU, {}, "--sandbox", mode, "--groups", "rows,boxes",
                           "--hints", "none")
    assert ({name: grade_of(result) for name, result in warm.items()} ==
            {name: grade_of(result) for name, result in cold.items()})
    assert warm_share(warm) > 0.8
