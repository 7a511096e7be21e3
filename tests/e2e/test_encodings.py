"""Sheets, sources and zip names that are not UTF-8."""

import pytest

from downloads import zipped

ECHO = "print(input())\n"
NAMES = {"gbk": "王伟", "cp1251": "Иван Петров", "shift_jis": "能登 ソラ", "cp850": "Søren Ødegård"}


def legacy_zip(files, encoding):
    """A zip as Windows makes it, with its names in a code page."""
    stand_ins = {name: str(number) * len(name.encode(encoding))
                 for number, name in enumerate(files)}
    packed = zipped({stand_ins[name]: contents for name, contents in files.items()})
    for name, stand_in in stand_ins.items():
        packed = packed.replace(stand_in.encode(), name.encode(encoding))
    return packed


@pytest.mark.parametrize("encoding", NAMES)
def test_a_class_is_read_in_the_stated_encoding_and_nobody_is_there_twice(workdir, encoding):
    name = NAMES[encoding]
    files = {f"{name}/main.py": ECHO, "Bo Lind/a.py": ECHO}
    workdir.write("class.zip", legacy_zip(files, encoding))
    workdir.write("roster.csv", f"ID,Name\n1,{name}\n2,Bo Lind\n".encode(encoding))
    grade = ["grade", workdir.problem(), "class.zip"]
    warnings = workdir.nonet(*grade, "--roster", "roster.csv").stderr.splitlines()
    for file in ("roster.csv", "class.zip"):
        assert any(file in line and "--encoding" in line for line in warnings)

    for flags in (["--encoding", encoding], []):
        done = workdir.nonet(*grade, *flags)
        assert set(workdir.results()) == {name, "Bo Lind"}
        assert "2 enrolled = 2 graded" in done.stdout and "not UTF-8" not in done.stderr
    assert f"using --encoding {encoding}" in done.stderr

    head = "Student,ID,Section,Echo (7)"
    workdir.write("sheet.csv", f"{head}\n{name},401,A,\nBo Lind,402,A,\n".encode(encoding))
    workdir.nonet("gradebook", "results", "--lms", "canvas", "--sheet", "sheet.csv",
                  "--out", "upload.csv")
    assert f"{name},401,A,100" in (workdir.folder / "upload.csv").read_text("utf-8")


def test_sources_are_converted_and_keep_their_time(workdir):
    problem = workdir.problem([{"input": "1", "expected": "да"}])
    sources = {"py.py": 'print("да")\n', "said.py": '# coding: cp1251\nprint("да")\n',
               "c.c": '#include <stdio.h>\nint main(void) { puts("да"); }\n'}
    for name, text in sources.items():
        workdir.write(f"class/{name}", text.encode("cp1251"))
    workdir.write("class/plain.py", 'print("да")\n')
    workdir.write("roster.csv", "ID,Submitted\npy,2027-01-16 10:00\nc,\nsaid,\nplain,\n")
    policy = "deadline: 2027-01-15 23:59 UTC\nlate: {penalty: 10}\nroster: roster.csv\n"
    workdir.write("course.yaml", policy)
    done = workdir.nonet("grade", problem, "class", "--course", "course.yaml")
    assert "c/c.c and py/py.py: this is not UTF-8" in done.stderr

    workdir.write("course.yaml", policy + "encoding: windows-1251\n")
    workdir.nonet("grade", problem, "class")
    assert {name: result["score"] for name, result in workdir.results().items()} == {
        "py": 90, "said": 100, "c": 100, "plain": 100}
    assert "--encoding" in workdir.nonet("run", problem, "class/py.py", status=1).stderr
    workdir.nonet("run", problem, "class/py.py", "--encoding", "cp1251")
    workdir.nonet("run", problem, "class/py.py", "--course", "course.yaml")
    mailed = workdir.write("mailed.py", sources["py.py"].encode("cp1251"))
    workdir.nonet("pick", "results", "plain", mailed)
    assert workdir.results()["plain"]["score"] == 100


def test_a_wrong_encoding_is_reported(workdir):
    workdir.write("class/ada.py", b'print("\x81")\n')
    workdir.write("roster.csv", b"ID,Name\nada,Zo\xeb\n")
    grade = ["grade", workdir.problem(), "class", "--encoding"]
    assert "unknown encoding" in workdir.nonet(*grade, "chinese-ish", status=2).stderr
    assert "roster.csv:2: this line is not in the encoding" in workdir.nonet(
        *grade, "gbk", "--roster", "roster.csv", status=2).stderr
    workdir.nonet(*grade, "gbk")
    assert workdir.results()["ada"]["verdict"] == "HELD"


def test_a_yaml_file_that_is_not_utf8_gets_a_warning(workdir):
    workdir.write("p/problem.yaml",
                  "groups: [{name: a, cases: [{input: 1, expected: да}]}]".encode("cp1251"))
    done = workdir.nonet("run", "p", workdir.write("a.py", 'print("да")'), status=1)
    assert "problem.yaml: this is not UTF-8" in done.stderr
