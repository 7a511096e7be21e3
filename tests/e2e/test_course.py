"""An output folder through a week: downloads, policies, decisions, and being killed."""

import contextlib
import json
import re
import shlex
import shutil
import sqlite3
from datetime import timedelta

import pytest

from downloads import (DOWNLOADS, ON_TIME, Student, blackboard, canvas, moodle, moodle_sheet,
                       roster, zipped)
from harness import ECHO_C, echo_cases, saved_results, until

ECHO = "print(input())\n"
HALF = "n = int(input())\nprint(n if n < 3 else 0)\n"
SLOW = "import time\ntime.sleep(0.15)\nprint(input())\n"
DEADLINE = "deadline: 2026-10-05 23:59\nzone: America/New_York\n"


@pytest.fixture
def problem(workdir):
    return workdir.problem(groups=[
        {"name": "all", "points": 100, "scoring": "per-case", "cases": echo_cases(4)}])


def scores(workdir):
    return {name: result["score"] for name, result in workdir.results().items()}


def new_runs(done):
    return int(re.search(r"(\d+) new run", done.stderr)[1])


def concerns(workdir, kind):
    items = json.loads(workdir.nonet("review", "results", "--json").stdout)["items"]
    return [item for item in items if item["kind"] == kind]


def paste(workdir, command, **options):
    return workdir.nonet(*shlex.split(command)[1:], **options)


def test_a_second_download_adds_late_work_and_keeps_the_rest(workdir, problem):
    ada = Student("Ada", "Quill", 1, {"a.py": ECHO})
    bo = Student("Bo", "Vantrell", 2, {"a.py": HALF})
    cy = Student("Cy", "Pellwick", 3, {"a.py": HALF + "\n"})
    dee = Student("Dee", "Marsh", 4)
    workdir.write("roster.csv", roster([ada, bo, cy, dee]))
    workdir.write("first.zip", zipped(blackboard([ada, bo])))
    done = workdir.nonet("grade", problem, "first.zip", "--roster", "roster.csv")
    assert "4 enrolled = 2 graded + 0 held + 2 missing" in done.stdout

    bo.files, bo.time = {"a.py": ECHO + "\n"}, ON_TIME + timedelta(days=1)
    workdir.write("second.zip", zipped(blackboard([bo, cy])))
    done = workdir.nonet("grade", problem, "second.zip")
    assert scores(workdir) == {ada.user: 100, bo.user: 100, cy.user: 50}
    assert "4 enrolled = 3 graded + 0 held + 1 missing" in done.stdout
    assert re.search(r"Vantrell\) +up +50 -> 100", done.stdout)
    assert new_runs(done) == 8

    done = workdir.nonet("grade", problem, "first.zip")
    assert "older than the work already here" in done.stderr
    assert "No grade has changed" in done.stdout
    workdir.nonet("pick", "results", bo.user, "--version", "1")
    assert scores(workdir)[bo.user] == 50


def test_policies_and_extensions_rescore_without_running_anything(workdir, problem):
    ada = Student("Ada", "Quill", 1, {"a.py": ECHO})
    bo = Student("Bo", "Vantrell", 2, {"a.py": ECHO}, ON_TIME + timedelta(hours=30))
    workdir.write("week.zip", zipped(blackboard([ada, bo])))
    workdir.write("course.yaml", DEADLINE + "late: {penalty: 10%, per: day}")
    done = workdir.nonet("grade", problem, "week.zip", "--course", "course.yaml")
    assert scores(workdir) == {ada.user: 100, bo.user: 80}
    assert re.search(r"\(Bo Vantrell\) +python +AC +80 +4/4 +late\n", done.stdout)

    shutil.rmtree(workdir.folder / "cache")
    workdir.write("course.yaml", DEADLINE + "late: {penalty: 25, per: day}")
    assert new_runs(workdir.nonet("grade", problem, "week.zip")) == 0
    assert scores(workdir)[bo.user] == 50

    shutil.rmtree(problem)
    (workdir.folder / "course.yaml").unlink()
    workdir.nonet("extend", "results", "bo vantrell", "--until", "2026-10-06")
    assert scores(workdir)[bo.user] == 75
    shown = workdir.nonet("show", "results", bo.user).stdout
    assert re.search(r"100  The tests\n +-25  Late by 5 h 41 min\n += 75  of 100", shown)
    workdir.nonet("rescore", "results", "--course", workdir.write("lms.yaml",
                                                                  DEADLINE + "late: lms"))
    assert (scores(workdir)[bo.user], workdir.results()[bo.user]["late"]) == (100, True)


