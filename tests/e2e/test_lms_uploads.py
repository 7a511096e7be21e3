"""What Nonet writes for Canvas and Moodle is what their importers take."""

import gzip
import io
import tarfile

from downloads import tarred, unzipped, zipped

ECHO = "print(input())\n"


def feedback_for(workdir, lms, download, sheet):
    workdir.write("download.zip", zipped(download))
    workdir.write("sheet.csv", sheet)
    workdir.nonet("grade", workdir.problem(), "download.zip")
    done = workdir.nonet("gradebook", "results", "--lms", lms, "--sheet", "sheet.csv",
                         "--out", "upload.csv")
    return unzipped((workdir.folder / "upload-feedback.zip").read_bytes()), done.stdout


def test_canvas_feedback_is_in_the_format_that_its_name_says(workdir):
    tar = tarred({"main.py": ECHO})
    modes = {"a_501_9001_hw.tar-1.gz": "r:gz", "b_502_9002_hw.tgz": "r:gz",
             "c_503_9003_hw.tar": "r:", "d_504_9004_hw.tar.xz": "r:xz",
             "e_505_9005_hw.tar.bz2": "r:bz2"}
    download = {**dict.fromkeys(modes, tar), "f_506_9006_a.py.gz": gzip.compress(ECHO.encode())}
    sheet = "Student,ID,Section,Echo (7)\n" + "".join(f"S,{501 + n},A,\n" for n in range(6))
    files, _ = feedback_for(workdir, "canvas", download, sheet)
    for name, mode in modes.items():
        with tarfile.open(fileobj=io.BytesIO(files[name]), mode=mode) as archive:
            assert archive.getnames() == ["feedback.txt", "feedback.html"]
    assert gzip.decompress(files["f_506_9006_a.py.gz"]).startswith(b"506")


def test_each_member_of_a_moodle_team_gets_the_grade_and_the_feedback(workdir):
    download = {"Red_503_assignsubmission_file/a.py": ECHO,
                "Default group_assignsubmission_file/a.py": "print(0)\n"}
    head = "Identifier,Full name,Group,Grade,Maximum grade\n"
    rows = ("Participant 501,Bo Lind,Red,{0},100\nParticipant 502,Ada Quill,Red,{0},100\n"
            "Participant 503,Cy Moss,Default group,{1},100\n")
    files, said = feedback_for(workdir, "moodle", download, head + rows.format("", ""))
    assert (workdir.folder / "upload.csv").read_text() == head + rows.format(100, 0)
    assert {name: b"AC" in text for name, text in files.items() if name.endswith(".txt")} == {
        "Bo Lind_501_assignsubmission_file/feedback.txt": True,
        "Ada Quill_502_assignsubmission_file/feedback.txt": True,
        "Cy Moss_503_assignsubmission_file/feedback.txt": False}
    assert "Upload the worksheet upload.csv first, and then upload-feedback.zip" in said
