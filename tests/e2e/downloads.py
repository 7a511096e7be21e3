"""Made-up downloads and exported sheets, as each LMS writes them.

A download is a dict of names to contents; `zipped` or `unpack` puts it where nonet can read it.
"""

import csv
import io
import re
import tarfile
import zipfile
from dataclasses import dataclass, field
from datetime import datetime
from pathlib import Path

ON_TIME = datetime(2026, 10, 5, 23, 41, 7)


@dataclass
class Student:
    """A student and one attempt. With no files, they are on the sheets but in no download."""

    first: str
    last: str
    number: int
    files: dict = field(default_factory=dict)
    time: datetime = ON_TIME
    late: bool = False  # Canvas's flag

    @property
    def name(self):
        return f"{self.first} {self.last}"

    @property
    def user(self):
        return re.sub("[^a-z]", "", (self.first[:1] + self.last).lower()) + f"_{self.number}"

    @property
    def email(self):
        return f"{self.user}@example.invalid"

    @property
    def student_id(self):
        return f"00{900000 + self.number}"

    def id_in(self, lms):
        """The id that Nonet gives their submission."""
        return {"canvas": str(40000 + self.number), "moodle": str(5500 + self.number),
                "blackboard": self.user, "brightspace": str(61000 + self.number),
                "gradescope": self.student_id}[lms]


def as_bytes(contents):
    return contents if isinstance(contents, bytes) else contents.encode()


def zipped(files):
    buffer = io.BytesIO()
    with zipfile.ZipFile(buffer, "w", zipfile.ZIP_DEFLATED) as archive:
        for name, contents in files.items():
            archive.writestr(name, contents)
    return buffer.getvalue()


def tarred(files, compression="gz"):
    buffer = io.BytesIO()
    with tarfile.open(fileobj=buffer, mode=f"w:{compression}") as archive:
        for name, contents in files.items():
            entry = tarfile.TarInfo(name)
            entry.size = len(as_bytes(contents))
            archive.addfile(entry, io.BytesIO(as_bytes(contents)))
    return buffer.getvalue()


def unpack(files, folder):
    for name, contents in files.items():
        path = Path(folder, name)
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(as_bytes(contents))


def unzipped(data):
    with zipfile.ZipFile(io.BytesIO(data)) as archive:
        return {name: archive.read(name) for name in archive.namelist()}


def canvas(students):
    files = {}
    for student in students:
        squashed = re.sub(r"\W", "", (student.last + student.first).lower())
        start = f"{squashed}{'_LATE' * student.late}_{student.id_in('canvas')}"
        # Canvas numbers files in the order of their uploading.
        first = 9000000 + int(
            (student.time - ON_TIME).total_seconds()) // 60 * 100 + student.number * 9
        for index, (name, contents) in enumerate(student.files.items()):
            files[f"{start}_{first + index}_{name}"] = contents
    return files


def moodle(students, joint="/"):
    """`joint` is "/" from Moodle 4.1 on, "_/" before, and "_" without folders."""
    return {f"{student.name}_{student.id_in('moodle')}_assignsubmission_file{joint}{name}": contents
            for student in students for name, contents in student.files.items()}


def blackboard(students, title="Sudoku_week 3"):
    files = {}
    for student in (student for student in students if student.files):
        start = f"{title}_{student.user}_attempt_{student.time:%Y-%m-%d-%H-%M-%S}"
        files[f"{start}.txt"] = (
            f"Name: {student.name} ({student.user})\nAssignment: {title}\n"
            f"Date Submitted: {student.time:%A, %B %d, %Y %I:%M:%S %p}\n\nFiles:\n"
            + "".join(f"\tOriginal filename: {name}\n\tFilename: {start}_{name}\n\n"
                      for name in student.files))
        files.update({f"{start}_{name}": contents for name, contents in student.files.items()})
    return files


def brightspace(students, joint="/"):
    """`joint` is "/" or " - "."""
    files = {"index.html": "<html></html>"}
    for student in students:
        start = f"{student.id_in('brightspace')}-70987 - {student.name}"
        for name, contents in student.files.items():
            files[f"{start} - {student.time:%b %-d, %Y %-I%M %p}{joint}{name}"] = contents
    return files


