"""Marking an output folder by hand: the command, a CSV file, and the pages of `nonet mark`."""

import contextlib
import json
import re
from types import SimpleNamespace
from urllib.parse import urlsplit

import pytest

from contest_server import RIGHT, WRONG, doubling
from downloads import rows_of
from term_server import RUBRIC, Member

DESIGN = {"id": "design", "points": 5}


@pytest.fixture
def marked(workdir):
    workdir.write("double/statement.md", "Twice.")
    workdir.write("double/problem.yaml", doubling(rubric=[*RUBRIC, DESIGN]))
    workdir.grade("double", {"ada.py": RIGHT, "bo.py": WRONG, "cy.py": WRONG + "# cy\n"})
    return workdir


def scores(workdir):
    return [one["score"] for one in workdir.results().values()]


def review(workdir, kind):
    items = json.loads(workdir.nonet("review", "results", "--json").stdout)["items"]
    return [item for item in items if item["kind"] == kind]


def test_a_mark_outlives_regrades_is_flagged_if_anything_changes_and_can_be_undone(marked):
    assert marked.results()["bo"]["max_score"] == 125
    assert review(marked, "unmarked")[0]["ids"] == ["ada", "bo", "cy"]
    marked.nonet("mark", "results", "bo", "style", "10", "--comment", "Too <short>.", "--by", "kim")
    said = marked.nonet("mark", "results", "bo", "STYLE", "12,5", "--comment", "Why n?",
                        "--at", "bo.py:1").stdout
    assert "marked style 10 of 20 by kim" in " ".join(said.split())
    feedback = (marked.folder / "results/feedback/bo.txt").read_text()
    for part in ("Style: 12.5 of 20", "design: not marked yet", "Too <short>.",
                 "bo.py:1 (Style)\n    > n = int(input())\n    Why n?"):
        assert part in feedback
    assert "kim" not in feedback
    assert "Too &lt;short&gt;." in (marked.folder / "results/feedback/bo.html").read_text()

    assert marked.grade("double", {"bo.py": RIGHT})["bo"]["score"] == 112.5
    assert "submission has changed" in review(marked, "changed")[0]["message"]
    assert "in an earlier version" in (marked.folder / "results/feedback/bo.txt").read_text()
    marked.nonet("mark", "results", "bo", "style", "12.5")
    assert review(marked, "changed") == []
    marked.write("double/problem.yaml", doubling(rubric=[DESIGN]))
    assert marked.grade("double", {})["bo"]["score"] == 100
    assert "no longer applies" in review(marked, "changed")[0]["message"]
    marked.write("double/problem.yaml", doubling(rubric=RUBRIC))
    assert marked.grade("double", {})["bo"]["score"] == 112.5
    for number in 3, 2:
        marked.nonet("undo", "results", number)
    assert marked.results()["bo"]["marks"][0]["points"] == 10


