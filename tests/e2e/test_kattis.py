"""Kattis packages, written here, from end to end."""

import json
import shutil

import pytest

MODERN = "problem_format_version: 2025-09\nname: Echo\nuuid: 1\n"
TIMED = MODERN + "limits: {time_limit: 1}\n"
ECHOES = "print(input())\n"
SMALL = "print(int(input()) % 10)\n"
VALIDATOR = "import sys\nsys.exit(42 if int(input()) <= int((sys.argv + [99])[1]) else 43)\n"


def package(workdir, settings, files=None, cases=("sample/1", "secret/2", "secret/30")):
    """Each case's input and answer are its own name's last part."""
    pairs = {f"data/{case}.{ending}": case.split("/")[-1] + "\n"
             for case in cases for ending in ("in", "ans")}
    everything = {"problem.yaml": settings, "submissions/accepted/echo.py": ECHOES, **pairs}
    for name, text in {**everything, **(files or {})}.items():
        workdir.write(f"echo/{name}", text)
    return workdir.folder / "echo"


def verify(workdir, problem="echo", status=0):
    return json.loads(workdir.nonet("verify", problem, "--json", status=status).stdout)


def scores(results):
    return {name: (result["verdict"], result["score"]) for name, result in results.items()}


@pytest.mark.parametrize("form", ["folder", "zip", "flat.kpp"])
def test_a_legacy_package_is_graded_as_it_stands(workdir, form):
    problem = package(workdir, "")
    if form == "zip":
        problem = shutil.make_archive(problem, "zip", workdir.folder, "echo")
    if form == "flat.kpp":
        problem = shutil.move(shutil.make_archive(problem, "zip", problem),
                              workdir.folder / "echo.kpp")
    results = workdir.grade(problem, {"ada.py": "print(' ', input(), end='')", "bo.py": SMALL})
    assert scores(results) == {"ada": ("AC", 100), "bo": ("WA", 0)}
    assert results["bo"]["first_failure"] == {
        "group": "secret", "name": "30", "verdict": "WA", "reason": "", "visible": False}
    assert list(workdir.temporary.iterdir()) == []


def test_the_time_limit_comes_from_the_slowest_accepted_solution(workdir):
    slow = {"submissions/accepted/slow.py":
            "import time\nwhile time.process_time() < 0.21: pass\n" + ECHOES}
    package(workdir, "", slow, ["secret/1"])
    assert verify(workdir)["time_limit"] == 2
    package(workdir, MODERN + "limits: {time_resolution: 0.4}\n", slow, ["secret/1"])
    assert verify(workdir)["time_limit"] == 0.8
    spins = workdir.write("spins.py", "while True: pass")
    assert "after 800 ms" in workdir.nonet("run", "echo", spins, status=1).stdout


def test_a_time_limit_is_never_guessed(workdir):
    package(workdir, "", {"submissions/accepted/echo.py": "print('wrong')"})
    assert "time_limit" in workdir.nonet("run", "echo", workdir.write("a.py", ECHOES),
                                         status=2).stderr


def test_verify_holds_each_example_to_its_folder_and_names_what_it_passes_over(workdir):
    package(workdir, "limits: {time_limit: 0.2, memory: 32}", {
        "input_validators/check.py": VALIDATOR, "input_validators/form.ctd": "INT(0, 99)",
        "submissions/accepted/echo.hs": "main = interact id",
        "submissions/accepted/old.py": "#!/usr/bin/env python2\nprint raw_input()",
        "submissions/wrong_answer/small.py": SMALL,
        "submissions/run_time_error/greedy.py": "big = b'x' * 99_000_000",
        "submissions/time_limit_exceeded/spins.py": "while True: pass"})
    report = verify(workdir)
    assert [entry["verdict"] for entry in report["submissions"]] == ["AC", "MLE", "TLE", "WA"]
    assert [note.split()[0] for note in report["notes"]] == [
        "input_validators/form.ctd", "submissions/accepted/echo.hs", "submissions/accepted/old.py"]
    workdir.write("echo/submissions/wrong_answer/small.py", ECHOES)
    workdir.write("echo/data/secret/testdata.yaml", "input_validator_flags: 10")
    assert verify(workdir, status=1)["faults"] == [
        "echo/data/secret/30.in: input_validators/check.py rejects this input",
        "submissions/wrong_answer/small.py should get WA on some case, and gets only AC"]


def test_verify_tries_the_validators_on_the_packages_own_trials(workdir):
    trials = {"input_validators/check.py": VALIDATOR, "data/invalid_input/big.in": "100\n"}
    for kind, output in [("valid", " yes"), ("invalid", "no")]:
        trials |= {f"data/{kind}_output/a.in": "1", f"data/{kind}_output/a.ans": "YES",
                   f"data/{kind}_output/a.out": output}
    package(workdir, TIMED, trials)
    verify(workdir)
    package(workdir, TIMED, {"data/invalid_input/big.in": "9\n", "data/invalid_output/a.out": "Yes",
                             "data/sample/1.out": "2\n"})
    assert [fault.split(":")[0] for fault in verify(workdir, status=1)["faults"]] == [
        f"echo/data/{name}.in" for name in ("invalid_input/big", "invalid_output/a", "sample/1")]


