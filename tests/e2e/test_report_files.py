"""After any command, even a killed one, the reports are those that the store would give afresh."""

import fcntl
import itertools
import json
import signal
import subprocess
from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace

import pytest

from downloads import blackboard, roster, zipped
from report_class import (ADA, BO, CY, DEE, ECHO, EVE, LATE, POLICY, RULES, fresh_reports,
                          grade_week, gradebook_command, reports, write_week)

WHY = "--reason", "a test"
PART = ".nonet-0123abcd.part"

# Loaded into nonet, it kills it as it is about to replace a file for the Nth time.
KILLER = r"""
#include <fcntl.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
int rename(const char* from, const char* to) {
  static _Atomic int count;
  if (strncmp(to, "results/", 8) == 0 && ++count == atoi(getenv("KILL_AT"))) raise(SIGKILL);
  return renameat(AT_FDCWD, from, AT_FDCWD, to);
}
"""


@pytest.fixture
def run_killed(workdir):
    """Runs a command until its Nth replaced file. Returns whether it got that far."""
    library = workdir.folder / "killer.so"
    subprocess.run(["gcc", "-shared", "-fPIC", "-o", library, workdir.write("killer.c", KILLER)],
                   check=True)

    def run(count, *words):
        environment = {**workdir.environment, "LD_PRELOAD": str(library), "KILL_AT": str(count)}
        done = workdir.nonet(*words, env=environment, status=None)
        assert done.returncode in (0, -signal.SIGKILL), done.stderr
        return done.returncode != 0
    return run


def test_every_file_is_as_a_fresh_one_after_each_command(workdir):
    folder = grade_week(workdir)
    workdir.write("later.zip", zipped(blackboard([
        replace(BO, files={"b.py": ECHO}, time=LATE.replace(day=9)),
        replace(DEE, files={"d.py": ECHO}, time=LATE)])))
    workdir.write("strict.yaml", POLICY.replace("10%", "40%") + "banned: {functions: [int]}")
    workdir.write("short.csv", roster([ADA, BO, DEE]))
    for command, *words in [
            ["adjust", BO.user, "5", *WHY],
            ["extend", DEE.name, "--until", "2026-10-09"],
            ["adjust", DEE.name, "60", "--set", *WHY],  # a page between two others
            ["extend", CY.user, "--until", "2026-10-09"],
            ["pick", EVE.user, "old.py"],
            ["drop", CY.user, *WHY],
            ["undo", "3"], ["undo", "5"], ["undo", "6"],
            ["rescore", "--course", "strict.yaml"],
            ["adjust", BO.user, "50", "--set", *WHY],
            ["rescore", "--roster", "short.csv"],
            ["grade", "problem", "later.zip"]]:
        before = reports(folder)
        workdir.nonet(command, *([] if command == "grade" else ["results"]), *words)
        assert before != reports(folder) == fresh_reports(workdir), [command, *words]


def test_a_decision_in_a_renamed_folder_corrects_the_commands_on_every_page(workdir):
    folder = grade_week(workdir).rename(workdir.folder / "week3")
    workdir.nonet("adjust", "week3", ADA.user, "-1", *WHY)
    page = (folder / f"report/students/{EVE.user}.html").read_text()
    assert "nonet pick week3" in page
    assert reports(folder) == fresh_reports(workdir, "week3")


def test_a_merge_into_a_folder_with_decisions_leaves_fresh_files(workdir):
    folder = grade_week(workdir)
    workdir.nonet("pick", "results", EVE.user, "old.py")
    workdir.write("later.zip", zipped(blackboard([
        ADA, replace(EVE, files={"last.py": ECHO}, time=LATE)])))
    for number in 1, 2:
        workdir.nonet("grade", "problem", "later.zip", *RULES, "--shard", f"{number}/2",
                      "--out", f"shard-{number}")
    workdir.nonet("merge", "shard-1", "shard-2")
    assert [path.name for path in (folder / "sources" / EVE.user).iterdir()] == ["last.py"]
    assert reports(folder) == fresh_reports(workdir)