def gradescope(students):
    files = {}
    metadata = "---\n"
    for index, student in enumerate(student for student in students if student.files):
        folder = f"submission_{8800100 + index}"
        metadata += (
            f"{folder}:\n  :submitters:\n  - :name: {student.name}\n"
            f"    :sid: '{student.student_id}'\n    :email: {student.email}\n"
            f"  :created_at: {student.time:%Y-%m-%d %H:%M:%S}.000000000 Z\n  :score: 0.0\n"
            "  :results:\n    output: !binary |-\n      /w==\n  :history:\n"
            "  - :submitters:\n    :created_at: 2026-09-01 10:00:00.000000000 Z\n")
        files.update({f"{folder}/{name}": contents for name, contents in student.files.items()})
    files["submission_metadata.yml"] = metadata
    return {f"assignment_7001_export/{name}": contents for name, contents in files.items()}


def as_csv(rows, **dialect):
    buffer = io.StringIO()
    csv.writer(buffer, **dialect).writerows(rows)
    return buffer.getvalue()


def rows_of(data):
    """The rows of a sheet that Nonet wrote, as dicts."""
    text = data.decode("utf-16" if data.startswith(b"\xff\xfe") else "utf-8-sig")
    delimiter = max(",;\t", key=text.partition("\n")[0].count)
    return list(csv.DictReader(io.StringIO(text, newline=""), delimiter=delimiter))


def roster(students):
    return as_csv([["Student ID", "Last name", "First name", "Username", "Email"]] + [
        [student.student_id, student.last, student.first, student.user, student.email]
        for student in students]).encode()


def canvas_sheet(students, out_of=100):
    return as_csv([[
        "Student", "ID", "SIS User ID", "SIS Login ID", "Section", "Sudoku (77012)", "Current Score"
    ], ["    Points Possible", "", "", "", "", f"{out_of:.2f}", "(read only)"], *([
        f"{student.last}, {student.first}",
        student.id_in("canvas"), student.student_id, student.user, "Lab A", "", "81.00"
    ] for student in students), ["Student, Test", "49999", "", "5e1f", "Lab A", "", ""]]).encode()


def moodle_sheet(students, out_of=100):
    return as_csv([[
        "Identifier", "Full name", "Email address", "Status", "Grade", "Maximum Grade",
        "Grade can be changed", "Last modified (submission)", "Last modified (grade)",
        "Feedback comments"
    ], *([
        f"Participant {student.id_in('moodle')}", student.name, student.email,
        "Submitted for grading" if student.files else "No submission", "", f"{out_of:.2f}", "Yes",
        f"{student.time:%A, %-d %B %Y, %-I:%M %p}" if student.files else "-", "-", ""
    ] for student in students)]).encode("utf-8-sig")


def blackboard_sheet(students, out_of=100):
    return as_csv([[
        "Last Name", "First Name", "Username", "Student ID", "Last Access", "Availability",
        f"Total [Total Pts: up to {out_of} Score] |55100",
        f"Sudoku [Total Pts: {out_of} Score] |55102"
    ], *([
        student.last, student.first, student.user, student.student_id, "2026-10-05 09:00:00", "Yes",
        "", "Needs Grading" if student.files else ""
    ] for student in students)], delimiter="\t", quoting=csv.QUOTE_ALL).encode("utf-16")


def brightspace_sheet(students, out_of=100):
    return as_csv([
        ["OrgDefinedId", "Username", "Last Name", "First Name",
         f"Sudoku Points Grade <Numeric MaxPoints:{out_of} Weight:10>", "End-of-Line Indicator"],
        *([f"#{student.student_id}", f"#{student.user}", student.last, student.first, "", "#"]
          for student in students)]).encode()


DOWNLOADS = {"canvas": canvas, "moodle": moodle, "blackboard": blackboard,
             "brightspace": brightspace, "gradescope": gradescope}
SHEETS = {"canvas": canvas_sheet, "moodle": moodle_sheet, "blackboard": blackboard_sheet,
          "brightspace": brightspace_sheet}
