"""Grades the right programs in ordinary/, in both modes: cold as root, and warm as a user.

allowed/    must pass
refused/    needs something that no box allows, so it must be held, and told what that is
"""

import contextlib
import functools
import json
import subprocess
from pathlib import Path

import pytest

from harness import ECHO_C, codes
from public_workdir import (AS_LANDLOCK_5, MODES, STARTS, distrusted, grades, make_public_dir,
                            reason, warm_share)

PROGRAMS = Path(__file__).parent / "ordinary"
LIMITS = {"time": "6s", "wall": "6s"}
REFUSED = {
    "five-hundred-threads": "more than 256 processes and threads",
    "java-tcp": "network sockets",
    "map-dev-zero": "mapping /dev/zero",
    "memory-file": "memfd_create",
    "posix-queue": "message queues (mq_open)",
    "processor-facts": "/proc/cpuinfo",
    "python-file-beside-itself": "writing in the program's own folder",
    "python-udp": "network sockets",
    "system-v-memory": "System V shared memory (shmget)",
    "system-v-queue": "message queues (msgget)",
    "system-v-semaphore": "System V semaphores (semget)",
    "tcp-server": "network sockets",
    "trace-a-child": "ptrace",
    "watch-files": "inotify_init",
}
FAILING = {
    "aborts.c": "#include <stdlib.h>\nint main(void) { abort(); }\n",
    "overruns.c": """#include <stdio.h>
#include <stdlib.h>
int main(void) {
  char* volatile block = malloc(4);
  printf("wrong %d\\n", block[5]);
}
""",
}

# Runs a command under a seccomp listener that is already taken, as WSL's mirrored networking does.
TAKE_LISTENER_C = """
#include <fcntl.h>
#include <linux/filter.h>
#include <linux/seccomp.h>
#include <sys/prctl.h>
#include <sys/syscall.h>
#include <unistd.h>
int main(int count, char** words) {
  struct sock_filter allow = BPF_STMT(BPF_RET | BPF_K, SECCOMP_RET_ALLOW);
  struct sock_fprog filter = {1, &allow};
  prctl(PR_SET_NO_NEW_PRIVS, 1, 0, 0, 0);
  int listener = syscall(SYS_seccomp, SECCOMP_SET_MODE_FILTER, SECCOMP_FILTER_FLAG_NEW_LISTENER,
                         &filter);
  return fcntl(listener, F_SETFD, 0) || execv(words[1], words + 1);
}
"""


def names(kind):
    return sorted(path.stem for path in (PROGRAMS / kind).iterdir())


def submissions(*chosen):
    files = {}
    for path in PROGRAMS.glob("*/*"):
        if path.stem in chosen:
            files[f"{path.stem}/{path.name}"] = path.read_text()
            if path.suffix == ".c":
                files[f"{path.stem}/lab.h"] = (PROGRAMS / "lab.h").read_text()
    return files


@pytest.fixture(params=MODES)
def mode(request):
    return request.param


@pytest.fixture(scope="module")
def graded_class():
    """Grades each class once. pytest would keep only one value of a fixture with parameters."""
    with contextlib.ExitStack() as stack:
        @functools.cache
        def grade(mode, start):
            user, count = STARTS[start]
            public_dir = stack.enter_context(make_public_dir(user))
            digits = [{"input": f"{n}\n", "expected": str(n)} for n in [1, 2, 3] * 4][:count]
            public_dir.grade(public_dir.problem(digits, limits=LIMITS),
                             submissions(*names("allowed"), *names("refused")) | FAILING,
                             "--sandbox", mode)
            return public_dir
        yield grade


@pytest.fixture(params=STARTS)
def graded(request, graded_class, mode):
    return graded_class(mode, request.param)


def test_warm_and_cold_starts_give_the_same_grades(graded_class, mode):
    warm, cold = (graded_class(mode, start).results() for start in ["warm", "cold"])
    assert grades(warm) == grades(cold)
    assert warm_share(warm) > 0.8 and warm_share(cold) == 0
    assert distrusted(warm) == []


@pytest.mark.parametrize("name", names("allowed"))
def test_it_passes(graded, name):
    result = graded.results()[name]
    assert result["verdict"] == "AC", (reason(result), result.get("visible_failure"))


