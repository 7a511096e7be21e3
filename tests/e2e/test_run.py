"""`nonet run`, `nonet doctor`, and what a terminal is shown."""

import contextlib
import json
import os
import pty

import pytest

from harness import ECHO_C, echo_cases


def on_a_terminal(workdir, *arguments):
    ours, theirs = pty.openpty()
    shown = b""
    with workdir.start(*arguments, stdout=theirs, stderr=theirs):
        os.close(theirs)
        with contextlib.suppress(OSError):  # the other end has closed
            while piece := os.read(ours, 4096):
                shown += piece
    os.close(ours)
    return shown.decode()


def test_an_accepted_program_exits_0_and_nothing_is_stored(workdir):
    workdir.write("-ada.c", ECHO_C)
    done = workdir.nonet("run", workdir.problem(), "-ada.c")
    assert done.stdout.startswith("-ada: AC (accepted), 100 of 100 points\n")
    assert done.stderr == ""
    assert sorted(os.listdir(workdir.folder)) == ["-ada.c", "problem", "tmp"]
    assert os.listdir(workdir.temporary) == []


def test_several_files_are_one_submission(workdir):
    workdir.write("src/main.c", '#include "../inc/echo.h"\nint main(void) { return echo(); }')
    workdir.write("inc/echo.h", "int echo(void);")
    workdir.write("src/echo.c", ECHO_C.replace("main", "echo"))
    done = workdir.nonet("run", workdir.problem(), "src/main.c", "src/echo.c", "inc/echo.h",
                         "--json")
    [result] = json.loads(done.stdout)["submissions"]
    assert (result["id"], result["verdict"]) == ("main", "AC")


def test_the_first_failing_visible_case_is_shown_with_its_invisible_characters(workdir):
    source = workdir.write("bo.py", r"print('1' if input() == '1' else '\t2\u00a0 \r')")
    done = workdir.nonet("run", workdir.problem(compare="exact"), source, status=1)
    assert ("WA on case all/n2\n"
            "  Input:\n    2↵\n"
            "  Expected:\n    2↵\n"
            "  Actual:\n    \\t2\\u00a0 \\r↵\n") in done.stdout


def test_a_failure_that_does_not_count_says_so(workdir):
    one, two = echo_cases(2)
    problem = workdir.problem(groups=[
        {"name": "extra", "visible": True, "advisory": True, "hint": "Try.", "cases": [two]},
        {"name": "real", "cases": [one]}])
    for answer, status in (1, 0), (0, 1):
        shown = workdir.nonet("run", problem, workdir.write("a.py", f"print({answer})"),
                              status=status)
        assert "WA on case extra/n2, which does not count" in shown.stdout
        assert "Hint for extra: Try." in shown.stdout


@pytest.mark.parametrize("name, source, words", [
    ("a.c", "int main(void) { return *(volatile int *)0; }",
     "segmentation fault: an array index or pointer is out of range"),
    ("a.c", "#include <assert.h>\nint main(void) { assert(0); }", "a failed assertion"),
    ("a.py", "print([][0])", "IndexError: a list index is out of range"),
    ("a.py", "print([][0])", 'File "a.py", line 1'),
    ("a.py", "raise SystemExit(7)", "it exited with status 7"),
])
def test_a_crash_is_put_in_words(workdir, name, source, words):
    done = workdir.nonet("run", workdir.problem(), workdir.write(name, source), status=1)
    assert done.stdout.startswith("a: RTE")
    assert words in " ".join(done.stdout.split())


def test_colour_and_progress_are_for_terminals_only(workdir):
    arguments = "grade", workdir.problem(), workdir.write("ada.py", "print(input())")
    shown = on_a_terminal(workdir, *arguments)
    assert "\x1b[32mAC\x1b[0m" in shown and "of 1 done" in shown

    piped = workdir.nonet(*arguments)
    assert "\x1b" not in piped.stdout + piped.stderr and "of 1 done" not in piped.stderr

    workdir.environment["NO_COLOR"] = "1"
    shown = on_a_terminal(workdir, *arguments)
    assert "AC" in shown and "\x1b[0m" not in shown


def test_doctor_tries_each_language_and_names_the_package_of_a_missing_one(workdir):
    workdir.write("languages.yaml", "languages: {java: {compile: [absent-javac]}}")
    report = json.loads(workdir.nonet("doctor", "--json", "--languages", "languages.yaml").stdout)
    assert {entry["id"]: entry["works"] for entry in report["languages"]} == {
        "rust": True, "go": True, "javascript": True, "pascal": True,
        "pypy": True, "kotlin": True, "csharp": True,
        "c": True, "cpp": True, "python": True, "java": False}
    assert "sudo apt install default-jdk-headless" in report["languages"][3]["detail"]
    assert report["sandbox"] in ("namespaces", "landlock") and report["enforced"]


def test_running_without_a_sandbox_is_said_loudly(workdir):
    source = workdir.write("ada.py", "print(input())")
    done = workdir.nonet("run", workdir.problem(), source, "--sandbox", "none", "--json")
    assert "no sandbox" in done.stderr
    assert json.loads(done.stdout)["sandbox"] == "none"
