"""A file that looks like junk is kept if a source asks for it."""

import shutil

import pytest

from downloads import tarred, unpack, zipped
from harness import ECHO_C

ECHO_JS = "console.log(require('fs').readFileSync(0, 'utf8').trim());\n"
WORKS = {
    "hidden": {"main.c": '#include ".echo.h"\n', ".echo.h": ECHO_C, ".unused.h": "x"},
    "chain": {"main.c": '#include "cmake-build-debug/a.h"\n', "cmake-build-debug/old.c": ECHO_C,
              "cmake-build-debug/a.h": '#include "b.h~"\n', "cmake-build-debug/b.h~": ECHO_C},
    "venv": {"main.py": "import lib.echo\n", "lib/echo.py": "print(input())\n", "pyvenv.cfg": ""},
    "comment": {"main.py": "print(input())  # see .notes\n", ".notes": "x"},
}
if shutil.which("node"):
    WORKS["package"] = {"main.js": "require('echo');\n", "node_modules/echo/index.js": ECHO_JS,
                        "node_modules/other/index.js": ""}


@pytest.mark.parametrize("form", ["folders", "a zip each", "one tar"])
def test_what_a_source_names_is_kept_and_the_rest_is_left_out(workdir, form):
    files = {f"{student}/{name}": text for student, work in WORKS.items()
             for name, text in work.items()}
    if form == "folders":
        unpack(files, workdir.folder / "class")
    elif form == "one tar":
        workdir.write("class", tarred(files))
    else:
        for student, work in WORKS.items():
            workdir.write(f"class/{student}.zip", zipped(work))
    workdir.nonet("grade", workdir.problem(), "class")
    assert {name: result["verdict"] for name, result in workdir.results().items()} == (
        dict.fromkeys(WORKS, "AC"))
    sources = workdir.folder / "results/sources"
    kept = {path.name for path in sources.rglob("*")}
    assert not kept & {".unused.h", "old.c", ".notes", "other"}


def test_a_hidden_header_in_a_canvas_download_is_kept(workdir):
    workdir.write("class.zip", zipped({"bo_401_9001_main.c": '#include ".echo.h"\n',
                                       "bo_401_9002_.echo.h": ECHO_C}))
    workdir.nonet("grade", workdir.problem(), "class.zip")
    assert workdir.results()["401"]["verdict"] == "AC"