@pytest.mark.parametrize("name", names("refused"))
def test_it_is_held_and_the_refusal_is_named(graded, name):
    result = graded.results()[name]
    assert (result["verdict"], result["score"]) == ("HELD", None), result
    assert codes(result) == ["sandbox-refused"]
    for text in [result["findings"][0]["message"], result["message"],
                 " ".join((graded.folder / f"results/feedback/{name}.txt").read_text().split())]:
        assert REFUSED[name] in text
        assert "pointer" not in text


def test_abort_is_reported_as_an_abort(graded):
    result = graded.results()["aborts"]
    assert result["verdict"] == "RTE" and reason(result).startswith("aborted")


def test_the_sanitizers_work_in_the_box(graded):
    result = graded.results()["overruns"]
    assert "undefined-behaviour" in codes(result)
    assert "overruns.c:5" in result["findings"][0]["message"]


def test_review_lists_each_refusal(graded):
    items = json.loads(graded.nonet("review", "results", "--json").stdout)["items"]
    held = {item["ids"][0]: item["message"] for item in items if item["kind"] == "held"}
    assert sorted(held) == names("refused")
    assert held["system-v-memory"].startswith("sandbox-refused: ")


def test_nothing_reaches_the_hosts_own_folders(graded):
    for folder, pattern in [("/tmp", "nonet-test-*"), ("/dev/shm", "*nonet-test-*")]:
        assert list(Path(folder).glob(pattern)) == []


def test_a_refusal_that_the_program_copes_with_does_not_hide_its_bug(workdir):
    source = """#include <stdio.h>
#include <sys/shm.h>
int main(void) { shmget(IPC_PRIVATE, 1, 0600); puts("1"); }
"""
    result = workdir.grade(workdir.problem(), {"ada.c": source})["ada"]
    assert (result["verdict"], result["score"], codes(result)) == ("WA", 0, [])
    assert "sandbox" not in reason(result)


def test_a_folder_below_tmp_is_entered_or_the_work_is_held(workdir, mode):
    source = """import os
os.mkdir("/tmp/nonet-test-folder")
os.chdir("/tmp/nonet-test-folder")
print(input())
"""
    result = workdir.grade(workdir.problem(), {"ada.py": source}, "--sandbox", mode)["ada"]
    assert (result["verdict"], codes(result)) == (
        ("AC", []) if mode == "namespaces" else ("HELD", ["sandbox-refused"]))


def test_an_endless_fork_is_named_and_is_not_held(workdir, mode):
    source = "#include <unistd.h>\nint main(void) { for (;;) if (fork() == 0) pause(); }\n"
    result = workdir.grade(workdir.problem(limits={"processes": 16}), {"ada.c": source},
                           "--sandbox", mode)["ada"]
    assert (result["verdict"], codes(result)) == ("RTE", ["sandbox-refused"])
    assert "more than 16 processes" in " ".join(workdir.nonet("review", "results").stdout.split())


def test_signals_work_where_landlock_is_too_old_to_confine_them(workdir):
    files = submissions("job-control", "process-group", "signal-a-child", "signal-ping-pong")
    results = workdir.grade(workdir.problem(limits=LIMITS), files, "--sandbox", "landlock",
                            prefix=AS_LANDLOCK_5)
    assert {result["verdict"] for result in results.values()} == {"AC"}
    assert "= 5 (INJECTED)" in (workdir.folder / "calls.log").read_text()


def test_a_host_whose_listener_is_taken_says_what_differs(workdir, mode):
    wrapper = workdir.folder / "take-listener"
    subprocess.run(["gcc", "-o", wrapper, workdir.write("take.c", TAKE_LISTENER_C)], check=True)
    files = {"echo.c": ECHO_C, "large.py": "data = b'x' * (300 << 20)\n",
             **submissions("fifo", "hundred-threads")}
    results = workdir.grade(workdir.problem(), files, "--sandbox", mode, prefix=[wrapper])
    assert {name: result["verdict"] for name, result in results.items()} == {
        "echo": "AC", "large": "MLE", "fifo": "AC", "hundred-threads": "AC"}
    run = workdir.nonet("run", "problem", "class/echo.c", "--json", "--sandbox", mode,
                        prefix=[wrapper])
    stored = (workdir.folder / "results/results.json").read_text()
    doctor = workdir.nonet("doctor", "--json", "--sandbox", mode, prefix=[wrapper]).stdout
    for sheet in [run.stdout, stored, doctor]:
        assert "seccomp listener" in " ".join(json.loads(sheet)["not_enforced"])
    assert "seccomp listener" in run.stderr