@pytest.mark.parametrize("lms", ["blackboard", "brightspace", "canvas"])
def test_an_extension_or_a_grade_may_come_before_the_work(workdir, problem, lms):
    ada = Student("Ada", "Quill", 1, {"a.py": ECHO})
    bo = Student("Bo", "Vantrell", 2, {"a.py": ECHO}, ON_TIME + timedelta(hours=30), late=True)
    cy = Student("Cy", "Pellwick", 3, {"a.py": ECHO})
    workdir.write("roster.csv", roster([ada, bo, cy]))
    workdir.write("course.yaml", DEADLINE + "late: {penalty: 10}\nroster: roster.csv")
    workdir.write("week.zip", zipped(DOWNLOADS[lms]([ada])))
    workdir.nonet("grade", problem, "week.zip", "--course", "course.yaml")
    missing = json.loads((workdir.folder / "results/results.json").read_text())["missing"]
    workdir.nonet("extend", "results", missing[0]["id"], "--until", "2026-10-09 12:00")
    workdir.nonet("adjust", "results", "Cy Pellwick", "60", "--set", "--reason", "on paper")
    assert scores(workdir) == {ada.id_in(lms): 100, missing[1]["id"]: 60}
    assert "3 enrolled = 2 graded + 0 held + 1 missing" in workdir.nonet("rescore",
                                                                         "results").stdout

    workdir.nonet("grade", problem, workdir.write("late.zip", zipped(DOWNLOADS[lms]([bo, cy]))))
    assert scores(workdir) == {ada.id_in(lms): 100, bo.id_in(lms): 100, cy.id_in(lms): 60}
    assert [item["ids"] for item in concerns(workdir, "changed")] == [[cy.id_in(lms)]]


def test_a_worksheets_time_belongs_to_one_version(workdir, problem):
    ada = Student("Ada", "Quill", 1, {"a.py": HALF})
    workdir.write("course.yaml", DEADLINE + "late: {penalty: 10}")
    workdir.nonet("grade", problem, workdir.write("first.zip", zipped(moodle([ada]))), "--course",
                  "course.yaml", "--roster", workdir.write("first.csv", moodle_sheet([ada])))
    assert concerns(workdir, "lateness") == []
    ada.files, ada.time = {"a.py": ECHO}, ON_TIME + timedelta(days=2)
    workdir.nonet("grade", problem, workdir.write("second.zip", zipped(moodle([ada]))))
    assert concerns(workdir, "lateness")[0]["ids"] == ["5501"]
    workdir.nonet("rescore", "results", "--roster", workdir.write("second.csv",
                                                                  moodle_sheet([ada])))
    assert scores(workdir) == {"5501": 90}
    workdir.nonet("pick", "results", "5501", "--version", "1")
    assert scores(workdir) == {"5501": 50}


def test_a_download_without_times_says_so_and_costs_nobody(workdir, problem):
    workdir.write("week.zip",
                  zipped(canvas([Student("Bo", "Vantrell", 2, {"a.py": ECHO}, late=True)])))
    workdir.write("course.yaml", DEADLINE + "late: {penalty: 10%, per: day}")
    done = workdir.nonet("grade", problem, "week.zip", "--course", "course.yaml")
    assert "The download has no times" in done.stdout
    assert scores(workdir) == {"40002": 100}
    assert concerns(workdir, "lateness")[0]["ids"] == ["40002"]


