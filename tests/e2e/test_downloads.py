"""From each LMS's download to its filled sheet and its feedback."""

import io
import json
import subprocess
import zipfile
from datetime import timedelta

import pytest

import downloads
from downloads import DOWNLOADS, ON_TIME, SHEETS, Student, rows_of, tarred, unzipped, zipped
from harness import ECHO_C

ECHO_PY = "print(input())\n"
WRONG_PY = "print(0)\n"

ZOE = Student("Zoë", "O'Quill-Marsh", 1, {"echo.py": ECHO_PY})
BO = Student("Bo", "Vantrell", 2, {"hw.zip": zipped({
    "hw/main.py.txt": ECHO_PY.encode("utf-16"), "__MACOSX/hw/._main.py.txt": b"\0"})})
IRA = Student("=Ira", "Pellwick", 3, {"echo.py": WRONG_PY})
JUN = Student("Jun", "Pellwick", 4, {"essay.pdf": "%PDF-1.4"})
KIT = Student("Kit", "Dravenhall", 5)
CLASS = [ZOE, BO, IRA, JUN, KIT]


def verdicts(workdir):
    return {name: result["verdict"] for name, result in workdir.results().items()}


def grade_download(workdir, lms, students, *flags):
    workdir.write("submissions.zip", zipped(DOWNLOADS[lms](students)))
    return workdir.nonet("grade", workdir.problem(), "submissions.zip", *flags)


def gradebook(workdir, lms, sheet, *flags, status=0):
    workdir.write("sheet.csv", sheet)
    return workdir.nonet("gradebook", "results", "--lms", lms, "--sheet", "sheet.csv",
                         "--out", "upload.csv", *flags, status=status)


def uploaded(workdir):
    """The grades in the file to upload, by the student's user name."""
    grades = {}
    for row in rows_of((workdir.folder / "upload.csv").read_bytes()):
        grade, = (cell for heading, cell in row.items()
                  if heading == "Grade" or heading.startswith("Sudoku"))
        cells = " ".join(row.values())
        grades.update({student.user: grade for student in CLASS if student.user in cells})
    return grades


@pytest.mark.parametrize("lms", DOWNLOADS)
def test_a_download_is_graded_the_same_zipped_or_unpacked_and_nobody_is_lost(workdir, lms):
    workdir.write("roster.csv", downloads.roster(CLASS))
    done = grade_download(workdir, lms, CLASS, "--roster", "roster.csv")
    wanted = {ZOE.id_in(lms): "AC", BO.id_in(lms): "AC", IRA.id_in(lms): "WA",
              JUN.id_in(lms): "HELD"}
    assert verdicts(workdir) == wanted
    assert "5 enrolled = 3 graded + 1 held + 1 missing" in done.stdout
    repairs = workdir.results()[BO.id_in(lms)]["repairs"]
    assert {"renamed main.py.txt to main.py", "converted main.py from UTF-16"} <= set(repairs)

    downloads.unpack(DOWNLOADS[lms](CLASS), workdir.folder / "unpacked")
    workdir.nonet("grade", "problem", "unpacked", "--out", "again")
    assert {name: result["verdict"] for name, result in workdir.results("again").items()} == wanted
    assert workdir.results("again")[BO.id_in(lms)]["repairs"] == repairs
    assert list(workdir.temporary.iterdir()) == []


@pytest.mark.parametrize("lms", ["canvas", "blackboard", "brightspace", "gradescope"])
def test_the_latest_attempt_counts_whichever_download_is_graded_last(workdir, lms):
    first = Student("Bo", "Vantrell", 2, {"old.py": WRONG_PY}, ON_TIME - timedelta(hours=2))
    workdir.write("first.zip", zipped(DOWNLOADS[lms]([first, ZOE])))
    grade_download(workdir, lms, [BO], "first.zip")
    assert verdicts(workdir) == {BO.id_in(lms): "AC", ZOE.id_in(lms): "AC"}
    workdir.nonet("grade", "problem", "first.zip")
    assert verdicts(workdir) == {BO.id_in(lms): "AC", ZOE.id_in(lms): "AC"}


def test_a_header_that_canvas_renamed_is_still_found(workdir):
    student = Student("Bo", "Vantrell", 2, {"echo-2.C": '#include "io.h"\n', "io-1.h": ECHO_C})
    grade_download(workdir, "canvas", [student])
    assert verdicts(workdir) == {student.id_in("canvas"): "AC"}


def test_a_site_can_name_brightspace_submissions_its_own_way(workdir):
    workdir.write("class/61002-70987 - Vantrell, Bo - 5 Oct 2026 23h41 (v2)/a.py", ECHO_PY)
    assert "looks like Brightspace's" in workdir.nonet(
        "grade", workdir.problem(), "class", "--out", "plain").stderr
    workdir.write("course.yaml", 'brightspace_pattern: "{id}-{number} - {name} - {time} ({any})"')
    workdir.nonet("grade", "problem", "class", "--course", "course.yaml")
    assert verdicts(workdir) == {"61002": "AC"}


