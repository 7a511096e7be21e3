"""A mistake exits 2, and says where it is and how to fix it."""

import pytest

GROUP = "groups:\n  - name: all\n    cases: [{input: '1', expected: '1'}]\n"
BOMB = "a0: &a0 [x, x]\n" + "".join(
    f"a{n}: &a{n} [{', '.join([f'*a{n - 1}'] * 9)}]\n" for n in range(1, 30))


@pytest.fixture
def source(workdir):
    return workdir.write("ada.py", "print(input())")


@pytest.mark.parametrize("text, place, remedy", [
    (GROUP + "timelimit: 1s\n", ":4:", 'did you mean "limits.time"?'),
    (GROUP + "title: a\ntitle: b\n", ":5:", "title"),
    (GROUP + "limits: {time: 1}\n", ":4:", "with its unit"),
    (GROUP + "limits: {memory: 256 bananas}\n", ":4:", "MiB"),
    (GROUP + "compare: token\n", ":4:", 'did you mean "tokens"?'),
    (GROUP + "reference: absent.c\n", ":4:", "paths start from the problem's folder"),
    (GROUP + "format: 2\n", ":4:", "upgrade"),
    (GROUP + "    requires: [all]\n", ":4:", "all -> all; remove one link"),
    (GROUP + "    requires: [al]\n", ":4:", 'did you mean "all"?'),
    (GROUP + "  - {name: more, cases: absent.yaml}\n", ":4:", 'no file "absent.yaml"'),
    (GROUP + "  - {name: more, cases: [{input: '1'}]}\n", ":4:", '"reference"'),
    (GROUP + "\tpoints: 5\n", ":4:", "tab"),
    (BOMB + GROUP, ":", "alias"),
    ("", ":1:", "groups"),
], ids=lambda value: value.removeprefix(GROUP)[:24])
def test_a_mistake_in_a_problem_is_named_with_its_line(workdir, source, text, place, remedy):
    workdir.write("problem/problem.yaml", text)
    done = workdir.nonet("grade", "problem", source, status=2)
    assert done.stderr.startswith("nonet: problem/problem.yaml" + place)
    assert remedy in done.stderr
    assert done.stdout == "" and not (workdir.folder / "results").exists()


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-be", "cp1252"])
def test_yaml_saved_on_windows_reads_as_a_clean_file(workdir, source, encoding):
    text = ("compare: exact\ngroups:\n  - name: café\n    cases:\n"
            "      - input: |\n          é\n        expected: é\n")
    workdir.write("problem/problem.yaml", text.replace("\n", "\r\n").encode(encoding))
    workdir.nonet("grade", "problem/problem.yaml", source)
    [group] = workdir.results()["ada"]["groups"]
    assert (group["name"], group["score"]) == ("café", 100)


@pytest.mark.parametrize("text, words", [
    ("languages:\n  c:\n    flag: [-O1]\n", ':3: unknown key "flag"; did you mean "flags"?'),
    ("languages:\n  c:\n    run: ['{progam}']\n", ":3: unknown placeholder {progam}"),
    ("languages:\n  pyton: {flags: []}\n", ':2: a language needs "extensions" and "run"'),
])
def test_a_mistake_in_a_table_of_languages_is_named_with_its_line(workdir, source, text, words):
    workdir.write("own.yaml", text)
    done = workdir.nonet("run", workdir.problem(), source, "--languages", "own.yaml", status=2)
    assert "own.yaml" + words in done.stderr


@pytest.mark.parametrize("command, words", [
    ("", "name a command"),
    ("grde", 'did you mean "grade"?'),
    ("grade problem", "see `nonet grade --help`"),
    ("grade problem ada.py --jobs 0", "--jobs"),
    ("grade problem ada.py --sandbox off", "--sandbox"),
    ("grade problem ada.py --groups al", 'did you mean "all"?'),
    ("grade problem ada.py --out ada.py", "choose another"),
    ("grade problem ada.py --junit problem", "give --junit a file's name"),
    ("grade problem absent.c", "absent.c: cannot read it"),
    ("grade problem tmp", "there are no submissions here"),
    ("grade tmp problem", "name the problem first"),
    ("run sudoku-cheker ada.py", 'did you mean "sudoku-checker"?'),
    ("run ada.py problem", "this is not a problem"),
    ("gen problem", 'no group has "generate" or a "generator"'),
    ("gen problem --seed x", "whole number"),
    ("stress problem ada.py", 'stress needs a "reference"'),
    ("stress problem ada.py --for 10", "with its unit"),
    ("init problem", "is not empty"),
    ("init ada.py", "choose another"),
])
def test_bad_usage_says_what_to_do(workdir, source, command, words):
    workdir.problem()
    done = workdir.nonet(*command.split(), status=2)
    assert words in done.stderr and done.stdout == ""


@pytest.mark.parametrize("command", ["grade", "run", "doctor", "init", "gen", "verify", "stress"])
def test_each_command_has_help_with_an_example(workdir, command):
    assert f"Example:\n  nonet {command}" in workdir.nonet(command, "--help").stdout