def test_a_reading_command_repairs_what_a_killed_adjust_left(workdir, run_killed):
    folder = grade_week(workdir)
    readers = itertools.cycle([["show", "results", ADA.user], ["review", "results"],
                               gradebook_command(workdir)])
    count = 1
    while run_killed(count, "adjust", "results", BO.user, "1", *WHY):
        assert list(folder.rglob("*.part"))
        assert "written again" in workdir.nonet(*next(readers)).stderr
        assert workdir.results()[BO.user]["score"] == 30 + count
        assert reports(folder) == fresh_reports(workdir)
        count += 1
    assert count > 6
    assert workdir.nonet("review", "results").stderr == ""


@pytest.mark.parametrize("then, status", [
    (["adjust", "results", ADA.user, "1", *WHY], 0),
    (["adjust", "results", "nobody", "1", *WHY], 2),
    (["drop", "results", CY.user, *WHY], 0),
    (["rescore", "results"], 0)])
def test_a_writing_command_repairs_what_a_killed_grade_left(workdir, run_killed, then, status):
    write_week(workdir)
    assert run_killed(14, "grade", "problem", "week.zip", *RULES)
    workdir.nonet(*then, status=status)
    assert reports(workdir.folder / "results") == fresh_reports(workdir)


def test_a_repair_removes_only_files_that_nonet_has_abandoned(workdir):
    folder = grade_week(workdir)
    workdir.nonet("pick", "results", EVE.user, workdir.write("sent.py", ECHO))
    own = [workdir.write(f"results/{name}", "mine") for name in (
        "notes.part", ".nonet-notes.part", "feedback/film.part", f"mine/{PART}")]
    abandoned = [workdir.write(f"results/{place}/{PART}", "half")
                 for place in (".", "feedback", "report/students", f"sources/{ADA.user}")]
    in_use = workdir.write("results/.nonet-00000001.part", "half")
    with in_use.open("a") as file:
        fcntl.flock(file, fcntl.LOCK_EX)
        with (folder / ".lock").open("a") as lock:
            fcntl.flock(lock, fcntl.LOCK_EX)
            workdir.write("results/grades.csv", "being replaced")
            before = reports(folder)
            assert workdir.nonet("review", "results").stderr == ""
            assert reports(folder) == before
        workdir.nonet("review", "results")
    assert all(path.exists() for path in [*own, in_use])
    assert not any(path.exists() for path in abandoned)
    assert ADA.user in (folder / "grades.csv").read_text()


def test_readers_never_get_in_the_way_of_a_decision(workdir):
    folder = grade_week(workdir)
    with ThreadPoolExecutor(1) as pool:
        writer = pool.submit(lambda: [workdir.nonet("adjust", "results", BO.user, "1", *WHY)
                                      for _ in range(15)])
        while not writer.done():
            workdir.nonet("show", "results", ADA.user)
        writer.result()
    assert workdir.results()[BO.user]["score"] == 45
    assert reports(folder) == fresh_reports(workdir)


def test_results_with_a_judge_error_are_never_kept_as_those_from_before_it(workdir):
    table = workdir.write("broken.yaml", "languages: {python: {run: [absent-python]}}")
    workdir.grade(workdir.problem(), {"ada.py": ECHO}, "--languages", table, status=3)
    workdir.nonet("rescore", "results", status=3)
    assert not (workdir.folder / "results/results.before-errors.json").exists()


def test_a_dropped_student_is_not_also_missing(workdir):
    folder = grade_week(workdir)
    workdir.nonet("drop", "results", CY.user, *WHY)
    printed = workdir.nonet("rescore", "results").stdout
    for text in printed, (folder / "report/index.html").read_text():
        assert "5 enrolled = 2 graded + 1 held + 1 dropped + 1 missing." in text
        assert f"Missing: {DEE.user} (Dee Marsh)." in text
        assert f"Dropped: {CY.user} (Cy Pellwick)." in text
    sheet = json.loads((folder / "results.json").read_text())
    assert ([one["id"] for one in sheet["missing"]], sheet["dropped"]) == ([DEE.user], [CY.user])
    for words in ["show", "results", CY.name], ["adjust", "results", CY.user, "5", "--set", *WHY]:
        assert "`nonet undo` decision 1" in workdir.nonet(*words, status=2).stderr
