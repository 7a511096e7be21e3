"""Grades programs both warm and cold, in both modes, and demands the same grades.

NONET_JDK=/usr/lib/jvm/NAME runs the programs of warm_programs.py on another JDK.
"""

import os

import pytest
import yaml

import test_containment
import test_ordinary
import warm_programs
from harness import SUDOKU, Workdir, echo_cases
from public_workdir import MODES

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


def assert_same_grades(warm, cold):
    assert ({name: grade_of(result) for name, result in warm.items()} ==
            {name: grade_of(result) for name, result in cold.items()})


def warm_share(results):
    modes = [result["start"]["mode"] for result in results.values() if "start" in result]
    return modes.count("warm") / len(modes)


def use_another_jdk(workdir, folder):
    built_in = yaml.safe_load((SUDOKU.parents[1] / "configs/languages.yaml").read_text())
    java = built_in["languages"]["java"]
    commands = {key: [f"{folder}/bin/{java[key][0]}", *java[key][1:]]
                for key in ["version", "compile", "run"]}
    workdir.write("home/.config/nonet/languages.yaml",
                  yaml.safe_dump({"languages": {"java": commands}}))


@pytest.fixture(scope="module", params=MODES)
def mode(request):
    return request.param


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


def test_the_sample_sudoku_checkers_get_the_same_grades(workdir, mode):
    files = {}
    for path in (SUDOKU / "submissions").glob("*/*"):
        for file in path.iterdir() if path.is_dir() else [path]:
            if path.stem != "guesses":  # Its answers are random.
                files[f"{path.stem}/{file.name}"] = file.read_bytes()
    warm, cold = both_ways(workdir, SUDOKU, files, "--sandbox", mode, "--groups", "rows,boxes")
    assert_same_grades(warm, cold)
    assert warm_share(warm) > 0.8


def test_the_ordinary_programs_get_the_same_grades(workdir, mode):
    names = [*test_ordinary.names("allowed"), *test_ordinary.names("refused")]
    problem = workdir.problem(echo_cases(10), limits=test_ordinary.LIMITS)
    warm, cold = both_ways(workdir, problem, test_ordinary.submissions(*names), "--sandbox", mode)
    assert_same_grades(warm, cold)
    assert warm_share(warm) > 0.7
    assert "another result" not in str([result["start"] for result in warm.values()])


def test_the_misbehaving_programs_get_the_same_grades(mode):
    chosen = test_containment.programs("refused", "undone", "stopped", "capped")
    warm = test_containment.grade_programs(chosen, mode, "ordinary", case_count=10)
    cold = test_containment.grade_programs(chosen, mode, "ordinary", "--cold", case_count=10)
    assert_same_grades(warm.results, cold.results)
    assert warm_share(warm.results) > 0.7
    assert (warm.changed, warm.heard, warm.bystander_status, warm.orphans) == (set(), 0, None, 0)