def test_decisions_outlive_regrades_and_are_flagged_when_the_work_changes(workdir, problem):
    workdir.grade(problem, {"ada.py": HALF, "bo.pdf": "%PDF-1.4", "-x.py": ECHO})
    workdir.nonet("adjust", "results", "ada", "-2,5", "--reason", "copied from bo", "--by", "kim")
    workdir.nonet("adjust", "results", "bo", "70", "--set", "--reason", "on paper")
    workdir.nonet("adjust", "results", "--reason", "style", "--", "-x", "-1")
    assert scores(workdir) == {"ada": 47.5, "bo": 70, "-x": 99}
    assert workdir.results()["bo"]["verdict"] == "SET"
    assert concerns(workdir, "changed") == []
    for kind in "txt", "html":
        feedback = (workdir.folder / f"results/feedback/ada.{kind}").read_text()
        assert "-2.5" in feedback and "copied" not in feedback

    results = workdir.grade(problem, {"ada.py": ECHO}, "--no-cache")
    assert scores(workdir) == {"ada": 97.5, "bo": 70, "-x": 99}
    [decision] = results["ada"]["decisions"]
    assert (decision["who"], decision["reason"]) == ("kim", "copied from bo")
    assert decision["changed"]
    [concern] = concerns(workdir, "changed")
    paste(workdir, concern["commands"][0])
    assert scores(workdir)["ada"] == 100
    assert "Undone" in workdir.nonet("show", "results", "ada").stdout


def test_the_commands_that_review_offers_settle_held_work(workdir, problem):
    workdir.grade(problem, {"o'neil/new.py": ECHO, "o'neil/old.py": HALF, "bo.pdf": "%PDF-1.4"})
    paper, same_student = concerns(workdir, "held")
    paste(workdir, same_student["commands"][1])
    assert scores(workdir)["o'neil"] == 50
    paste(workdir, same_student["commands"][0])
    workdir.write("sent.c", ECHO_C)
    paste(workdir, paper["commands"][0].replace("FILE_THEY_SEND", "sent.c"))
    workdir.grade(problem, {})
    assert scores(workdir) == {"o'neil": 100, "bo": 100}
    assert [path.name
            for path in (workdir.folder / "results/sources/o'neil").iterdir()] == ["new.py"]

    workdir.grade(problem, {"o'neil/old.py": HALF + "\n"})
    assert scores(workdir)["o'neil"] is None
    assert "no longer applies" in concerns(workdir, "changed")[0]["message"]


def test_rules_hold_work_with_the_line_that_breaks_them(workdir, problem):
    workdir.write("course.yaml",
                  "languages: [c]\nbanned: {functions: [scanf]}\nflags: {c: -DZERO=48}")
    plain = "#include <stdio.h>\n/* no scanf() */ int main() { printf(\"%d\", getchar() - ZERO); }"
    results = workdir.grade(problem, {"ada.c": ECHO_C, "bo.py": ECHO, "cy.c": plain},
                            "--course", "course.yaml")
    assert scores(workdir) == {"ada": None, "bo": None, "cy": 100}
    assert "ada.c:2 uses scanf" in results["ada"]["message"]
    assert "allows only c" in results["bo"]["message"]
    workdir.write("course.yaml",
                  "banned: {functions: [scanf], penalty: 30%}\nflags: {c: -DZERO=48}")
    workdir.nonet("rescore", "results")
    assert scores(workdir) == {"ada": 70, "bo": 100, "cy": 100}
    assert concerns(workdir, "banned")[0]["ids"] == ["ada"]
    workdir.write("course.yaml", "flags: {c: -DZERO=47}")
    assert "nonet grade" in workdir.nonet("rescore", "results", status=2).stderr
    assert workdir.grade(problem, {})["cy"]["score"] == 0
    shown = json.loads(workdir.nonet("show", "results", "cy", "--json").stdout)
    reproduced = paste(workdir, shown["reproduce"], status=1).stdout
    assert re.search(r"Expected:\s+1\S*\s+Actual:\s+2", reproduced)


