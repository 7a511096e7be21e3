"""An output folder holds one assignment, and shards hold one version of it."""

import shutil

import pytest

SHOUT = """title: Shout
groups:
  - name: copies
    cases:
      - {arguments: [in.txt, out.txt], files: {in.txt: hello}, expected_files: {out.txt: HELLO}}
"""
COUNT = """title: Count words
groups:
  - name: counts
    cases: [{arguments: [words.txt, n.txt], files: {words.txt: a b c}, expected_files: {n.txt: 3}}]
"""
SHOUTING = 'import sys; open(sys.argv[2], "w").write(open(sys.argv[1]).read().upper())\n'


def one_case(answer, start=""):
    return start + "groups: [{name: all, cases: [{expected: %s}]}]\n" % answer


def is_refused(workdir, problem):
    before = workdir.results()
    done = workdir.nonet("grade", problem, "class", status=None)
    assert done.returncode in (0, 2), done.stderr
    assert done.returncode == 0 or ("another --out" in done.stderr and workdir.results() == before)
    return done.returncode == 2


def test_problems_whose_cases_differ_only_in_their_files_are_told_apart(workdir):
    workdir.write("shout/problem.yaml", SHOUT)
    workdir.write("count/problem.yaml", COUNT)
    workdir.grade("shout", {"ada.py": SHOUTING})
    workdir.nonet("adjust", "results", "ada", "-5", "--reason", "style")
    assert is_refused(workdir, "count")
    assert not is_refused(workdir, "shout")
    assert workdir.results()["ada"]["score"] == 95


def test_two_new_problems_are_two_assignments_and_each_may_be_changed_or_moved(workdir):
    for folder in "one/problem", "two/problem":
        workdir.nonet("init", folder)
    workdir.grade("one/problem", {"ada.py": "print(9)\n"})
    assert is_refused(workdir, "two/problem")
    shutil.move(workdir.folder / "one/problem", workdir.folder / "moved")
    file = workdir.folder / "moved/problem.yaml"
    file.write_text(file.read_text().replace("The largest number", "The maximum"))
    workdir.nonet("gen", "moved", "--seed", "2")
    assert not is_refused(workdir, "moved")


@pytest.mark.parametrize("first, folder, second, refused", [
    (one_case(1, "title: Homework\n"), "other", one_case(2, "title: Homework\n"), True),
    (one_case(1, "title: Homework\n"), "first", one_case(2, "title: Homework\n"), False),
    (one_case(1, "title: A\n"), "first", one_case(2, "title: B\n"), True),
    (one_case(1, "title: A\n"), "first", one_case(2, "title: B\nid: first\n"), False),
    (one_case(1), "first", one_case(1, "id: added-later\n"), False),
    (one_case(1, "id: a\n"), "first", one_case(1, "id: b\n"), True),
    (one_case(1, "id: a\n"), "copy", one_case(1, "id: a\n"), False),
    (one_case(1, "id: a\n"), "copy", one_case(2, "id: a\n"), True)])
def test_an_id_decides_and_without_one_the_problem_must_be_recognised(workdir, first, folder,
                                                                      second, refused):
    workdir.write("first/problem.yaml", first)
    workdir.grade("first", {"ada.py": "print(1)\n"})
    workdir.write(f"{folder}/problem.yaml", second)
    assert is_refused(workdir, folder) == refused


@pytest.mark.parametrize("edited", ["check.py", "verdicts.py"])
def test_shards_do_not_merge_if_the_checkers_script_changed_between_them(workdir, edited):
    problem = workdir.problem(checker=["python3", "-B", "check.py"])
    workdir.write("problem/check.py", "import sys, verdicts\nsys.exit(verdicts.ACCEPTED)\n")
    workdir.write("problem/verdicts.py", "ACCEPTED = 42\n")
    workdir.write("class/ada.py", "print(1)\n")
    workdir.nonet("grade", problem, "class", "--shard", "1/2", "--out", "a")
    workdir.nonet("grade", shutil.copytree(problem, workdir.folder / "copy"), "class", "--shard",
                  "2/2", "--out", "b")
    workdir.nonet("merge", "a", "b", "--out", "merged")
    with open(problem / edited, "a") as file:
        file.write("ACCEPTED = 43\n")
    workdir.nonet("grade", problem, "class", "--shard", "2/2", "--out", "c")
    assert "different problems" in workdir.nonet("merge", "a", "c", status=2).stderr
