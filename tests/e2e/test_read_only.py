"""A folder that can't be written can still be read, with all that was ever committed to it."""

import json
import os
import shutil
import sqlite3
import subprocess
from contextlib import closing

import pytest

from harness import ROOT
from public_workdir import UNUSED_UID, make_public_dir, needs_bwrap

# A name that means something else in a URL.
ARCHIVE = "old term #1?%41"
ADD_FIVE = ("INSERT INTO decision VALUES (NULL, 'ada', 'add', 5, 0, '', '', 0, 'jo', 0, '', '', "
            "100, '', '', '', 0, 0)")
WAYS = ["permissions", "store-permissions", pytest.param("mount", marks=needs_bwrap)]


@pytest.fixture
def public_dir():
    with make_public_dir("ordinary") as opened:
        opened.grade(opened.problem(), {"ada.py": "print(0)\n"})
        yield opened


def copy_as_a_kill_leaves_it(public_dir, leftover):
    """The copy has one decision, which is only in the log, or half undone by the journal."""
    folder = public_dir.folder / "results"
    with closing(sqlite3.connect(folder / "course.db", isolation_level=None)) as store:
        if leftover in ("", "-journal"):
            store.execute(ADD_FIVE)
            store.execute("PRAGMA wal_checkpoint(TRUNCATE)")
        if leftover == "-journal":
            store.executescript("""PRAGMA journal_mode = DELETE; PRAGMA cache_size = 1; BEGIN;
                                   DELETE FROM decision;
                                   INSERT INTO file VALUES ('x', 0, 'x', zeroblob(1000000))""")
        elif leftover:
            store.execute(ADD_FIVE)
        copy = shutil.copytree(folder, public_dir.folder / ARCHIVE)
    for path in copy.glob("course.db-*"):
        if path.name.removeprefix("course.db") not in leftover.split():
            path.unlink()
    assert len(list(copy.glob("course.db-*"))) == len(leftover.split())
    return copy


def read_only(public_dir, folder, way):
    """Returns a function that runs nonet as a user who can't write there."""
    prefix = []
    for path in [folder, *folder.rglob("*")]:
        if public_dir.identity:
            os.chown(path, UNUSED_UID, UNUSED_UID)
        if way == "permissions" or way == "store-permissions" and path.name == "course.db":
            path.chmod(0o500 if path.is_dir() else 0o400)
    if way == "mount":
        prefix = ["bwrap", "--dev-bind", "/", "/", "--ro-bind", folder, folder]

    def run(*words, status=0):
        done = subprocess.run([*prefix, public_dir.program, *words], cwd=public_dir.folder,
                              env=public_dir.environment, capture_output=True, text=True,
                              timeout=120, **public_dir.identity)
        assert done.returncode == status, done.stderr
        return done
    return run


def contents(folder):
    return {path: path.read_bytes() for path in folder.rglob("*") if path.is_file()}


@pytest.mark.parametrize("way", WAYS)
@pytest.mark.parametrize("leftover", ["", "-wal", "-wal -shm", "-journal"])
def test_show_review_and_gradebook_lose_nothing_and_change_nothing(public_dir, way, leftover):
    folder = copy_as_a_kill_leaves_it(public_dir, leftover)
    public_dir.write("sheet.csv", "Username,Week 1 [Total Pts: 100 Score] |1\nada,\n")
    before = contents(folder)
    nonet = read_only(public_dir, folder, way)

    shown = nonet("show", ARCHIVE, "ada", "--json")
    assert json.loads(shown.stdout)["score"] == 5
    assert "may be out of date" in shown.stderr
    nonet("review", ARCHIVE)
    nonet("gradebook", ARCHIVE, "--lms", "blackboard", "--sheet", "sheet.csv", "--out", "up.csv")
    assert (public_dir.folder / "up.csv").read_text().splitlines()[1] == '"ada","5"'
    refusal = nonet("adjust", ARCHIVE, "ada", "1", "--reason", "a test", status=2)
    assert "right to write" in refusal.stderr
    assert contents(folder) == before
    assert list(public_dir.temporary.iterdir()) == []


def test_a_folder_that_is_up_to_date_or_from_release_1_is_read_without_a_warning(public_dir):
    old = shutil.copytree(ROOT / "tests/releases/1/stored/week", public_dir.folder / "week")
    for folder, student in (public_dir.folder / "results", "ada"), (old, "alder"):
        shown = read_only(public_dir, folder, "permissions")("show", folder.name, student)
        assert shown.stdout.startswith(student) and shown.stderr == ""