def test_review_lists_what_is_worth_a_look_and_no_more(workdir):
    cases = echo_cases(5)
    cases[3]["expected"] = "44"
    problem = workdir.problem(groups=[
        {"name": "all", "points": 100, "scoring": "per-case", "cases": cases}])
    renamed = "// my own\n" + ECHO_C.replace("int n;", "int\n  k;").replace("n);", "k);")
    workdir.grade(problem, {
        "ada.c": ECHO_C, "bo.c": renamed, "typo.c": ECHO_C.replace("0;", "0") + "int x;",
        "dice.py": "import os\nprint(os.urandom(8).hex())\n", "file.py": "open('in.txt')\n"})
    assert [item["ids"] for item in concerns(workdir, "identical")] == [["ada", "bo"]]
    assert [item["ids"] for item in concerns(workdir, "unfair-zero")] == [["file"], ["typo"]]
    assert [item["ids"] for item in concerns(workdir, "flaky")] == [["dice"]]
    assert [item["subject"] for item in concerns(workdir, "suspect-case")] == ["all/n4"]
    assert scores(workdir)["ada"] == scores(workdir)["bo"] == 80


def test_a_killed_grader_resumes_even_without_a_cache(workdir, problem):
    for number in range(5):
        workdir.write(f"class/s{number}.py", SLOW + "#" * number)
    command = ["grade", problem, "class", "--no-cache", "--jobs", "1"]
    with workdir.start(*command) as grader:
        until(lambda: saved_results(workdir.folder / "results") >= 1)
        assert "in use" in workdir.nonet("rescore", "results", status=2).stderr
        grader.kill()
    saved = saved_results(workdir.folder / "results")
    assert "has not finished" in concerns(workdir, "judge-error")[0]["message"]
    assert new_runs(workdir.nonet(*command)) == 4 * (5 - saved)
    assert set(scores(workdir).values()) == {100}


def test_a_folder_keeps_to_one_problem_however_it_is_renamed(workdir, problem):
    workdir.grade(problem, {"ada.py": ECHO})
    workdir.grade(shutil.copytree(problem, workdir.folder / "fixed"), {})
    for name, title in ("other", ""), ("week4/problem", "title: Week 4\n"):
        workdir.write(f"{name}/problem.yaml", title + "groups: [{name: g, cases: [{expected: b}]}]")
        assert "another --out" in workdir.nonet("grade", name, "class", status=2).stderr
    assert scores(workdir) == {"ada": 100}


def test_only_nonets_own_files_are_ever_removed_or_written_over(workdir, problem):
    workdir.write("sources/ada.py", ECHO)
    assert "already there" in workdir.nonet("grade", problem, "sources", "--out", ".",
                                            status=2).stderr
    workdir.grade(problem, {"ada.py": ECHO, "test.py": ECHO})
    notes = workdir.write("results/sources/jplag.txt", "mine")
    workdir.nonet("drop", "results", "test", "--reason", "not a student")
    assert set(workdir.grade(problem, {})) == {"ada"}
    assert sorted(path.name for path in notes.parent.iterdir()) == ["ada", "jplag.txt"]
    workdir.nonet("undo", "results", "1")
    assert scores(workdir) == {"ada": 100, "test": 100}


def test_mistakes_are_refused_and_change_nothing(workdir, problem):
    workdir.grade(problem, {"cedar.py": ECHO})
    for words, remedy in [
            (["adjust", "results", "ceder", "5", "--reason", "x"], 'did you mean "cedar"'),
            (["adjust", "results", "cedar", "nan", "--reason", "x"], "not a number"),
            (["adjust", "results", "cedar", "5"], "--reason"),
            (["adjust", "results", "cedar", "-5", "--set", "--reason", "x"], "below 0"),
            (["extend", "results", "cedar", "--until", "01/02/2027"], "year first"),
            (["pick", "results", "cedar", "ceder.py"], 'did you mean "cedar.py"'),
            (["undo", "results", "1"], "no decision 1"),
            (["show", "class", "cedar"], "holds no grades")]:
        assert remedy in workdir.nonet(*words, status=2).stderr
    with contextlib.closing(sqlite3.connect(workdir.folder / "results/course.db")) as store:
        assert store.execute("SELECT count(*) FROM decision").fetchone() == (0,)
        store.execute("PRAGMA user_version = 99")
    for words in ["review", "results"], ["grade", problem, "class"]:
        assert "upgrade Nonet" in workdir.nonet(*words, status=2).stderr
