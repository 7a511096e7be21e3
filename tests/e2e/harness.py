"""Runs the real `nonet` in a folder of the test's own."""

import contextlib
import json
import os
import sqlite3
import subprocess
import time
from pathlib import Path

import yaml

ROOT = Path(__file__).resolve().parents[2]
BIN = Path(os.environ.get("NONET_BIN", ROOT / "build/bin")).resolve()
SUDOKU = ROOT / "testcases/sudoku-checker"

ECHO_C = """#include <stdio.h>
int main(void) { int n; scanf("%d", &n); printf("%d\\n", n); return 0; }
"""


def echo_cases(count):
    """Cases whose answer is their input, as ECHO_C gives it."""
    return [{"name": f"n{n}", "input": f"{n}\n", "expected": str(n)} for n in range(1, count + 1)]


class Workdir:
    """A working folder with its own cache, settings and temporary folder."""

    def __init__(self, folder):
        self.folder = folder
        self.temporary = folder / "tmp"
        self.temporary.mkdir()
        self.environment = {
            "PATH": "/usr/bin:/bin",
            "HOME": str(folder / "home"),
            "XDG_CACHE_HOME": str(folder / "cache"),
            "TMPDIR": str(self.temporary),
        }

    def write(self, name, contents):
        path = self.folder / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(contents if isinstance(contents, bytes) else contents.encode())
        return path

    def problem(self, cases=None, **keys):
        """Writes problem/problem.yaml; by default, one visible group worth 100."""
        group = {"name": "all", "visible": True, "points": 100, "cases": cases or echo_cases(2)}
        self.write("problem/problem.yaml", yaml.safe_dump({"groups": [group], **keys}))
        return self.folder / "problem"

    def start(self, *arguments, prefix=(), **options):
        pipes = {"stdin": subprocess.DEVNULL, "stdout": subprocess.PIPE, "stderr": subprocess.PIPE}
        return subprocess.Popen(
            [*prefix, BIN / "nonet", *map(str, arguments)],
            **{"cwd": self.folder, "env": self.environment, "text": True, **pipes, **options})

    def nonet(self, *arguments, status=0, timeout=300, **options):
        """Runs it to its end, and checks the exit status unless that is None."""
        with self.start(*arguments, **options) as process:
            try:
                output, errors = process.communicate(timeout=timeout)
            except subprocess.TimeoutExpired:
                process.kill()
                raise
        assert status in (None, process.returncode), f"{process.returncode}\n{output}\n{errors}"
        return subprocess.CompletedProcess(process.args, process.returncode, output, errors)

    def results(self, out="results"):
        sheet = json.loads((self.folder / out / "results.json").read_text())
        return {entry["id"]: entry for entry in sheet["submissions"]}

    def grade(self, problem, files, *flags, **options):
        """Grades `files`, a map of names to contents, as a class. Returns the results by id."""
        for name, contents in files.items():
            self.write(f"class/{name}", contents)
        self.nonet("grade", problem, "class", *flags, **options)
        return self.results()


def codes(result):
    return [finding["code"] for finding in result["findings"]]


def until(condition, timeout=120):
    deadline = time.monotonic() + timeout
    while not condition():
        assert time.monotonic() < deadline, "it never happened"
        time.sleep(0.01)


def saved_results(folder):
    """How many results an output folder's store holds, even while it is being graded."""
    with contextlib.suppress(sqlite3.OperationalError), contextlib.closing(
            sqlite3.connect(f"{(folder / 'course.db').as_uri()}?mode=ro", uri=True)) as store:
        return store.execute("SELECT count(*) FROM outcome").fetchone()[0]
    return 0
