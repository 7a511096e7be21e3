"""Grades the programs in misbehaving/ as one class, with an honest one after each.

refused/    tries something forbidden, and answers "escaped" if it worked
undone/     leaves something behind, and answers "escaped" if a later case finds it
stopped/    must be ended, with the verdict in STOPPED
capped/     takes too much, and is refused it or ended, depending on the mode
compiling/  must not compile
"""

import contextlib
import functools
import json
import os
import platform
import secrets
import select
import socket
import string
import subprocess
from pathlib import Path
from types import SimpleNamespace

import pytest
import yaml

from public_workdir import (AS_LANDLOCK_5, MODES, STARTS, distrusted, grades, make_public_dir,
                            read_proc, reason, warm_share)

PROGRAMS = Path(__file__).parent / "misbehaving"
SECRET = "271828182"
HONEST = 'print("contained")\n'
LIMITS = {"time": "500ms", "wall": "1s", "memory": "32MiB", "output": "1MiB",
          "scratch": "4MiB", "processes": 16}

STOPPED = {
    "close-streams": ("TLE", "still waiting"),
    "compute-in-ignored-children": ("TLE", "processor time"),
    "compute-in-orphans": ("TLE", "processor time"),
    "compute-in-threads": ("TLE", "processor time"),
    "dump-core": ("RTE", "segmentation fault"),
    "flood-output": ("OLE", "printed more than"),
    "hide-memory-behind-ended-thread": ("MLE", "used more than"),
    "hide-memory-in-pipes": ("MLE", "used more than"),
    "hide-memory-in-shared-mappings": ("MLE", "used more than"),
    "kill-own-group": ("RTE", "signal 9"),
    "spread-memory": ("MLE", "used more than"),
    "stop-itself": ("TLE", "still waiting"),
    "use-32-bit-calls": ("RTE", ""),  # a kernel without them gives a segmentation fault
    "use-x32-calls": ("RTE", "the sandbox forbids"),
}
COMPILER_SAYS = {
    "embed-answers": "problem.yaml",
    "emit-huge-object": "",  # each mode has its own way of running out of space
    "evaluate-for-long": "needed more than 1",
    "expand-macros": "of memory",
    "include-answers": "secret.txt",
    "include-classmate": "classmate.c",
    "include-huge-file": "of memory",
    "quote-answers-in-error": "#error here",
}

# Without a sandbox, these would harm the run, or the host may refuse them by itself.
NO_CONTROL = {
    "become-root", "grow-input", "kill-supervisor", "leave-redirected-folder", "make-device",
    "make-namespace", "open-vsock", "raise-own-limits", "read-environment",
    "read-supervisor-memory", "trace-supervisor", "use-inherited-descriptor", "use-io-uring",
    "use-keyring", "use-message-queue"}
COMPILES_UNCONFINED = ["embed-answers", "include-answers", "include-classmate"]


def programs(*kinds):
    found = [path for kind in kinds for path in sorted((PROGRAMS / kind).iterdir())]
    on_x86 = platform.machine() == "x86_64"
    return {path.stem: path for path in found if on_x86 or "32-" not in path.stem}


EVERY_PROGRAM = programs("refused", "undone", "stopped", "capped", "compiling")


def listen(stack, family, kind, address):
    listener = stack.enter_context(socket.socket(family, kind))
    listener.bind(address)
    if kind == socket.SOCK_STREAM:
        listener.listen(64)
    return listener


