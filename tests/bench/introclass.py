"""Hardening and findings on real students' programs: ./dev bench introclass=PATH

PATH is a copy of the IntroClass benchmark. Each of its six exercises becomes a problem that has the
course's blackbox tests. The whitebox tests only tell which accepted programs are wrong.
"""

import json
import os
import shutil
import statistics
import subprocess
from collections import Counter
from collections.abc import Iterator
from pathlib import Path
from typing import Any

import yaml

from workdir import HERE, NONET, Word, Workdir

# What counts in an output, as in the benchmark's own test script, and what a valid input is.
EXERCISES: dict[str, tuple[str, list[dict[str, Any]]]] = {
    "checksum": ("check ?sum is (.)", [{"line": {"letters": " -~", "length": "1..40"}}]),
    "digits": ("(-?[0-9])\n", [{"n": "-2147483647..2147483647"}]),
    "grade": ("student has (an [a-d] grade|failed the course)", [
        {"thresholds": {"count": 4, "each": "0..100", "sorted": "descending", "distinct": True}},
        {"score": "0..100"}]),
    "median": ("(-?[0-9]+) is the median", [{"n": {"count": 3, "each": "-1000..1000"}}]),
    "smallest": ("(-?[0-9]+) is the smallest", [{"n": {"count": 4, "each": "-1000..1000"}}]),
    # The reference reads 19 characters with the newline, and counts no capital letters.
    "syllables": ("syllables is ([0-9]+)",
                  [{"line": {"letters": "a-z0-9 !-/", "length": "1..18"}}]),
}
PASSING = ("AC", "PE")
TIMED_PROGRAMS = 8


def nonet(workdir: Workdir, *words: Word) -> Any:
    done = subprocess.run([NONET, *words, "--json"], cwd=workdir.folder, capture_output=True,
                          text=True, env={**os.environ, "XDG_CACHE_HOME": str(workdir.cache)})
    if done.returncode > 1:
        raise RuntimeError(done.stderr)
    return json.loads(done.stdout)


def write_problem(workdir: Workdir, source: Path, suite: str) -> Path:
    pattern, lines = EXERCISES[source.name]
    inputs = [path.read_text() for path in sorted((source / "tests" / suite).glob("*.in"))]
    # The reference of syllables cuts a longer line off, so such a line is not valid.
    cases = [{"input": text, "validate": suite == "blackbox"} for text in inputs
             if source.name != "syllables" or len(text) <= 19]
    problem, *_ = workdir.write(f"{source.name}-{suite}", {
        "problem.yaml": yaml.safe_dump({
            "reference": "reference.c", "checker": ["same_matches.c", pattern], "input": lines,
            "leniency": {"allow": ["exit-status"]}, "limits": {"time": "200ms", "output": "1MiB"},
            "groups": [{"name": suite, "cases": cases}]}, sort_keys=False),
        "reference.c": (source / "tests" / f"{source.name}.c").read_text(),
        "same_matches.c": (HERE / "same_matches.c").read_text()})
    return problem


def write_class(workdir: Workdir, source: Path) -> Path:
    """Every distinct version of every student's program, and the reference."""
    folder = workdir.folder / f"{source.name}-class"
    folder.mkdir()
    by_text = {path.read_bytes(): f"{path.parts[-3][:8]}-{path.parts[-2]}"
               for path in sorted(source.glob(f"*/[0-9]*/{source.name}.c"), reverse=True)}
    for text, name in by_text.items():
        (folder / f"{name}.c").write_bytes(text)
    shutil.copy(source / "tests" / f"{source.name}.c", folder / "reference.c")
    return folder


def by_id(sheet: Any) -> dict[str, Any]:
    return {result["id"]: result for result in sheet["submissions"]}


def core_seconds(workdir: Workdir, *words: Word) -> float:
    before = os.times()
    nonet(workdir, *words)
    return sum(os.times()[2:4]) - sum(before[2:4])


def measure(workdir: Workdir, source: Path, seconds: list[float]) -> Counter[str]:
    programs = write_class(workdir, source)
    problem, out = write_problem(workdir, source, "blackbox"), f"{source.name}-results"
    black = by_id(nonet(workdir, "grade", problem, programs, "--out", out))
    white = by_id(nonet(workdir, "grade", write_problem(workdir, source, "whitebox"), programs,
                        "--hints", "none", "--out", f"{out}-whitebox"))
    exposed = set(nonet(workdir, "harden", problem, out)["exposed"])
    accepted = {name for name in black if black[name]["verdict"] in PASSING}
    missed = {name for name in accepted if white[name]["verdict"] not in PASSING}
    wrong = [result for result in black.values() if result["verdict"] == "WA"]
    for result in wrong[::max(1, len(wrong) // TIMED_PROGRAMS)][:TIMED_PROGRAMS]:
        run: list[Word] = ["run", problem, programs / f"{result['id']}.c", "--hints"]
        seconds.append(core_seconds(workdir, *run, "line") - core_seconds(workdir, *run, "none"))

    def having(results: list[Any], key: str, code: str = "") -> int:
        return sum(any(key in one and code in ("", one["code"]) for one in result["findings"])
                   for result in results)
    right = [black[name] for name in accepted - missed - exposed]
    return Counter({
        "missed": len(missed), "exposed": len(missed & exposed), "wrong": len(wrong),
        "input": having(wrong, "counterexample"), "line": having(wrong, "line"),
        "edit": having(wrong, "line", "suspect-line"), "right": len(right),
        "blamed": having(right, "line") + having(right, "counterexample")
        + ("reference" in exposed),
        "beyond": len(exposed - missed)})


def share(what: str, part: int, whole: int, target: int) -> str:
    met = "met" if 100 * part >= target * whole else "MISSED"
    return f"{what}: {part} of {whole}, {100 * part / max(1, whole):.0f}%; target {target}% {met}"


def introclass(workdir: Workdir, path: str) -> Iterator[str]:
    total: Counter[str] = Counter()
    seconds: list[float] = []
    for name in EXERCISES:
        counts = measure(workdir, Path(path).resolve() / name, seconds)
        total += counts
        yield (f"{name}: exposed {counts['exposed']} of {counts['missed']}; of {counts['wrong']} "
               f"wrong answers, {counts['input']} got an input and {counts['line']} a line")
    yield share("accepted, fail a whitebox test, and exposed",
                total["exposed"], total["missed"], 95)
    yield f"pass both suites, and are exposed as well: {total['beyond']}"
    yield share("wrong answers that get a failing input", total["input"], total["wrong"], 95)
    yield share("wrong answers that get a line", total["line"], total["wrong"], 40)
    yield f"of those, with an edit that fixes the program: {total['edit']}"
    yield f"right programs that are told of a bug: {total['blamed']} of {total['right']}; target 0"
    median = statistics.median(seconds)
    yield (f"hints for one wrong program, median of {len(seconds)}: {median:.1f} core-seconds; "
           f"target 3 {'met' if median <= 3 else 'MISSED'}")
