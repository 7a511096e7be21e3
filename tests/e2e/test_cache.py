"""What a second grading runs again, and what it does not."""

import re
import shutil

import pytest

from harness import ECHO_C, echo_cases

CLASS = {"right.c": ECHO_C, "wrong.c": ECHO_C.replace(", n); return", ", n % 3); return"),
         "broken.c": "int main( {"}


def regrade(workdir, *flags, status=0):
    """Returns how many cases were run, and how many programs were compiled."""
    shutil.rmtree(workdir.folder / "results", ignore_errors=True)  # or its store would answer
    log = workdir.nonet("grade", "problem", "class", "-v", *flags, status=status).stderr
    return int(re.search(r"(\d+) new run", log)[1]), log.count("compiling ")


def sheet(workdir, out="results"):
    return (workdir.folder / out / "results.json").read_bytes()


def entries(workdir):
    return sorted((workdir.folder / "cache/nonet").iterdir())


@pytest.fixture
def graded(workdir):
    workdir.grade(workdir.problem(echo_cases(5)), CLASS)
    return workdir


def test_an_unchanged_class_runs_nothing_and_gets_the_same_bytes(graded):
    first = sheet(graded)
    assert regrade(graded) == (0, 0)
    assert sheet(graded) == first


def test_a_new_case_is_the_only_one_run(graded):
    graded.problem(echo_cases(6), hints="none")
    assert regrade(graded) == (2, 0)
    assert graded.results()["right"]["cases_passed"] == 6


def test_a_resubmission_is_the_only_program_run(graded):
    graded.write("class/wrong.c", ECHO_C + "/* fixed */\n")
    assert regrade(graded) == (5, 1)
    assert graded.results()["wrong"]["verdict"] == "AC"


def test_a_changed_answer_changes_the_verdict(graded):
    cases = echo_cases(5)
    cases[0]["expected"] = "7"
    graded.problem(cases, hints="none")
    assert regrade(graded) == (2, 1)  # now that it fails, right.c is built with sanitizers
    assert graded.results()["right"]["verdict"] == "WA"


def test_new_points_need_no_runs(graded):
    group = {"name": "g", "points": 5, "scoring": "per-case", "cases": echo_cases(5)}
    graded.problem(groups=[group])
    assert regrade(graded)[0] == 0
    assert graded.results()["wrong"]["score"] == 2


@pytest.mark.parametrize("change", [
    {"limits": {"time": "2s"}}, {"limits": {"memory": "100MiB"}}, {"compare": "exact"},
    {"leniency": {"allow": ["exit-status"]}}])
def test_new_rules_run_every_case_again(graded, change):
    graded.problem(echo_cases(5), hints="none", **change)
    assert regrade(graded) == (10, 0)


def test_new_compiler_flags_build_again(graded):
    graded.write("flags.yaml", "languages: {c: {flags: [-O2, -Dprintf=no_such_function]}}")
    regrade(graded, "--languages", "flags.yaml")
    assert graded.results()["right"]["verdict"] == "CE"


def test_a_changed_header_builds_again(workdir):
    source = '#include "step.h"\n' + ECHO_C.replace(", n); return", ", n + STEP); return")
    problem = workdir.problem()
    for step, verdict in ((0, "AC"), (1, "WA")):
        files = {"one/main.c": source, "one/step.h": f"#define STEP {step}\n"}
        assert workdir.grade(problem, files)["one"]["verdict"] == verdict


@pytest.mark.parametrize("damage", [
    lambda data: data[:len(data) // 2],
    lambda data: b"",
    lambda data: data[:9] + bytes([data[9] ^ 1]) + data[10:]])
def test_damaged_entries_are_worked_out_again(graded, damage):
    first = sheet(graded)
    for entry in entries(graded):
        entry.write_bytes(damage(entry.read_bytes()))
    assert regrade(graded)[0] == 10
    assert sheet(graded) == first
    assert regrade(graded) == (0, 0)


def test_no_cache_neither_reads_nor_writes_it(graded):
    before = entries(graded)
    graded.write("class/late.c", ECHO_C + "\n")
    assert regrade(graded, "--no-cache")[0] == 15
    assert entries(graded) == before


def test_a_judge_error_is_tried_again(workdir):
    workdir.problem()
    workdir.write("class/right.c", ECHO_C)
    toolchain = workdir.folder / "toolchain"
    workdir.write("own.yaml", f"""languages:
      c: {{flags: [-include, "{toolchain}/prelude.h"], host_paths: ["{toolchain}"]}}""")
    regrade(workdir, "--languages", "own.yaml", status=3)
    assert workdir.results()["right"]["verdict"] == "JE"
    workdir.write("toolchain/prelude.h", "\n")
    regrade(workdir, "--languages", "own.yaml")
    assert workdir.results()["right"]["verdict"] == "AC"


def test_graders_can_share_a_cache_and_jobs_change_nothing(workdir):
    workdir.grade(workdir.problem(echo_cases(200)), CLASS, "--no-cache", "--jobs", "1")
    graders = [workdir.start("grade", "problem", "class", "--jobs", jobs, "--out", f"out{jobs}")
               for jobs in (2, 8)]
    for grader in graders:
        grader.communicate(timeout=120)
        assert grader.returncode == 0
    assert sheet(workdir, "out2") == sheet(workdir, "out8") == sheet(workdir)


def test_a_cache_that_cannot_be_made_costs_only_a_warning(workdir):
    workdir.write("cache", "a file, not a folder")
    workdir.problem()
    workdir.write("class/right.c", ECHO_C)
    assert "without a cache" in workdir.nonet("grade", "problem", "class").stderr
    assert workdir.results()["right"]["verdict"] == "AC"


@pytest.mark.parametrize("change, flags", [
    ({"limits": {"time": "2s"}}, []), ({"compare": "exact"}, []), ({}, ["--no-cache"]),
    ({}, ["--languages", "flags.yaml"])])
def test_an_output_folder_keeps_no_result_that_could_have_changed(graded, change, flags):
    graded.problem(echo_cases(5), **change)
    graded.write("flags.yaml", "languages: {c: {flags: [-O1]}}")
    assert "10 new runs" in graded.nonet("grade", "problem", "class", *flags).stderr
