"""What each release stored still opens, and all that it offered to scripts is still there."""

import contextlib
import json
import shutil
import sqlite3

import pytest

import releases
from harness import ROOT

# Sentences that are made afresh for a person to read. They may be reworded.
WORDING = {"text", "reproduce"}


@pytest.fixture(params=sorted((ROOT / "tests/releases").iterdir()), ids=lambda path: path.name)
def release(request):
    return request.param


@pytest.fixture
def upgraded(release, tmp_path):
    """A user's folder as the release left it."""
    shutil.copytree(release / "stored", tmp_path, dirs_exist_ok=True)
    for path in tmp_path.glob("*/course.db"):
        with contextlib.closing(sqlite3.connect(path)) as store, store:
            store.execute("UPDATE setup SET json = replace(json, ?, ?)",
                          (releases.RECORDED_IN, str(tmp_path)))
    return releases.workdir_with_files(release, tmp_path)


def recorded(release, name):
    return json.loads((release / f"{name}.json").read_text())


def losses(old, new, path="", free=WORDING):
    """Where `new` lacks or changes something of `old`. It may add keys."""
    if isinstance(old, dict) and isinstance(new, dict):
        free = free | {"message"} if path == ".review" else free
        return [loss for key in old.keys() - free
                for loss in losses(old[key], new.get(key, "<gone>"), f"{path}.{key}", free)]
    if isinstance(old, list) and isinstance(new, list) and len(old) == len(new):
        return [loss for index, pair in enumerate(zip(old, new))
                for loss in losses(*pair, f"{path}[{index}]", free)]
    return [] if old == new else [f"{path}: {old!r} is now {new!r}"]


def grades(sheet):
    return {one["id"]: (one["verdict"], one["score"], len(one["decisions"]))
            for one in sheet["submissions"]}


def test_a_loss_or_a_change_is_noticed_and_an_addition_is_not():
    old = {"a": [{"score": 1}]}
    assert not losses(old, {"a": [{"score": 1, "new": 2}], "b": 3})
    for new in {}, {"a": []}, {"a": [{}]}, {"a": [{"score": 2}]}:
        assert losses(old, new)


@pytest.mark.parametrize("store", releases.STORES)
def test_a_store_opens_with_nothing_lost_or_changed(release, upgraded, store):
    _, read = releases.STORES[store]
    assert losses(recorded(release, store), read(upgraded)) == []


def test_a_class_can_be_graded_again_and_keeps_its_grades_and_decisions(release, upgraded):
    sheet = releases.printed(upgraded, "grade", "sum", "later", "--out", "week", "--no-cache",
                             *releases.RULES)
    assert grades(sheet) == grades(recorded(release, "class")["rescore"])


def test_an_earlier_version_of_the_work_can_still_be_picked(release, upgraded):
    assert releases.printed(upgraded, "pick", "week", "maple", "--version", "1")["score"] == 100
    before = grades(recorded(release, "class")["rescore"])
    after = grades(releases.printed(upgraded, "rescore", "week"))
    assert after == {**before, "maple": ("AC", 100, 1)}


def test_a_pick_is_refused_if_the_problem_has_changed_too(upgraded):
    file = upgraded.folder / "sum/problem.yaml"
    file.write_text(file.read_text().replace("points: 60", "points: 50"))
    refusal = upgraded.nonet("pick", "week", "maple", "--version", "1", status=2)
    assert "nonet grade" in refusal.stderr


def test_the_files_that_users_wrote_give_the_same_grades(release, tmp_path):
    workdir = releases.workdir_with_files(release, tmp_path)
    releases.store_class(workdir)
    now, then = releases.read_class(workdir), recorded(release, "class")
    for command in "rescore", "merge":
        assert grades(now[command]) == grades(then[command])


def test_every_command_flag_key_field_and_route_is_still_there(release, tmp_path):
    now = releases.read_interface(releases.workdir_with_files(release, tmp_path))
    for kind, names in recorded(release, "interface").items():
        assert sorted(set(names) - set(now[kind])) == [], kind
