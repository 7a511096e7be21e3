"""`nonet pack`: where it writes, and the student's kit."""

import json
import zipfile

import pytest

from harness import ECHO_C, echo_cases
from packing import ASSIGNMENT, JUDGES, contents_of, pack, verdicts


def test_a_kit_gives_the_visible_verdicts_and_holds_nothing_hidden(workdir):
    workdir.write("problem/statement.md", "# Echo\n\n![A picture](images/shown.png)\n")
    for name in ("images/shown.png", "images/SECRET.png", "notes.txt"):
        workdir.write(f"problem/{name}", "public" if "shown" in name else "SECRET")
    for name in ("solution.py", "validate.py", "explain.py", "submissions/AC/best.py"):
        workdir.write(f"problem/{name}", "print(input())  # SECRET\n")
    problem = workdir.problem(
        statement="statement.md", reference="solution.py", validator="validate.py",
        explainer="explain.py", compare="exact", limits={"time": "1500ms", "output": "100KB"},
        leniency={"allow": ["missing-newline"], "penalty": "12.5%"}, groups=[
            {"name": "SECRET group", "points": 70, "hint": "SECRET",
             "cases": [{"name": "SECRET", "input": "SECRET"}]},
            {"name": "../no: 1", "visible": True, "points": 40, "requires": ["SECRET group"],
             "cases": [{"name": "a/b", "input": "7"}, {"name": "a b", "input": "8"}]}])
    for out in ("kit", "kit.zip"):
        assert pack(workdir, problem, "student", out)["cases"] == 2
    files = contents_of(workdir.folder / "kit")
    assert files == contents_of(workdir.folder / "kit.zip")
    assert not [name for name, data in files.items() if b"SECRET" in name.encode() + data]
    assert files["images/shown.png"] == b"public"
    assert sorted(data for name, data in files.items() if name.endswith(".ans")) == [b"7\n", b"8\n"]

    problem.rename(workdir.folder / "gone")
    results = workdir.grade("kit", {"ada.c": ECHO_C, "bo.py": "print(7)",
                                    "cy.py": "print(input(), end='')"})
    assert {name: (result["verdict"], result["score"]) for name, result in results.items()} == {
        "ada": ("AC", 40), "bo": ("WA", 0), "cy": ("PE", 35)}


@pytest.mark.parametrize("kind", ["checker", "interactor", "numbers"])
def test_a_kit_judges_as_the_problem_does(workdir, kind):
    problem, programs = JUDGES[kind].write(workdir)
    notes = pack(workdir, problem, "student", "kit")["notes"]
    is_named = any("Students can read" in note and "judge." in note for note in notes)
    assert is_named == (kind != "numbers")
    problem.rename(workdir.folder / "gone")
    assert verdicts(workdir.grade("kit", programs)) == JUDGES[kind].verdicts()


def test_a_kit_keeps_all_that_an_assignment_has(workdir):
    problem, programs = ASSIGNMENT.write(workdir)
    pack(workdir, problem, "student", "kit")
    original = workdir.grade(problem, programs)
    problem.rename(workdir.folder / "gone")
    workdir.nonet("grade", "kit", "class", "--out", "again")
    assert verdicts(original) == ASSIGNMENT.verdicts()
    for name, result in workdir.results("again").items():
        for key in ("verdict", "score", "groups", "first_failure"):
            assert result.get(key) == original[name].get(key)


def test_a_kit_is_refused_if_it_would_be_empty_or_hold_the_reference(workdir):
    problem = workdir.problem(groups=[{"name": "hidden", "cases": echo_cases(1)}])
    assert "no case is visible" in pack(workdir, problem, "student", "kit", status=2)
    workdir.write("problem/solution.c", ECHO_C)
    workdir.write("problem/check.c", '#define main solve\n#include "solution.c"\n')
    problem = workdir.problem(reference="solution.c", checker="check.c")
    assert "solution.c, which is the reference" in pack(workdir, problem, "student", "kit",
                                                        status=2)
    assert not (workdir.folder / "kit").exists()


def test_nothing_is_written_over_but_an_earlier_zip(workdir):
    problem = workdir.problem()
    kept = workdir.write("mine/notes.txt", "kept")
    for out in ("mine", "mine/notes.txt", "problem"):
        assert "is already there" in pack(workdir, problem, "student", out, status=2)
    assert contents_of(kept.parent) == {"notes.txt": b"kept"}

    (workdir.folder / "empty").mkdir()
    pack(workdir, problem, "student", "empty/")
    assert "problem.yaml" in contents_of(workdir.folder / "empty")
    archive = workdir.write("new/KIT.ZIP", "old")
    pack(workdir, problem, "student", archive)
    first = archive.read_bytes()
    pack(workdir, problem, "student", archive)
    assert zipfile.is_zipfile(archive) and archive.read_bytes() == first
    assert not list(workdir.folder.rglob(".nonet-*"))


def test_the_bundled_kit_has_the_assignments_examples(workdir):
    done = workdir.nonet("pack", "sudoku-checker", "--as", "student", "--out", "kit")
    assert done.stdout == "Wrote kit, with 4 cases.\n"
    done = workdir.nonet("run", "kit", workdir.write("yes.py", "print('YES')"), "--json", status=1)
    assert json.loads(done.stdout)["submissions"][0]["first_failure"]["name"] == "example-2"
