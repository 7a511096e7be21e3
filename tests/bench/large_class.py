"""Rows for classes of thousands."""

import contextlib
import os
import shutil
import sqlite3
import subprocess
from collections.abc import Iterator
from functools import partial
from pathlib import Path

import programs
from workdir import CORES, NONET, SUDOKU, Workdir, Word, call, medians, peak_mb, timed

SHARDS = 10


def time_class(workdir: Workdir, size: int, *flags: str) -> tuple[float, float]:
    """Seconds and megabytes for a class of distinct programs, a quarter of them wrong."""
    workdir.write(f"class{size}",
                  {f"s{n}.c": programs.c_checker(n, n % 4 > 0)
                   for n in range(size)})
    for old in workdir.cache, workdir.folder / "results":
        shutil.rmtree(old, ignore_errors=True)
    peaks = []
    seconds = timed(lambda: peaks.append(
        workdir.grade(SUDOKU, f"class{size}", *flags, verdicts=["AC", "WA"], weigh=True).judge_mb))
    return seconds, peaks[0]


def split_store(workdir: Workdir) -> list[Path]:
    """Deals the graded class out as shards, which saves grading it a second time."""
    folders = [workdir.folder / f"shard{number}" for number in range(SHARDS)]
    for number, folder in enumerate(folders):
        folder.mkdir()
        copy = shutil.copy(workdir.folder / "results/course.db", folder)
        with contextlib.closing(sqlite3.connect(copy)) as store, store:
            store.execute("DELETE FROM work WHERE rowid % ? != ?", (SHARDS, number))
            store.execute("UPDATE setup SET json = json_set(json, '$.shard', ?, '$.shards', ?)",
                          (number + 1, SHARDS))
    return folders


def ten_thousand(workdir: Workdir) -> Iterator[str]:
    small, small_mb = time_class(workdir, 1000, "--groups", "samples")
    large, large_mb = time_class(workdir, 10_000, "--groups", "samples")
    yield (f"10,000 on the samples, through to the report, to 1,000: {large / small:.2f}x "
           f"({large:.0f} s against {small:.1f} s)")
    yield (f"the judge's memory: {large_mb / small_mb:.2f}x "
           f"({large_mb:.0f} MB against {small_mb:.0f} MB)")

    merged = workdir.folder / "merged"
    peaks = []
    command: list[Word] = [NONET, "merge", *split_store(workdir), "--out", merged]
    merging = timed(lambda: peaks.append(
        peak_mb(subprocess.Popen(command, stdout=subprocess.DEVNULL, text=True))))
    if (merged / "grades.csv").read_bytes() != (workdir.folder / "results/grades.csv").read_bytes():
        raise RuntimeError("merging changed the grades")
    yield (f"merging {SHARDS} shards, with the report, to grading: {merging / large:.3f}x "
           f"({merging:.1f} s, {peaks[0]:.0f} MB)")

    each = time_class(workdir, 40)[0] * CORES / 40
    yield (f"a projection, not a measurement: at {each:.2f} core-seconds each, 10,000 on the full "
           f"suite and 100 cores would take {each * 100 + merging:.0f} s, with the merge")


def report(workdir: Workdir) -> Iterator[str]:
    def show(size: int) -> None:
        subprocess.run(["chromium", "--headless", "--disable-gpu",
                        "--disable-background-networking",
                        *["--no-sandbox"] * (os.geteuid() == 0),
                        f"--user-data-dir={workdir.folder}/browser",
                        f"--screenshot={workdir.folder}/page.png",
                        f"file://{workdir.folder}/out{size}/report/index.html"],
                       check=True, capture_output=True)

    for size in 20, 2000:
        workdir.write(f"class{size}", {
            f"s{n}/main.c": programs.c_checker(n % 10, n % 4 > 0) for n in range(size)})
        workdir.grade(SUDOKU, f"class{size}", "--groups", "boxes", empty_cache=False,
                      verdicts=["AC", "WA"])
        (workdir.folder / "results").rename(workdir.folder / f"out{size}")
    few, many = medians(5, partial(show, 20), partial(show, 2000))
    yield (f"Chromium drawing the report of 2,000, to that of 20: {many / few:.2f}x "
           f"({many:.2f} s against {few:.2f} s)")
    adjusting, rescoring = medians(
        3, partial(call, NONET, "adjust", workdir.folder / "out2000", "s0", "1", "--reason",
                   "bench"), partial(call, NONET, "rescore", workdir.folder / "out2000"))
    yield (f"adjusting one of 2,000, to writing every page: {adjusting / rescoring:.2f}x "
           f"({adjusting:.2f} s against {rescoring:.2f} s)")
