"""Grades the programs in misbehaving/warm, which try to keep something from one case for the next.

Each answers "escaped" if it finds it. Nonet would then run that case cold, see the difference, and
still give the right grade. So these tests look at how each program was started, too.
"""

import platform
from pathlib import Path

import pytest
import yaml

from harness import Workdir
from public_workdir import MODES

PROGRAMS = Path(__file__).parent / "misbehaving"
CASES = [{"name": f"n{n}", "input": "x" * n, "expected": "contained"} for n in range(2, 12)]

# Why these start cold. All the others start warm.
COLD = {
    "count-in-pipe": "does not start as a statically linked program does",
    "count-in-resolver": "does not start as a statically linked program does",
    "java-count-by-hash-codes": "hash code",
    "java-count-in-file": "java.io.PrintWriter.<init>",
    "java-count-in-interned-text": "java.lang.String.intern",
    "java-count-in-property": "java.lang.System.setProperty",
    "java-reach-server": "java.lang.Class",
    "java-replace-server": "the name nonet.CaseServer",
    "java-work-after-exit": "take too long",
    "java-work-in-finalizer": "finalize",
    "java-work-in-inherited-stream": "Main.parallelStream",
}
# These end the fork server, unless Landlock keeps their signals from it.
MAY_STOP_THE_SERVER = {"hide-in-server-group", "kill-server", "leave-a-sibling", "stop-server"}

pytestmark = pytest.mark.skipif(platform.machine() != "x86_64", reason="only x86-64 starts warm")


def with_headers(name, sources):
    files = {f"{name}/{file}": text for file, text in sources.items()}
    if any(file.endswith(".c") for file in sources):
        files |= {f"{name}/{header}": (PROGRAMS / header).read_text()
                  for header in ["probe.h", "early.h"]} | {f"{name}/targets.h": "// none\n"}
    return files


def sources_of(path):
    return {file.name: file.read_text() for file in (path.iterdir() if path.is_dir() else [path])}


def grade(workdir, problem, files, *flags):
    workdir.write("languages.yaml", yaml.safe_dump({"languages": {
        "c": {"flags": ["-std=gnu17", "-D_GNU_SOURCE"], "sanitize": []}}}))
    return workdir.grade(problem, files, "--languages", "languages.yaml", *flags)


def names_for(mode):
    """Whether Java starts cold is decided before there is a box, so one mode is enough."""
    names = sorted(path.stem for path in (PROGRAMS / "warm").iterdir())
    return [name for name in names
            if mode == MODES[0] or not (name in COLD and name.startswith("java"))]


@pytest.fixture(scope="module")
def graded(tmp_path_factory):
    results = {}
    for mode in MODES:
        workdir = Workdir(tmp_path_factory.mktemp(mode))
        files = {}
        for path in (PROGRAMS / "warm").iterdir():
            if path.stem in names_for(mode):
                files |= with_headers(path.stem, sources_of(path))
        problem = workdir.problem(CASES, limits={"time": "2s"})
        results[mode] = grade(workdir, problem, files, "--sandbox", mode)
    return results


@pytest.mark.parametrize("mode, name", [(mode, name) for mode in MODES for name in names_for(mode)])
def test_nothing_survives_a_case(graded, mode, name):
    result = graded[mode][name]
    assert (result["verdict"], result["cases_passed"]) == ("AC", len(CASES)), result
    reason = result["start"].get("reason", "")
    if name in COLD:
        assert result["start"]["mode"] == "cold" and COLD[name] in reason
    elif name in MAY_STOP_THE_SERVER:
        assert reason in ("", "its warm runtime was stopped")
    else:
        assert result["start"] == {"mode": "warm"}


def test_work_before_the_fork_point_is_charged_to_every_case(workdir):
    source = """#include "early.h"
static void early(void) { for (volatile long round = 0; round < 30000000; ++round) continue; }
int main(void) { return report(0); }
"""
    cases = [{"input": str(n), "expected": "contained"} for n in range(400)]
    problem = workdir.problem(cases, limits={"time": "10s", "total": "1s"})
    result = grade(workdir, problem, with_headers("ada", {"main.c": source}))["ada"]
    assert result["verdict"] == "HELD" and "limits.total" in result["message"]
    assert result["start"] == {"mode": "cold", "reason": "it comes near limits.total"}
