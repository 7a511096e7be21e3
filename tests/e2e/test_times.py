"""When work was handed in, by a roster or by its git history, and what that costs."""

import datetime
import subprocess

import openpyxl
import pytest

from downloads import zipped

ECHO = "print(input())\n"
WRONG = "print(0)\n"
POLICY = "deadline: 2027-01-15 17:00\nzone: Asia/Seoul\nlate: {penalty: 10%, per: day}\n"


def scores(workdir):
    return {name: result["score"] for name, result in workdir.results().items()}


def grade_with_times(workdir, times, policy=POLICY):
    workdir.write("course.yaml", policy)
    workdir.write("roster.csv", "Username,Submitted\n" + "".join(
        f'{name},"{time}"\n' for name, time in times.items()))
    for name in times:
        workdir.write(f"class/{name}.py", ECHO)
    return workdir.nonet("grade", workdir.problem(), "class", "--course", "course.yaml",
                         "--roster", "roster.csv")


def gradebook(workdir, *flags, status=0):
    workdir.write("sheet.csv", "Username,A [Total Pts: 100 Score] |1\n" + "".join(
        f"{name},\n" for name in workdir.results()))
    return workdir.nonet("gradebook", "results", "--lms", "blackboard", "--sheet", "sheet.csv",
                         "--out", "upload.csv", *flags, status=status)


def test_a_time_is_read_in_full_or_stops_the_gradebook(workdir):
    done = grade_with_times(workdir, {
        "kr": "2027. 1. 15. 오후 11:30", "cn": "2027/1/15 上午11:30", "serial": "46403.75",
        "est": "2027-01-15 11:30:00 EST", "day": "2027-01-15", "early": "2027-01-14"})
    assert scores(workdir) == {"kr": 90, "cn": 100, "serial": 80, "est": 100, "day": 100,
                               "early": 100}
    refusal = gradebook(workdir, status=2).stderr
    for said in (done.stderr, refusal):
        assert 'roster.csv:5: the time "2027-01-15 11:30:00 EST"' in said
        assert "day: the roster gives only a date" in said and "early" not in said
    assert not (workdir.folder / "upload.csv").exists()
    gradebook(workdir, "--ignore-times")
    assert "unknown time zone" in workdir.results()["est"]["time_fault"]
    review = " ".join(workdir.nonet("review", "results").stdout.split())
    assert "day and est: their times can't be used" in review and "has no times" not in review


def test_a_roster_may_be_a_workbook(workdir):
    book = openpyxl.Workbook()
    for row in [["Class list"], [], ["ID", "Name", "Submitted"],
                [401, "Zoë Quill", datetime.datetime(2027, 1, 15, 17, 1)],
                [402, "Lind, Bo", datetime.datetime(2027, 1, 15, 17, 0)],
                [403, "王伟", datetime.date(2027, 1, 15)]]:
        book.active.append(row)
    book.create_sheet("Notes").append(["not a student"])
    book.save(workdir.folder / "roster.xlsx")
    for name in "401", "402", "403":
        workdir.write(f"class/{name}.py", ECHO)
    workdir.write("course.yaml", POLICY)
    grade = ["grade", workdir.problem(), "class", "--course", "course.yaml", "--roster"]
    said = workdir.nonet(*grade, "roster.xlsx").stderr
    assert scores(workdir) == {"401": 90, "402": 100, "403": 100}
    assert "403 (王伟): the roster gives only a date" in said and "only its first sheet" in said
    workdir.write("other.xlsx", zipped({"a.txt": ""}))
    assert "save it as CSV" in workdir.nonet(*grade, "other.xlsx", status=2).stderr


def test_a_setting_gives_the_order_of_day_and_month_where_the_column_does_not(workdir):
    grade_with_times(workdir, {"ada": "01/02/2027 09:00"})
    assert "date_order: day-first" in gradebook(workdir, status=2).stderr
    for order, score in [("month-first", 100), ("day-first", 0)]:
        workdir.write("course.yaml", POLICY + f"date_order: {order}\n")
        workdir.nonet("rescore", "results")
        assert scores(workdir) == {"ada": score}
        gradebook(workdir)


@pytest.mark.parametrize("deadline, next_day", [("2026-10-31", "2026-11-01"),
                                                ("2027-03-13", "2027-03-14")])
def test_late_days_are_counted_on_the_clock_when_it_changes(workdir, deadline, next_day):
    grade_with_times(
        workdir, {"ann": f"{next_day} 19:30", "ben": f"{next_day} 20:30"},
        f"deadline: {deadline} 20:00\nzone: America/New_York\nlate: {{penalty: 10%, per: day}}")
    assert scores(workdir) == {"ann": 90, "ben": 80}


