"""init, gen and verify."""

import json

import pytest
import yaml


@pytest.fixture
def week(workdir):
    workdir.nonet("init", "week")
    return workdir.folder / "week"


def edit(path, old, new):
    assert old in path.read_text()
    path.write_text(path.read_text().replace(old, new))


def case_files(week):
    return {path.name: path.read_bytes() for path in (week / "cases").iterdir()}


def generating(workdir, cases):
    workdir.write("problem/make.py", f"print({json.dumps(cases, ensure_ascii=False)!r})")
    workdir.write("problem/copy.py", "import sys\nsys.stdout.buffer.write(sys.stdin.buffer.read())")
    return workdir.problem(reference="copy.py", compare="exact", groups=[
        {"name": "written", "cases": [{"input": "by hand"}]},
        {"name": "made", "cases": "made.yaml", "generator": "make.py"}])


def test_a_new_problem_verifies_and_shows_which_group_catches_which_program(workdir, week):
    shown = workdir.nonet("verify", "week").stdout
    rows = [line.split() for line in shown.splitlines()]
    assert ["WA/starts_at_zero.c", "WA", "60", ".", ".", "10"] in rows
    assert "The time limit, 1 s, is" in shown and "warning" not in shown
    assert shown.endswith("week is sound.\n")


def test_the_same_seed_gives_the_same_files(workdir, week):
    first = case_files(week)
    workdir.nonet("gen", "week", "--seed", "2")
    assert all(text != first[name] for name, text in case_files(week).items())
    workdir.nonet("gen", "week")
    assert case_files(week) == first


def test_gen_drops_duplicates_and_takes_answers_from_the_reference(workdir):
    cases = [{"input": "a", "expected": "wrong"}, {"input": "a"}, {"input": "by hand"}]
    done = workdir.nonet("gen", generating(workdir, cases), "--json")
    [group] = json.loads(done.stdout)["groups"]
    assert (group["cases"], group["duplicates"]) == (1, 2)
    assert yaml.safe_load((workdir.folder / "problem/made.yaml").read_text()) == [
        {"name": "1", "input": "a", "expected": "a"}]


def test_another_yaml_reader_agrees_with_what_gen_writes(workdir):
    texts = ["NO", "yes", "010", "1e3", "1:30", "~", "null", "2027-01-15", "a: b", "# c", "- d",
             " lead", "trail ", "\ttab", "é😀", "'\"\\", "a\n\n\n", "\n\nb", "  a\n b", "a\r\nb",
             "---\n...", "a \nb", "\x1b\0"]
    texts = [text if text.endswith("\n") else text + "\n" for text in texts]
    cases = [{"name": f"0{n}", "input": text} for n, text in enumerate(texts)]
    workdir.nonet("gen", generating(workdir, cases))
    written = yaml.safe_load((workdir.folder / "problem/made.yaml").read_text())
    assert [case["name"] for case in written] == [case["name"] for case in cases]
    for key in "input", "expected":
        assert [case[key].removesuffix("\n") + "\n" for case in written] == texts
    workdir.nonet("run", "problem", "problem/copy.py")


def test_large_cases_go_to_files_of_their_own(workdir):
    workdir.nonet("gen", generating(workdir, [{"input": "1 " * 50000}]))
    [case] = yaml.safe_load((workdir.folder / "problem/made.yaml").read_text())
    assert (workdir.folder / "problem" / case["input_file"]).read_text() == "1 " * 50000 + "\n"
    workdir.nonet("run", "problem", "problem/copy.py")


@pytest.mark.parametrize("generator, status, words", [
    ("assert False", 3, "AssertionError"),
    ("print(7)", 2, "list of cases"),
    (r"""print('- input: "1\\n-9000"')""", 3, "must be from -1000"),
    (r"""print('- input: "1\\n-7"')""", 3, "the reference exited"),
])
def test_a_failure_in_the_last_group_leaves_every_file_alone(
        workdir, week, generator, status, words):
    before = case_files(week)
    workdir.write("week/make.py", generator)
    edit(week / "problem.yaml", "generate: 10\n    bounds: {numbers: -1000..-1}",
         "generator: make.py")
    edit(week / "solution.py", "max(int(word)", "max(int(word.replace('-', 'x'))")
    assert words in workdir.nonet("gen", "week", "--seed", "2", status=status).stderr
    assert case_files(week) == before


@pytest.mark.parametrize("file, old, new, fault", [
    ("problem.yaml", "4 9 2", "4 9", 'the case "example" does not fit "input": line 2'),
    ("problem.yaml", '"9"', '"4"', r'expects "4\n", and the reference prints "9\n"'),
    ("submissions/AC/loop.c", "> largest", "< largest", "should get AC, and gets WA on samples/"),
    ("submissions/WA/starts_at_zero.c", "= 0", "= -1000", "should get WA, and gets AC"),
    ("submissions/WA/starts_at_zero.c", "/* Wrong", "/* nonet-findings: flaky */\n/* Wrong",
     "should get the findings [flaky], and gets []"),
])
def test_verify_names_each_fault(workdir, week, file, old, new, fault):
    edit(week / file, old, new)
    report = json.loads(workdir.nonet("verify", "week", "--json", status=1).stdout)
    assert not report["sound"] and fault in report["faults"][0]


def test_verify_warns_of_a_constant_answer_that_scores(workdir):
    cases = [{"input": str(n), "expected": "YES" if n else "NO"} for n in range(4)]
    problem = workdir.problem(groups=[{"name": "all", "scoring": "per-case", "cases": cases}])
    shown = workdir.nonet("verify", problem).stdout
    assert '"YES" scores 75 and "NO" scores 25' in shown
    assert "warning: a constant answer earns points" in shown


def test_verify_refuses_a_folder_that_names_no_verdict(workdir, week):
    (week / "submissions/WA").rename(week / "submissions/wrong_answer")
    workdir.nonet("verify", "week")
    (week / "submissions/wrong_answer").rename(week / "submissions/bad")
    assert "name this folder after the verdict" in workdir.nonet("verify", "week", status=2).stderr


@pytest.mark.parametrize("mark", ["keep: true", '"keep": true', "keep : true"])
def test_gen_keeps_a_case_however_its_mark_is_written(workdir, mark):
    problem = generating(workdir, [{"name": "new", "input": "1"}])
    workdir.write("problem/made.yaml", f"- {{name: mine, input: '2', expected: '2', {mark}}}\n")
    workdir.nonet("gen", problem)
    cases = yaml.safe_load((workdir.folder / "problem/made.yaml").read_text())
    assert [case["name"] for case in cases] == ["new", "mine"]
