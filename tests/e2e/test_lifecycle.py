"""An interrupted or killed judge leaves nothing behind."""

import contextlib
import os
import select
import signal
import time
from pathlib import Path

import pytest

from harness import ECHO_C
from public_workdir import MODES, USERS, make_public_dir, read_proc

PATIENCE = 60  # seconds

# Each would last for longer than PATIENCE, and has a process of the given name meanwhile.
STAGES = {
    "run": ("sleeper", "slow.c", """
#include <signal.h>
#include <stdio.h>
#include <sys/prctl.h>
#include <unistd.h>
int main(void) {
  signal(SIGINT, SIG_IGN);
  signal(SIGTERM, SIG_IGN);
  fopen("litter", "w");
  if (fork() == 0 && fork() == 0) prctl(PR_SET_NAME, "sleeper");
  sleep(120);
}
"""),
    "compile": ("cc1plus", "slow.cpp", """
template <int N> constexpr long sum() {
  long total = 0;
  for (int outer = 0; outer < 1000; ++outer)
    for (int inner = 0; inner < 500; ++inner) total += N;
  return total;
}
template <int N> constexpr long all = sum<N>() + all<N - 1>;
template <> constexpr long all<0> = 0;
int main() { return all<400> == 0; }
"""),
}


def descendants(pid):
    children = [int(word) for task in Path(f"/proc/{pid}/task").glob("*/children")
                for word in read_proc(task).split()]
    return children + [below for child in children for below in descendants(child)]


def family_once_there_is(name, judge):
    """Waits for a descendant of that name. Returns a pidfd for each descendant."""
    deadline = time.monotonic() + PATIENCE
    while time.monotonic() < deadline:
        with contextlib.suppress(OSError):  # a process ended while it was looked at
            family = descendants(judge.pid)
            if any(read_proc(Path(f"/proc/{pid}/comm")) == name + "\n" for pid in family):
                return [os.pidfd_open(pid) for pid in family]
        assert not select.select([judge.stdout], [], [], 0.01)[0], judge.communicate()
    raise AssertionError(f"no {name} was started")


def survivors(family, timeout):
    return [pidfd for pidfd in family if not select.select([pidfd], [], [], timeout)[0]]


def stored(public_dir):
    return {path: path.read_bytes() for path in (public_dir.folder / "results").rglob("*")
            if path.is_file() and not path.name.startswith("course.db")}


@contextlib.contextmanager
def judge_in_the_middle(public_dir, mode, stage):
    """Yields a judge that is at that stage, and its descendants. Earlier results must survive."""
    name, file, source = STAGES[stage]
    problem = public_dir.problem(limits={"wall": "200s"})
    public_dir.write("languages.yaml", "languages: {cpp: {compile_limits: {time: 200s}}}")
    public_dir.grade(problem, {"ada.c": ECHO_C}, "--sandbox", mode)
    earlier = stored(public_dir)
    public_dir.write(f"class/{file}", source)
    family = []
    # A shell starts background jobs with SIGINT ignored, and that is inherited.
    with public_dir.start("grade", problem, "class", "--sandbox", mode, "--languages",
                          "languages.yaml", start_new_session=True,
                          preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL)) as judge:
        try:
            family = family_once_there_is(name, judge)
            yield judge, family
        finally:
            judge.kill()
            for pidfd in family:
                with contextlib.suppress(ProcessLookupError):
                    signal.pidfd_send_signal(pidfd, signal.SIGKILL)
                os.close(pidfd)
    assert stored(public_dir) == earlier
    assert "100 of 100" in public_dir.nonet("show", "results", "ada").stdout
    assert list(public_dir.temporary.iterdir()) == []


@pytest.mark.parametrize("mode", MODES)
@pytest.mark.parametrize("stage", STAGES)
@pytest.mark.parametrize("number", [signal.SIGINT, signal.SIGTERM], ids=["SIGINT", "SIGTERM"])
def test_an_interrupted_judge_tidies_up_before_it_ends(mode, stage, number):
    with make_public_dir() as public_dir, judge_in_the_middle(public_dir, mode,
                                                              stage) as (judge, family):
        os.killpg(judge.pid, number)  # as a terminal does
        _, errors = judge.communicate(timeout=PATIENCE)
        assert (judge.returncode, errors) == (-number, "nonet: interrupted\n")
        assert survivors(family, 0) == []


@pytest.mark.parametrize("mode", MODES)
@pytest.mark.parametrize("stage", STAGES)
@pytest.mark.parametrize("user", USERS)
def test_every_box_ends_with_a_killed_judge(mode, stage, user):
    with make_public_dir(user) as public_dir, judge_in_the_middle(public_dir, mode,
                                                                  stage) as (judge, family):
        os.killpg(judge.pid, signal.SIGKILL)
        assert survivors(family, PATIENCE) == []