def bomb(size):
    buffer = io.BytesIO()
    with zipfile.ZipFile(buffer, "w", zipfile.ZIP_DEFLATED, compresslevel=1) as archive:
        archive.writestr("main.py", ECHO_PY)
        with archive.open("zeros", "w") as entry:
            for _ in range(size >> 20):
                entry.write(bytes(1 << 20))
    return buffer.getvalue()


def test_an_archive_that_misbehaves_holds_only_its_own_student(workdir):
    workdir.write("made/main.py", ECHO_PY)
    (workdir.folder / "made/other.py").symlink_to("../class/sound.tgz")
    subprocess.run(["tar", "cf", "link.tar", "made"], cwd=workdir.folder, check=True)
    results = workdir.grade(workdir.problem(), {
        "sound.tgz": tarred({"hw/main.py": ECHO_PY}),
        "climbs.zip": zipped({"../../escaped.py": ECHO_PY}),
        "link.tar": (workdir.folder / "link.tar").read_bytes(),
        "large.zip": bomb(256 << 20),
        "cut.zip": zipped({"main.py": ECHO_PY})[:-9]})
    assert results.pop("sound")["verdict"] == "AC"
    for name, reason in {"climbs": "leads outside", "link": "is a link", "cut": "cut short",
                         "large": "more than 256 MiB"}.items():
        assert results[name]["verdict"] == "HELD"
        assert reason in results[name]["message"]
    assert list(workdir.folder.rglob("escaped.py")) == []


def test_a_download_that_was_cut_short_is_refused_whole(workdir):
    workdir.write("submissions.zip", zipped(downloads.canvas(CLASS))[:-200])
    done = workdir.nonet("grade", workdir.problem(), "submissions.zip", status=2)
    assert "submissions.zip: the archive is damaged or cut short" in done.stderr


def test_what_an_lms_adds_to_a_download_is_listed_as_ignored(workdir):
    grade_download(workdir, "brightspace", [ZOE])
    sheet = json.loads((workdir.folder / "results/results.json").read_text())
    assert sheet["ignored"] == ["index.html"]


@pytest.mark.parametrize("lms", SHEETS)
def test_the_teachers_sheet_is_filled_in(workdir, lms):
    grade_download(workdir, lms, CLASS)
    assert JUN.id_in(lms) in gradebook(workdir, lms, SHEETS[lms](CLASS), status=2).stderr
    assert not (workdir.folder / "upload.csv").exists()

    gradebook(workdir, lms, SHEETS[lms](CLASS), "--skip-held")
    assert uploaded(workdir) == {ZOE.user: "100", BO.user: "100", IRA.user: "0"}
    rows = rows_of((workdir.folder / "upload.csv").read_bytes())
    assert [cell for row in rows for cell in row.values() if cell.startswith("=")] == []

    smaller = SHEETS[lms](CLASS, out_of=7.5)
    assert "--rescale" in gradebook(workdir, lms, smaller, "--skip-held", status=2).stderr
    gradebook(workdir, lms, smaller, "--skip-held", "--rescale", "--zero-missing", "--no-groups")
    assert uploaded(workdir) == {ZOE.user: "7.5", BO.user: "7.5", IRA.user: "0", KIT.user: "0"}


def test_work_that_is_on_no_row_stops_the_gradebook_until_it_is_skipped(workdir):
    grade_download(workdir, "canvas", [ZOE, IRA])
    sheet = downloads.canvas_sheet([ZOE, KIT])
    assert IRA.id_in("canvas") in gradebook(workdir, "canvas", sheet, status=2).stderr
    gradebook(workdir, "canvas", sheet, "--skip-unmatched")
    assert uploaded(workdir) == {ZOE.user: "100"}


def test_canvas_feedback_comes_back_under_the_names_that_canvas_gave(workdir):
    grade_download(workdir, "canvas", [BO, IRA])
    gradebook(workdir, "canvas", downloads.canvas_sheet(CLASS), "--feedback", "feedback.zip")
    files = unzipped((workdir.folder / "feedback.zip").read_bytes())
    for_bo, for_ira = downloads.canvas([BO, IRA])
    assert set(files) == {for_bo, for_ira}
    assert b"100" in unzipped(files[for_bo])["feedback.txt"]
    assert files[for_ira].startswith(WRONG_PY.encode() + b"\n# ===== Feedback")
    compile(files[for_ira], for_ira, "exec")


@pytest.mark.parametrize("joint", ["/", "_/", "_"])
def test_moodle_feedback_is_laid_out_as_the_download_was(workdir, joint):
    workdir.write("submissions.zip", zipped(downloads.moodle([ZOE], joint)))
    workdir.nonet("grade", workdir.problem(), "submissions.zip")
    gradebook(workdir, "moodle", downloads.moodle_sheet([ZOE]), "--feedback", "feedback.zip")
    start = f"{ZOE.name}_{ZOE.id_in('moodle')}_assignsubmission_file{joint}"
    assert set(unzipped((workdir.folder / "feedback.zip").read_bytes())) == {
        start + "feedback.txt", start + "feedback.html"}