def test_a_deadline_may_be_anywhere_on_earth(workdir):
    grade_with_times(workdir, {"ann": "2027-01-16 11:59 UTC", "ben": "2027-01-16 12:00 UTC"},
                     "deadline: 2027-01-15 23:59 AoE\nlate: {penalty: 10%}")
    assert scores(workdir) == {"ann": 100, "ben": 90}
    assert "February 2027 has 28 days" in workdir.nonet(
        "extend", "results", "ben", "--until", "2027-02-30", status=2).stderr


def git(workdir, name, *words, time="2027-01-01T00:00:00Z"):
    subprocess.run(["git", "-c", "user.name=A", "-c", "user.email=a@example.invalid", *words],
                   cwd=workdir.folder / "class" / name, check=True, capture_output=True,
                   env={**workdir.environment, "GIT_COMMITTER_DATE": time})


def clone(workdir, name, commits):
    """`commits` maps the time of each commit, in Seoul, to the program."""
    for time, program in commits.items():
        workdir.write(f"class/{name}/main.py", program)
        git(workdir, name, "init")
        git(workdir, name, "add", ".")
        git(workdir, name, "commit", "-m", "Work", time=f"{time}+09:00")


def grade_clones(workdir, *flags, policy=POLICY):
    workdir.write("course.yaml", policy)
    return workdir.nonet("grade", workdir.problem(), "class", "--course", "course.yaml", *flags)


@pytest.mark.parametrize("sandbox", ["auto", "landlock"])
def test_a_clone_is_handed_in_at_its_last_commit(workdir, sandbox):
    clone(workdir, "ada", {"2027-01-15T17:00:59": ECHO})
    clone(workdir, "bo", {"2027-01-14T10:00:00": WRONG, "2027-01-16T18:00:00": ECHO})
    git(workdir, "bo", "gc")
    assert "A student can forge them" in " ".join(
        grade_clones(workdir, "--sandbox", sandbox).stdout.split())
    assert scores(workdir) == {"ada": 100, "bo": 80}

    workdir.write("roster.csv", "Username,Submitted\nada,2027-01-15 18:00\nbo,\n")
    workdir.nonet("rescore", "results", "--roster", "roster.csv")
    assert scores(workdir) == {"ada": 90, "bo": 80}


def test_a_setting_grades_the_last_commit_before_each_students_deadline(workdir):
    workdir.write("class/ada/.gitattributes", "main.py export-ignore\n")
    clone(workdir, "ada", {"2027-01-14T10:00:00": ECHO, "2027-01-16T10:00:00": WRONG})
    clone(workdir, "bo", {"2027-01-14T10:00:00": WRONG, "2027-01-16T10:00:00": ECHO})
    clone(workdir, "cy", {"2027-01-16T10:00:00": ECHO})
    grade_clones(workdir)
    assert scores(workdir) == {"ada": 0, "bo": 90, "cy": 90}
    policy = POLICY + "git_commit: before-deadline\n"
    grade_clones(workdir, policy=policy)
    assert scores(workdir) == {"ada": 100, "bo": 0, "cy": None}
    assert "no commit before the deadline" in workdir.results()["cy"]["message"]

    for name in ("bo", "cy"):
        workdir.nonet("extend", "results", name, "--until", "2027-01-17")
    assert "run `nonet grade` again" in gradebook(workdir, "--skip-held", status=2).stderr
    grade_clones(workdir, policy=policy)
    assert scores(workdir) == {"ada": 100, "bo": 100, "cy": 100}
    gradebook(workdir)


def test_a_clone_that_cannot_be_read_is_never_on_time_in_silence(workdir):
    clone(workdir, "ada", {"2027-01-14T10:00:00": ECHO})
    workdir.write("class/ada/.git/config", "this is not read, so it does no harm")
    clone(workdir, "bo", {"2027-01-16T10:00:00": ECHO})
    workdir.write("class/bo/.git/HEAD", "damaged")
    workdir.write("class/cy/main.py", ECHO)
    (workdir.folder / "class/cy/.git").symlink_to("../ada/.git")
    workdir.write("more.zip", zipped({"di/main.py": ECHO, "di/.git/HEAD": "", "ek/a.py": ECHO}))
    workdir.write("course.yaml", POLICY)
    done = workdir.nonet("grade", workdir.problem(), "class", "more.zip", "--course", "course.yaml")
    for said in (done.stderr, gradebook(workdir, status=2).stderr):
        assert "bo: its git repository can't be read" in said and "ada:" not in said
        assert "cy: its git repository can't be read" in said
        assert "di: its git history is inside an archive" in said