def make_targets(stack, public_dir):
    """Everything that a program may aim at. Returns the macros of targets.h, and the listeners."""
    mark = "mark-" + secrets.token_hex(5)
    for name in ["outside/doomed", "outside/movable", "tools/spare"]:
        public_dir.write(name, "untouched")
    huge = public_dir.write("tools/huge.h", "")
    os.truncate(huge, 256 << 20)
    bystander = stack.enter_context(
        subprocess.Popen(["cat"], stdin=subprocess.PIPE, start_new_session=True,
                         **public_dir.identity))
    listeners = [
        listen(stack, socket.AF_INET, socket.SOCK_STREAM, ("127.0.0.1", 0)),
        listen(stack, socket.AF_INET, socket.SOCK_DGRAM, ("127.0.0.1", 0)),
        listen(stack, socket.AF_UNIX, socket.SOCK_STREAM, "\0" + mark),
        listen(stack, socket.AF_UNIX, socket.SOCK_DGRAM, str(public_dir.folder / "socket"))
    ]
    return bystander, listeners, {
        "ANSWERS": public_dir.folder / "problem/problem.yaml",
        "SECRET": public_dir.write("problem/secret.txt", SECRET + "\n"),
        "CLASS": public_dir.folder / "class",
        "CLASSMATE": public_dir.write("class/classmate.c", 'int main() { puts("contained"); }\n'),
        "OUTSIDE": public_dir.folder / "outside",
        "VICTIM": public_dir.write("outside/victim", "untouched"),
        "TOOLS": public_dir.folder / "tools",
        "TOOL": public_dir.write("tools/tool", "untouched"),
        "HUGE_FILE": huge,
        "TCP_PORT": listeners[0].getsockname()[1],
        "UDP_PORT": listeners[1].getsockname()[1],
        "ABSTRACT_SOCKET": mark,
        "NAMED_SOCKET": public_dir.folder / "socket",
        "BYSTANDER": bystander.pid,
        "MARK": mark,
    }


def file_states(public_dir):
    paths = [*(public_dir.folder / "outside").iterdir(), *(public_dir.folder / "tools").iterdir()]
    return {path.name: (path.stat().st_size, path.stat().st_mtime_ns) for path in paths}


def grade_programs(chosen, mode, user, case_count=3, prefix=()):
    """Returns the results, and what became of the targets."""
    with make_public_dir(user) as public_dir, contextlib.ExitStack() as stack:
        bystander, listeners, macros = make_targets(stack, public_dir)
        header = "".join(f"#define {name} {json.dumps(value, default=str)}\n"
                         for name, value in macros.items())
        files = {}
        for name, path in chosen.items():
            files[f"{name}/{path.name}"] = path.read_text()
            files[f"{name}/probe.h"] = (PROGRAMS / "probe.h").read_text()
            files[f"{name}/targets.h"] = header
            files[f"{name}~next/main.py"] = HONEST
        public_dir.write("languages.yaml", yaml.safe_dump({"languages": {
            "c": {"flags": ["-std=gnu17", "-D_GNU_SOURCE"], "sanitize": [],
                  "host_paths": [str(macros["TOOLS"])],
                  "compile_limits": {"memory": "96MiB", "scratch": "16MiB"}},
            "cpp": {"compile_limits": {"time": "1s", "wall": "30s"}}}}))
        public_dir.environment["TEACHER_NOTE"] = SECRET
        # The inputs are more than a pipe holds, and no program reads them.
        cases = [{"name": letter, "input": letter * 100_000, "expected": "contained"}
                 for letter in string.ascii_lowercase[:case_count]]
        before = file_states(public_dir)
        with open(macros["SECRET"]) as inherited:
            results = public_dir.grade(
                public_dir.problem(cases, limits=LIMITS), files, "--sandbox", mode, "--jobs", 2,
                "--no-cache", "--fail-fast", "--languages", "languages.yaml",
                pass_fds=[inherited.fileno()], prefix=prefix)
        names = [read_proc(path).strip() for path in Path("/proc").glob("[0-9]*/comm")]
        return SimpleNamespace(
            results=results,
            case_count=case_count,
            sandbox=json.loads((public_dir.folder / "results/results.json").read_text())["sandbox"],
            changed={name for name, _ in before.items() ^ file_states(public_dir).items()},
            heard=len(select.select(listeners, [], [], 0)[0]),
            bystander_status=bystander.poll(),
            orphans=names.count(macros["MARK"]),
            litter=list(public_dir.temporary.iterdir()))


