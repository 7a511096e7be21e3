"""A small made-up class with a roster and a deadline, and ways to compare its output folder."""

import shutil
import sqlite3
from contextlib import closing
from datetime import timedelta

from downloads import ON_TIME, Student, blackboard, roster, zipped
from harness import echo_cases

ECHO = "print(input())\n"
HALF = "n = int(input())\nprint(n if n < 3 else 0)\n"
WRONG = "print(0)\n"
POLICY = "deadline: 2026-10-05 23:59\nzone: America/New_York\nlate: {penalty: 10%, per: day}\n"
LATE = ON_TIME + timedelta(hours=30)

ADA = Student("Ada", "Quill", 1, {"a.py": ECHO})
BO = Student("Bo", "Vantrell", 2, {"a.py": HALF}, LATE)
CY = Student("Cy", "Pellwick", 3, {"a.py": WRONG}, LATE)
DEE = Student("Dee", "Marsh", 4)
EVE = Student("Eve", "Thorn", 5, {"new.py": ECHO, "old.py": HALF})
RULES = "--roster", "roster.csv", "--course", "course.yaml"


def write_week(workdir):
    """Writes problem, week.zip and the files of RULES. Dee hands nothing in, and Eve is held."""
    workdir.problem(groups=[
        {"name": "all", "points": 100, "scoring": "per-case", "cases": echo_cases(4)}])
    workdir.write("roster.csv", roster([ADA, BO, CY, DEE, EVE]))
    workdir.write("course.yaml", POLICY)
    workdir.write("week.zip", zipped(blackboard([ADA, BO, CY, EVE])))


def grade_week(workdir):
    write_week(workdir)
    workdir.nonet("grade", "problem", "week.zip", *RULES)
    return workdir.folder / "results"


def gradebook_command(workdir):
    """The words of a command that writes upload.csv, with a comment for each student."""
    workdir.write("sheet.csv", "Username,Week [Total Pts: 100 Score] |1,Feedback to Learner\n"
                  + "".join(f"{student.user},,\n" for student in (ADA, BO, CY, EVE)))
    return ["gradebook", "results", "--lms", "blackboard", "--sheet", "sheet.csv",
            "--out", "upload.csv", "--skip-held"]


def reports(folder):
    """Every file and folder but the store and the locks."""
    return {str(path.relative_to(folder)): path.read_bytes() if path.is_file() else None
            for path in folder.rglob("*")
            if not path.name.startswith("course.db") and not path.name.endswith("lock")}


def fresh_reports(workdir, name="results"):
    """What Nonet writes into an empty folder that has only a copy of the store."""
    folder = workdir.folder / "fresh" / name
    shutil.rmtree(folder, ignore_errors=True)
    folder.mkdir(parents=True)
    with closing(sqlite3.connect(workdir.folder / name / "course.db")) as store, \
            closing(sqlite3.connect(folder / "course.db")) as copy:
        store.backup(copy)
    workdir.nonet("review", name, cwd=folder.parent)
    return reports(folder)
