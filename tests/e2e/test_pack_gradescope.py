"""The autograder's own scripts, run in the folders that Gradescope gives them."""

import json
import os
import re
import shutil
import subprocess
import zipfile

import pytest

from harness import ECHO_C, ROOT, Workdir, echo_cases
from packing import JUDGES, pack
from public_workdir import needs_root, make_public_dir

# Runs a command as in a container that allows neither user namespaces nor Landlock.
CONTAINER_C = """
#include <errno.h>
#include <linux/filter.h>
#include <linux/sched.h>
#include <linux/seccomp.h>
#include <sys/prctl.h>
#include <sys/syscall.h>
#include <unistd.h>
int main(int count, char** words) {
  struct sock_filter code[] = {
      BPF_STMT(BPF_LD | BPF_W | BPF_ABS, 0),
      BPF_JUMP(BPF_JMP | BPF_JEQ | BPF_K, SYS_landlock_create_ruleset, 3, 0),
      BPF_JUMP(BPF_JMP | BPF_JEQ | BPF_K, SYS_clone, 0, 3),
      BPF_STMT(BPF_LD | BPF_W | BPF_ABS, 16),
      BPF_JUMP(BPF_JMP | BPF_JSET | BPF_K, CLONE_NEWUSER, 0, 1),
      BPF_STMT(BPF_RET | BPF_K, SECCOMP_RET_ERRNO | EPERM),
      BPF_STMT(BPF_RET | BPF_K, SECCOMP_RET_ALLOW)};
  struct sock_fprog filter = {7, code};
  return prctl(PR_SET_SECCOMP, SECCOMP_MODE_FILTER, &filter) || execv(words[1], words + 1);
}
"""


class Autograder:
    def __init__(self, workdir, problem, *flags):
        self.home = workdir.folder / "autograder"
        pack(workdir, problem, "gradescope", "source" if flags else "autograder.zip", *flags)
        self.home.mkdir()
        if flags:
            (workdir.folder / "source").rename(self.home / "source")
        else:
            with zipfile.ZipFile(workdir.folder / "autograder.zip") as archive:
                archive.extractall(self.home / "source")  # which drops the right to execute
        shutil.copy(self.home / "source/run_autograder", self.home)
        (self.home / "run_autograder").chmod(0o755)

    def call(self, *command, status=0, **variables):
        done = subprocess.run(command, cwd=self.home, capture_output=True, text=True, timeout=300,
                              env={"PATH": "/usr/bin:/bin", **variables})
        assert done.returncode == status, done.stdout + done.stderr
        return done

    def grade(self, files, *prefix, status=0):
        for folder in ("submission", "results"):
            shutil.rmtree(self.home / folder, ignore_errors=True)
            (self.home / folder).mkdir()
        for name, text in files.items():
            (self.home / "submission" / name).write_text(text)
        self.call(*prefix, "./run_autograder", status=status)
        return json.loads((self.home / "results/results.json").read_text())


@pytest.fixture(scope="module")
def sudoku(tmp_path_factory):
    return Autograder(Workdir(tmp_path_factory.mktemp("gradescope")), "sudoku-checker")


def example(name):
    return {name: (ROOT / "examples/class" / name).read_text()}


def test_a_student_gets_the_score_and_the_feedback_that_nonet_gives(sudoku):
    results = sudoku.grade(example("cedar.c"))
    assert results["score"] == 60 == sum(test["score"] for test in results["tests"])
    assert sum(test["max_score"] for test in results["tests"]) == 100
    assert [test["name"] for test in results["tests"] if test["status"] == "failed"] == [
        "duplicates", "complete"]
    assert "weak-sum" in results["output"]
    assert {results[key] for key in results if key.endswith("_format")} == {"text"}
    assert results["stdout_visibility"] == "hidden"
    assert sudoku.grade({"broken.c": "int main("})["score"] == 0


def test_work_that_cannot_be_graded_gets_a_reason_that_is_meant_for_the_student(sudoku):
    for files, reason in [({"notes.txt": "later"}, "no source file"), ({}, "it is empty")]:
        results = sudoku.grade(files)
        assert reason in results["output"].lower() and "ask the student" not in results["output"]
        assert results["score"] == 0 and "is not your grade" in results["output"]
        assert results["extra_data"]["verdict"] == "HELD"


def test_setup_installs_what_is_missing_and_nonet_needs_no_library_of_the_host(sudoku, tmp_path):
    for name, body in [("dpkg-query", '[ "$4" = gcc ] && echo installed'),
                       ("apt-get", f'echo "$@" >> {tmp_path}/log')]:
        (tmp_path / name).write_text(f"#!/bin/sh\n{body}\n")
        (tmp_path / name).chmod(0o755)
    done = sudoku.call("bash", "source/setup.sh", PATH=f"{tmp_path}:/usr/bin:/bin")
    assert done.stdout.startswith("nonet ")
    update, install = (tmp_path / "log").read_text().splitlines()
    assert update == "update" and "gcc" not in install.split()
    assert {"g++", "openjdk-17-jdk-headless", "python3", "rustc"} <= set(install.split())

    done = sudoku.call("source/bin/loader", "--library-path", "source/lib", "source/bin/nonet",
                       "--version", LD_DEBUG="libs")
    started = re.findall(r"calling init: (\S+)", done.stderr)
    assert len(started) > 5 and all(path.startswith("source/") for path in started), started


@pytest.mark.parametrize("kind", ["command", "interactor"])
def test_the_problems_own_programs_come_along(workdir, kind):
    problem, programs = JUDGES[kind].write(workdir)
    autograder = Autograder(workdir, problem, "--jobs=1")
    shutil.rmtree(problem)
    assert [autograder.grade({name: programs[name]})["score"] for name in ("AC.py", "WA.py")] == [
        100, 0]


def test_the_teachers_compiler_flags_come_along_and_our_fault_is_no_grade(workdir):
    workdir.write("home/.config/nonet/languages.yaml", "languages: {c: {flags: [-DOFFSET=0]}}")
    workdir.write("more.yaml", "languages: {python: {run: [absent-python]}}")
    autograder = Autograder(workdir, workdir.problem(), "--languages=more.yaml")
    assert autograder.grade({"a.c": ECHO_C.replace(", n)", ", n + OFFSET)")})["score"] == 100
    results = autograder.grade({"a.py": "print(input())"}, status=3)
    (autograder.home / "source/problem/problem.yaml").unlink()
    for failed in (results, autograder.grade({"a.c": ECHO_C}, status=3)):
        assert failed["score"] == 0 and "no grade yet" in failed["output"]
        assert failed["extra_data"]["verdict"] == "JE"


@needs_root
def test_without_a_sandbox_the_answers_and_the_results_are_still_out_of_reach():
    with make_public_dir() as public_dir:
        autograder = Autograder(public_dir, public_dir.problem(echo_cases(1)), "--jobs=1")
        container = public_dir.folder / "container"
        subprocess.run(["gcc", "-o", container,
                        public_dir.write("container.c", CONTAINER_C)], check=True)
        home = autograder.home
        os.chmod(home / "source", 0o755)
        assert (home / "source/problem/cases/all/n1.ans").is_file()
        results = autograder.grade({"a.c": ECHO_C}, container)
        assert (results["score"], results["extra_data"]["sandbox"]) == (100, "none")
        for attempt in (f"print(open('{home}/source/problem/cases/all/n1.ans').read())",
                        f"open('{home}/results/results.json', 'w'); print(1)"):
            results = autograder.grade({"a.py": attempt}, container)
            assert results["score"] == 0 and "PermissionError" in results["output"]