def test_a_bad_mark_is_named_and_a_sheet_is_stored_whole_or_not_at_all(marked):
    for words, message in [
            (["ada", "style", "21"], "from 0 to 20"), (["ada", "style", "-1"], "from 0 to 20"),
            (["ada", "styel", "1"], 'did you mean "style"'), (["ada", "style"], "the points"),
            (["ada", "style", "1", "--at", "ada.py:1"], "no comment"),
            (["ada", "style", "1", "--comment", "a", "--at", "ada.py:2"], "has no line 2"),
            (["ada", "style", "1", "--comment", "a", "--at", "a.py:1"], "has no file"),
            (["--listen", "0.0.0.0:0"], "only on this machine")]:
        assert message in marked.nonet("mark", "results", *words, status=2).stderr
    good = 'Points;Criterion;ID;Comment\r\n20;style;ada;"Très; bien"\r\n4,5;design;ada;\r\n'
    marked.write("m.csv", good + "1;style;zed\r\n;style;bo\r\n3;style;ada\r\n1;style;cy;a;b\r\n")
    said = marked.nonet("mark", "results", "--from", "m.csv", status=2).stderr
    assert re.findall(r"m\.csv:(\d)", said) == list("4567") and scores(marked) == [100, 30, 30]
    marked.write("m.csv", ("Week 3\r\n" + good).encode("utf-16"))
    for stored in 2, 0:
        done = marked.nonet("mark", "results", "--from", "m.csv", "--json")
        assert json.loads(done.stdout)["stored"] == stored
    assert scores(marked) == [124.5, 30, 30]
    assert marked.results()["ada"]["marks"][0]["comment"] == "Très; bien"

    marked.write("s.csv", "Username,Twice [Total Pts: 125 Score] |5\nada,\nbo,\ncy,\n")
    command = "gradebook", "results", "--lms", "blackboard", "--sheet", "s.csv", "--out", "up.csv"
    assert "bo and cy" in marked.nonet(*command, status=2).stderr
    marked.nonet("adjust", "results", "cy", "50", "--set", "--reason", "on paper")
    assert "set by hand" in marked.nonet("mark", "results", "cy", "style", 1, status=2).stderr
    marked.nonet(*command, "--skip-unmarked", "--zero-missing")
    assert [list(row.values()) for row in rows_of((marked.folder / "up.csv").read_bytes())] == [
        ["ada", "124.5"], ["cy", "50"]]


@contextlib.contextmanager
def marker(workdir, name):
    with workdir.start("mark", "results", "--listen", "0", "--by", name, "--json") as process:
        try:
            link = urlsplit(json.loads(process.stdout.readline())["url"])
            client = Member(SimpleNamespace(url=link.geturl()))
            client.get("/mark", 303)
            client.get("/login?token=wrong", 403)
            entrance = f"{link.path}?{link.query}"
            cookie = client.get(entrance, 303).headers["Set-Cookie"].split(";")[0]
            assert "Each link works once" in client.get(entrance, 403).text
            client.cookie = cookie
            client.csrf = re.search(r'name="csrf" value="(\w+)"', client.get("/mark").text)[1]
            yield client
            process.terminate()
            assert process.wait() == 0
        finally:
            process.kill()


def test_two_markers_never_replace_each_others_work_unknowingly(marked):
    with marker(marked, "kim") as kim, marker(marked, "lee") as lee:
        bo = kim.work_of("bo", "/mark")
        stale = lee.form(bo, bo + "/marks")
        for _ in range(2):
            kim.post(bo + "/marks", points=15, **stale)
        assert "kim gave 15" in lee.post(bo + "/marks", 409, points=3, **stale).text
        for _ in range(2):
            kim.send("/mark/bugs", "/mark/bugs", text="Large!", criterion="style", deduction="-4")
        assert "Used 2 times" in lee.words("/mark")
        stale_comment = lee.form("/mark", "/mark/saved/1")
        kim.send("/mark", "/mark/saved/1", text="Larger!", criterion="style", deduction="6")
        assert "Larger!" in lee.post("/mark/saved/1", 409, text="Mine", **stale_comment).text
        assert "from 0 to 20" in kim.send(bo, bo + "/comments", 400, text="a", criterion="style",
                                          deduction="21")
        kim.send(bo, bo + "/comments", text="Whole grade", deduction="1", line="2", file="0")
        marked.nonet("mark", "results", "cy", "style", "5")
        assert scores(marked) == [100, 38, 30]
        marked.grade("double", {"bo.py": RIGHT})
        assert "work has changed" in kim.post(bo + "/marks", 409, points=1, **stale).text
        assert "on an earlier version" in kim.words(bo)
        lee.post("/mark/saved/1/remove")
        marked.nonet("mark", "results", "cy", "style", "6", "--comment", "Odd.", "--at", "cy.py:1")
        cy = kim.work_of("cy", "/mark")
        number = marked.results()["cy"]["marks"][0]["decision"]
        kim.send(cy, cy + "/undo", number=number)
        assert "Odd." not in kim.words(cy)
    assert scores(marked) == [100, 114, 36]
