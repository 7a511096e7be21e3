"""One gradebook for several LMS downloads, with free days that they share."""

import json
from dataclasses import replace
from datetime import datetime

from contest_server import RIGHT, doubling
from downloads import Student, moodle, moodle_sheet, rows_of, zipped

ADA = Student("Ada", "Sample", 1, {"main.py": RIGHT})
BO = Student("Bo", "Sample", 2, {"main.py": RIGHT})
SHEET = ("First name,Last name,Email address,Assignment: Week 1 (Real),Quiz: Q (Real),"
         "Assignment: Week 2 (Real),Course total (Real)\n"
         f"Ada,Sample,{ADA.email},-,1,-,1\nBo,Sample,{BO.email},-,2,-,2\n")


def grade_week(workdir, name, deadline, days_late, numbers):
    """Moodle gives the students other numbers in each assignment."""
    students = [replace(one, number=number, time=datetime(2027, 1, deadline + days, 11))
                for one, days, number in zip([ADA, BO], days_late, numbers)]
    sheet = moodle_sheet(students)
    for student, usual in zip(students, [ADA, BO]):
        sheet = sheet.replace(student.email.encode(), usual.email.encode())
    workdir.write("in.zip", zipped(moodle(students)))
    workdir.write(f"{name}.csv", sheet)
    workdir.write(f"{name}.yaml", f"deadline: 2027-01-{deadline} 12:00\nzone: UTC\n"
                                  "late: {penalty: 10%, per: day, free_days: 3}\n")
    workdir.nonet("grade", "double", "in.zip", "--out", name, "--course", f"{name}.yaml",
                  "--roster", f"{name}.csv")


def test_a_student_has_one_bank_although_moodle_renumbers_them(workdir):
    workdir.write("double/problem.yaml", doubling())
    workdir.write("double/statement.md", "Twice.")
    grade_week(workdir, "week1", 10, days_late=[2, 0], numbers=[1, 2])
    grade_week(workdir, "week2", 20, days_late=[3, 3], numbers=[2, 1])
    grade_week(workdir, "extra", 25, days_late=[0, 0], numbers=[3, 4])
    workdir.write("all.csv", SHEET)

    def fill(*words, sheet="all.csv", status=0):
        done = workdir.nonet("gradebook", *words, "--lms", "moodle", "--sheet", sheet, "--out",
                             "up.csv", status=status)
        return done.stdout + done.stderr

    for folders in ["double"], ["week1", "double"]:
        assert "double holds no grades" in fill(*folders, status=2)
    assert "name their folders too" in fill("week2", sheet="week2.csv")
    workdir.nonet("backup", "week1", "--out", "copy")
    assert "spent twice" in fill("week1", "copy", "week2", status=2)
    fill("week1", "extra")
    fill("extra", "week2")
    assert workdir.results("week2")["5502"]["score"] == 80
    assert "extra is left out" in fill("week2", "extra", "week1")
    rows = rows_of((workdir.folder / "up.csv").read_bytes())
    assert [list(row.values())[3:] for row in rows] == [["100", "80"], ["100", "100"]]
    assert (workdir.folder / "up-week2-feedback.zip").exists()
    feedback = (workdir.folder / "week2/feedback/5502.txt").read_text()
    assert "less 1 free day" in feedback and "uses 1 free day, and leaves 0" in feedback
    assert "two assignments match" in fill("week1", "week2", "--column", "Week 1", "--column",
                                           "Week 1", status=2)
    assert "worksheet of one assignment" in fill("week1", "week2", sheet="week2.csv", status=2)

    workdir.nonet("extend", "week1", "Ada Sample", "--until", "2027-01-11 12:00")
    assert json.loads(workdir.nonet("show", "week2", "5502", "--json").stdout)["score"] == 90
    assert workdir.results("week2")["5502"]["score"] == 90
    (workdir.folder / "week1").rename(workdir.folder / "moved")
    assert "which is gone" in fill("week2", sheet="week2.csv", status=2)
