"""`grade --shard` and `merge`."""

import contextlib
import shutil
import sqlite3

import pytest

from harness import echo_cases

CLASS = {f"s{n}.py": f"n = int(input())\nprint(n if n <= {n % 3} else 0) #{n}\n" for n in range(7)}
CLASS["paper.pdf"] = "%PDF-1.4"


def grade_shard(workdir, share, out, *flags, sources=("class",)):
    workdir.nonet("grade", "problem", *sources, "--shard", share, "--out", out, *flags)
    return set(workdir.results(out))


@pytest.fixture
def whole(workdir):
    """The class graded on one machine, and in the three shards a, b and c."""
    groups = [{"name": "all", "points": 10, "scoring": "per-case", "cases": echo_cases(2)}]
    results = workdir.grade(workdir.problem(groups=groups), CLASS)
    for number, out in enumerate("abc", 1):
        grade_shard(workdir, f"{number}/3", out)
    return results


def test_merged_shards_are_the_class_as_one_machine_grades_it(workdir, whole):
    assert sorted(name for out in "abc" for name in workdir.results(out)) == sorted(whole)
    backwards = sorted((workdir.folder / "class").iterdir(), reverse=True)
    assert grade_shard(workdir, "2/3", "again", sources=backwards) == set(workdir.results("b"))

    workdir.nonet("merge", "c", "a", "again", "--out", "merged")
    for name in "results.json", "grades.csv", "feedback/s1.html", "sources/s1/s1.py":
        assert (workdir.folder / "merged" / name).read_text() \
            == (workdir.folder / "results" / name).read_text()


def test_merging_keeps_the_targets_decisions(workdir, whole):
    workdir.nonet("adjust", "results", "s1", "2", "--reason", "neat")
    workdir.nonet("adjust", "results", "paper", "4", "--set", "--reason", "on paper")
    workdir.nonet("merge", "a", "b", "c")
    assert [workdir.results()[name]["score"] for name in ("s1", "paper")] == [7, 4]
    assert "merge" in workdir.nonet("adjust", "a", "s1", "2", "--reason", "x", status=2).stderr


def test_shards_that_do_not_make_one_class_are_refused(workdir, whole):
    def refusal(*folders):
        return workdir.nonet("merge", *folders, "--out", "merged", status=2).stderr

    assert "missing: 2/3" in refusal("a", "c")
    assert "both shard 1/3" in refusal("a", "b", "c", "a")
    assert "not a shard" in refusal("a", "b", "results")
    grade_shard(workdir, "2/2", "half")
    assert "a split into 3 and a split into 2" in refusal("a", "half")
    workdir.write("other.yaml", "languages: {python: {environment: [A=1]}}")
    grade_shard(workdir, "3/3", "c", "--languages", "other.yaml")
    assert "--languages" in refusal("a", "b", "c")
    workdir.write("other.yaml", "languages: {}")
    workdir.write("class/s1.py", "print(1)\n")
    grade_shard(workdir, "3/3", "c")
    assert "different uploads" in refusal("a", "b", "c")
    workdir.problem(echo_cases(3))
    grade_shard(workdir, "3/3", "c")
    assert "different problems" in refusal("a", "b", "c")
    assert not (workdir.folder / "merged").exists()
    for share in "0/3", "4/3", "1", "a/b", "1/3/5":
        assert "K/N" in workdir.nonet("grade", "problem", "class", "--shard", share,
                                      status=2).stderr
    done = workdir.nonet("grade", "problem", "class", "--shard", "2/3", "--out", "a", status=2)
    assert "holds shard 1/3" in done.stderr


def test_differing_compilers_get_a_warning(workdir, whole):
    other = max("abc", key=lambda out: len(workdir.results(out)))
    with contextlib.closing(sqlite3.connect(workdir.folder / other / "course.db")) as store, store:
        store.execute("UPDATE outcome SET json = json_set(json, '$.compiler', 'Python 3.0')")
    warning = workdir.nonet("merge", "a", "b", "c", "--out", "merged").stderr
    assert "different compilers for python" in warning and "Python 3.0" in warning


def test_a_shard_with_nobody_in_it_merges_too(workdir):
    workdir.problem()
    workdir.write("class/ada.py", "print(input())\n")
    shares = [grade_shard(workdir, f"{number}/2", f"part{number}") for number in (1, 2)]
    assert set() in shares
    shutil.rmtree(workdir.folder / "class")
    workdir.nonet("merge", "part1", "part2")
    assert workdir.results()["ada"]["score"] == 100
