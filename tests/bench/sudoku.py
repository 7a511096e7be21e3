"""The rows for nonet-sudoku, each on one core.

NONET_PUZZLES names a file of one-line puzzles, each with one solution. Without it, the rows use
5,000 that `nonet-sudoku generate` makes.
"""

import json
import os
import subprocess
from collections import Counter
from collections.abc import Callable, Iterator
from pathlib import Path

from workdir import NONET, Workdir, Word, medians

TOOL = NONET.with_name("nonet-sudoku")


def on_one_core(source: Path, target: Path, *words: Word) -> None:
    with open(source) as given, open(target, "w") as printed:
        subprocess.run(["taskset", "-c", str(min(os.sched_getaffinity(0))), *words], stdin=given,
                       stdout=printed, check=True)


def puzzle_file(workdir: Workdir) -> Path:
    if named := os.environ.get("NONET_PUZZLES"):
        return Path(named)
    made = workdir.folder / "puzzles"
    on_one_core(Path(os.devnull), made, TOOL, "generate", "--count=5000", "--level=expert",
                "--seed=1")
    return made


def rate(what: str, ours: float, theirs: float, target: int) -> str:
    return (f"{what}: {ours / theirs:.0f}x ({ours:,.0f} a second against {theirs:,.0f}); "
            f"target {target}x {'met' if ours / theirs >= target else 'MISSED'}")


def sudoku_solve(workdir: Workdir) -> Iterator[str]:
    puzzles = puzzle_file(workdir)
    fast, portable, rival = (workdir.folder / name for name in ("fast", "portable", "rival"))
    *ours, theirs = medians(
        5, lambda: on_one_core(puzzles, fast, TOOL, "solve"),
        lambda: on_one_core(puzzles, portable, TOOL, "solve", "--portable"),
        lambda: on_one_core(puzzles, rival, "qqwing", "--solve", "--count-solutions", "--one-line"))
    solutions = [line for line in rival.read_text().splitlines() if line.isdigit()]
    if not fast.read_text().split() == portable.read_text().split() == solutions:
        raise RuntimeError("the solutions differ from qqwing's")
    for name, seconds in zip(("solve", "solve --portable"), ours):
        yield rate(f"{name}, to qqwing", len(solutions) / seconds, len(solutions) / theirs, 30)


def sudoku_generate(workdir: Workdir) -> Iterator[str]:
    nothing, made, rival = Path(os.devnull), workdir.folder / "made", workdir.folder / "rival"
    ours, theirs = medians(
        3, lambda: on_one_core(nothing, made, TOOL, "generate", "--count=5000"),
        lambda: on_one_core(nothing, rival, "qqwing", "--generate", "500", "--one-line"))
    on_one_core(made, rival, "qqwing", "--solve", "--count-solutions", "--one-line")
    if rival.read_text().count("is unique") != 5000:
        raise RuntimeError("qqwing does not find exactly one solution to each puzzle")
    yield rate("generate, to qqwing", 5000 / ours, 500 / theirs, 10)


def sudoku_steps(workdir: Workdir) -> Iterator[str]:
    puzzles, walks, solved = puzzle_file(
        workdir), workdir.folder / "walks", workdir.folder / "solved"
    seconds, = medians(1, lambda: on_one_core(puzzles, walks, TOOL, "steps", "--json"))
    on_one_core(puzzles, solved, TOOL, "solve")
    levels: Counter[str] = Counter()
    with open(walks) as lines:
        for line, solution in zip(lines, solved.read_text().split(), strict=True):
            walk = json.loads(line)
            levels[walk["level"]] += 1
            if any((solution[9 * row + column - 10] == str(digit)) != (action == "place")
                   for step in walk["steps"] for action in ("place", "remove")
                   for row, column, digit in step[action]):
                raise RuntimeError(f"a step contradicts the solution of {walk['puzzle']}")
    count = levels.total()
    yield (f"steps: {count / seconds:,.0f} puzzles a second; "
           f"target 20 {'met' if count / seconds >= 20 else 'MISSED'}")
    yield (f"solved without guessing: {1 - levels['extreme'] / count:.1%} of {count:,} "
           f"({', '.join(f'{number:,} {level}' for level, number in levels.most_common())})")


ROWS: list[Callable[[Workdir], Iterator[str]]] = [sudoku_solve, sudoku_generate, sudoku_steps]