def test_groups_are_scored_and_examples_are_held_to_submissions_yaml(workdir):
    demands = "rejected/small.*:\n  score: 45\n  secret/{a,b}:\n    permitted: [AC%s]\n"
    package(workdir, TIMED + "type: scoring\n", {
        "data/secret/a/test_group.yaml": "max_score: 30",
        "data/secret/b/test_group.yaml": "max_score: 30\nscore_aggregation: sum",
        "data/secret/c/test_group.yaml": "max_score: 20",
        "data/secret/d/test_group.yaml": "max_score: 20\nrequire_pass: secret/c",
        "submissions/rejected/small.py": SMALL, "submissions/submissions.yaml": demands % ", WA"},
        ["sample/10", "secret/a/1", "secret/b/2", "secret/b/20", "secret/c/30", "secret/d/4"])
    small = verify(workdir)["submissions"][1]
    assert [group["score"] for group in small["groups"]] == [0, 30, 15, 0, 0]
    alone = workdir.nonet("run", "echo", workdir.write("ada.py", SMALL), "--case",
                          "secret/b/2").stdout
    assert "0 of 0 points" in alone
    workdir.write("echo/submissions/submissions.yaml", demands % "")
    assert "gets WA on secret/b/20" in verify(workdir, status=1)["faults"][0]


def test_an_unbounded_score_is_set_beside_the_best_examples(workdir):
    problem = package(workdir, TIMED + "type: scoring\n", {
        "data/secret/test_group.yaml": "max_score: unbounded",
        "output_validator/score.py":
            "import sys\nopen(sys.argv[3] + 'score.txt', 'w').write(input())\nsys.exit(42)"})
    results = workdir.grade(problem, {"ada.py": "print(50)", "bo.py": SMALL})
    assert scores(results) == {"ada": ("AC", 100), "bo": ("AC", 2)}
    assert results["bo"]["max_score"] == 32


def test_arguments_files_included_code_constants_and_validator_arguments_all_arrive(workdir):
    problem = package(workdir, TIMED + "constants: {base: 7}\nlanguages: [python3]\n", {
        "data/secret/1.yaml": "args: [left.txt]\nfull_feedback: true\nhint: Read the file.",
        "data/secret/1.files/left.txt": "30",
        "data/secret/test_group.yaml": "output_validator_args: ['{{base}}']",
        "include/python3/main.py": "import sys, work\nprint(work.add(sys.argv[1], 'right.txt'))",
        "include/python3/right.txt": "{{base}}",
        "output_validator/check.py":
            "import sys\nsys.exit(42 if int(input()) == 30 + int(sys.argv[4]) else 43)"},
        ["secret/1"])
    results = workdir.grade(problem, {
        "ada/work.py": "def add(*names): return sum(int(open(name).read()) for name in names)",
        "bo/work.py": "def add(*names): return 0", "cy.c": "int main(void) {}"})
    assert scores(results) == {"ada": ("AC", 100), "bo": ("WA", 0), "cy": ("HELD", None)}
    assert results["bo"]["first_failure"]["output"] == "0\n"
    assert results["bo"]["first_failure"]["hint"] == "Read the file."


@pytest.mark.parametrize("settings, folder", [
    ("validation: custom interactive", "output_validators/talk"),
    (MODERN + "type: [interactive]", "output_validator")])
def test_an_interactive_package_is_verified(workdir, settings, folder):
    package(workdir, settings, {
        f"{folder}/talk.py": "import sys\nsaid = open(sys.argv[1]).read()\n"
                             "print(said, end='', flush=True)\n"
                             "sys.exit(42 if sys.stdin.readline() == said else 43)",
        "submissions/wrong_answer/small.py": SMALL})
    assert [entry["verdict"] for entry in verify(workdir)["submissions"]] == ["AC", "WA"]


def test_a_packages_validator_never_runs_outside_a_box(workdir):
    mark = workdir.folder / "mark"
    package(workdir, TIMED, {"output_validator/check": f"#!/bin/sh\ntouch {mark}\nexit 42\n"})
    (workdir.folder / "echo/output_validator/check").chmod(0o755)
    workdir.nonet("run", "echo", workdir.write("ada.py", "print('anything')"))
    assert not mark.exists()


def test_source_over_the_code_limit_is_a_compile_error(workdir):
    problem = package(workdir, MODERN + "limits: {time_limit: 1, code: 1}")
    results = workdir.grade(problem, {"ada.py": ECHOES + "#" * 1009, "bo.py": ECHOES + "#" * 1010})
    assert scores(results) == {"ada": ("AC", 100), "bo": ("CE", 0)}


def test_gen_and_stress_say_that_a_package_has_no_generators(workdir):
    package(workdir, TIMED)
    for words in (["gen", "echo"], ["stress", "echo", "echo/submissions/accepted/echo.py"]):
        assert "Kattis package" in workdir.nonet(*words, status=2).stderr