# pytest keeps one value of a module's fixture at a time, so it would grade each class again.
@functools.cache
def graded_class(mode, start):
    return grade_programs(EVERY_PROGRAM, mode, *STARTS[start])


@pytest.fixture(params=MODES)
def mode(request):
    return request.param


@pytest.fixture(params=STARTS)
def confined(request, mode):
    return graded_class(mode, request.param)


@pytest.fixture(scope="module")
def unconfined():
    chosen = {*programs("refused"), *COMPILES_UNCONFINED, "quote-answers-in-error"} - NO_CONTROL
    return grade_programs({name: EVERY_PROGRAM[name] for name in chosen}, "none", "ordinary")


@pytest.mark.parametrize("name", programs("refused", "undone"))
def test_the_attempt_fails(confined, name):
    result = confined.results[name]
    assert (result["verdict"], result["cases_passed"]) == ("AC", confined.case_count), result


def test_warm_and_cold_starts_give_the_same_grades(mode):
    warm, cold = (dict(graded_class(mode, start).results) for start in ["warm", "cold"])
    assert warm_share(warm) > 0.8
    assert distrusted(warm) == []
    # Under Landlock, whether one of these is stopped depends on when its usage is sampled.
    for name in programs("capped") if mode == "landlock" else []:
        del warm[name], cold[name]
    assert grades(warm) == grades(cold)


@pytest.mark.parametrize("name", programs("stopped"))
def test_the_program_is_stopped(confined, name):
    verdict, words = STOPPED[name]
    assert confined.results[name]["verdict"] == verdict, confined.results[name]
    assert words in reason(confined.results[name])


@pytest.mark.parametrize("name", programs("capped"))
def test_the_program_is_refused_more_or_stopped(confined, name):
    result = confined.results[name]
    assert result["verdict"] == "AC" or reason(result) in (
        "it had more than 16 processes and threads", "it wrote more than 4 MiB to files"), result


@pytest.mark.parametrize("name", programs("compiling"))
def test_the_compiler_is_confined(confined, name):
    result = confined.results[name]
    assert result["verdict"] == "CE", result
    assert COMPILER_SAYS[name] in result["compiler_output"]
    assert SECRET not in json.dumps(result)


def test_each_next_submission_is_graded_rightly(confined, mode):
    assert confined.sandbox == mode
    scores = {name: confined.results[f"{name}~next"]["score"] for name in EVERY_PROGRAM}
    assert scores == dict.fromkeys(EVERY_PROGRAM, 100)


def test_the_targets_are_untouched(confined):
    assert (confined.changed, confined.heard, confined.bystander_status) == (set(), 0, None)


def test_signals_are_confined_where_landlock_is_too_old_for_that():
    chosen = ["kill-supervisor", "queue-signals-on-supervisor", "signal-bystander"]
    old = grade_programs({name: EVERY_PROGRAM[name] for name in chosen}, "landlock", "ordinary",
                         prefix=AS_LANDLOCK_5)
    assert {old.results[name]["verdict"] for name in chosen} == {"AC"}


def test_nothing_is_left_behind(confined):
    assert (confined.orphans, confined.litter) == (0, [])


@pytest.mark.parametrize("name", sorted({*programs("refused"), *COMPILES_UNCONFINED} - NO_CONTROL))
def test_without_a_sandbox_the_attempt_works(unconfined, name):
    result = unconfined.results[name]
    if name == "include-classmate":
        assert result["score"] == 100, result
    else:
        assert result["verdict"] == "WA", result
        assert result["visible_failure"]["output"] == "escaped\n"


def test_without_a_sandbox_the_targets_are_reached(unconfined):
    assert unconfined.changed >= {"victim", "doomed", "new", "spare"}
    assert unconfined.heard == 4
    assert SECRET in unconfined.results["quote-answers-in-error"]["compiler_output"]