def test_a_package_with_only_samples_is_judged_on_them_with_a_warning(workdir):
    package(workdir, MODERN + "limits: {time_limit: 1, generator_time: 9, visualizer_time: 9}", {
        "submissions/submissions.yaml": 'accepted/echo.py: {"sample/{ 1, 2 }": {required: [AC]}}'},
        ["sample/1"])
    report = verify(workdir)
    assert "judged on the samples alone" in " ".join(report["warnings"])
    assert [(one["score"], one["language"]) for one in report["submissions"]] == [(100, "pypy")]


def test_without_pypy_verify_says_that_the_limit_may_assume_it(workdir):
    package(workdir, TIMED)
    workdir.write("home/.config/nonet/languages.yaml", "languages: {pypy: {run: [absent-pypy]}}")
    report = verify(workdir)
    assert report["submissions"][0]["language"] == "python"
    assert "the time limit may assume PyPy" in " ".join(report["warnings"])


def test_a_link_out_of_the_package_is_followed_only_within_a_folder_that_is_named(workdir):
    problem = package(workdir, TIMED)
    (problem / "data/secret/2.ans").unlink()
    (problem / "data/secret/2.ans").symlink_to(workdir.write("shared/two", "2\n"))
    for flags in [], ["--follow-links", "echo"], ["--follow-links", "shared"]:
        assert "--follow-links" in workdir.nonet("verify", "echo", *flags, status=2).stderr
    results = workdir.grade(problem, {"ada.py": ECHOES, "bo.py": SMALL}, "--follow-links", ".")
    assert results["ada"]["score"] == 100
    assert "--follow-links" in workdir.nonet("show", "results", "bo", "--json").stdout


def test_a_comment_can_give_the_verdicts_and_standard_error_counts_as_output(workdir):
    loud = "import sys\nprint('x' * 2_000_000, file=sys.stderr)\n" + ECHOES
    package(workdir, "limits: {time_limit: 1, output: 1}", {
        "submissions/mixed/loud.py": "# @EXPECTED_RESULTS@: OUTPUT-LIMIT\n" + loud,
        "submissions/accepted/small.py": "# @EXPECTED_RESULTS@: CORRECT, WRONG_ANSWER\n" + SMALL})
    assert [one["verdict"] for one in verify(workdir)["submissions"]] == ["AC", "WA", "OLE"]
    workdir.write("echo/submissions/mixed/loud.py", "# @EXPECTED_RESULTS@: TIMELIMIT\n" + ECHOES)
    assert "loud.py should get TLE" in verify(workdir, status=1)["faults"][0]


# A program must print what it reads. The second pass gets the first's number plus one.
TWO_PASSES = """import os, sys
given, folder = open(sys.argv[1]).read(), sys.argv[3]
%s
if sys.stdin.readline() != given or os.path.exists(folder + "nextpass.in"):
    sys.exit(43)
if not os.path.exists(folder + "state") or "always" in sys.argv:
    open(folder + "state", "w").close()
    open(folder + "nextpass.in", "w").write(f"{int(given) + 1}\\n")
sys.exit(42)
"""


@pytest.mark.parametrize("kind, start", [
    ("multi-pass", ""), ("[multi-pass, interactive]", "print(given, end='', flush=True)")])
def test_a_multi_pass_program_is_run_afresh_for_each_pass(workdir, kind, start):
    forgets = "import os\nn = input()\nprint(0 if os.path.exists('m') else n)\nopen('m', 'w')"
    package(workdir, TIMED + f"type: {kind}", {
        "output_validator/check.py": TWO_PASSES % start, "submissions/accepted/forgets.py": forgets,
        "submissions/wrong_answer/even.py": "print(int(input()) // 2 * 2)"}, ["secret/2"])
    assert [one["verdict"] for one in verify(workdir)["submissions"]] == ["AC", "AC", "WA"]
    workdir.write("echo/data/secret/test_group.yaml", "output_validator_args: [always]")
    assert "more than 2 passes" in verify(workdir, status=3)["faults"][0]


def test_a_custom_grader_gives_the_score(workdir):
    problem = package(workdir, "type: scoring\nlimits: {time_limit: 1}", {
        "data/testdata.yaml": "on_reject: continue\nrange: 0 90\ngrader_flags: ignore_sample",
        "data/secret/testdata.yaml": "grading: custom\ngrader_flags: '10'",
        "graders/squares.py": "import sys\npassed = sys.stdin.read().count('AC')\n"
                              "print('AC', int(sys.argv[1]) * passed ** 2)"
    }, ["sample/1", "secret/2", "secret/30", "secret/4"])
    results = workdir.grade(problem, {"ada.py": ECHOES, "bo.py": SMALL})
    assert scores(results) == {"ada": ("AC", 90), "bo": ("WA", 40)}
    workdir.write("echo/graders/squares.py", "print('fine')")
    assert scores(workdir.grade(problem, {}, status=3))["ada"] == ("JE", None)
