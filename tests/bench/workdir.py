"""The folder that a benchmark works in, and the ways to time things there."""

import json
import os
import shutil
import statistics
import subprocess
import time
from collections.abc import Callable, Iterable, Sequence
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import yaml

HERE = Path(__file__).resolve().parent
NONET = Path(os.environ.get("NONET_BIN", HERE.parents[1] / "build/bin")) / "nonet"
SUDOKU = HERE.parents[1] / "testcases/sudoku-checker"
CORES = len(os.sched_getaffinity(0))

Word = str | Path


def call(*words: Word) -> None:
    subprocess.run(words, check=True, stdout=subprocess.DEVNULL)


def timed(work: Callable[[], object]) -> float:
    start = time.perf_counter()
    work()
    return time.perf_counter() - start


def on_every_core(work: Callable[[Path], object], sources: Iterable[Path]) -> None:
    with ThreadPoolExecutor(CORES) as pool:
        list(pool.map(work, sources))


def medians(rounds: int, *works: Callable[[], object]) -> list[float]:
    """Times each in turn, `rounds` times over, so that a change in load reaches them all."""
    times = [[timed(work) for work in works] for _ in range(rounds)]
    return [statistics.median(column) for column in zip(*times)]


def peak_mb(process: "subprocess.Popen[str]") -> float:
    """Waits for a process. Its own peak, without the compilers and programs that it starts."""
    peak = 0
    while process.poll() is None:
        for line in Path(f"/proc/{process.pid}/status").read_text().splitlines():
            if line.startswith("VmHWM:"):
                peak = int(line.split()[1])
        time.sleep(0.005 if peak == 0 else 0.02)
    return peak * 1024 / 1e6


@dataclass
class Grading:
    verdicts: dict[str, str]
    new_runs: int
    judge_mb: float


class Workdir:
    def __init__(self, folder: Path) -> None:
        self.folder = folder
        self.cache = folder / "cache"
        self.spawn_loop = folder / "spawn_loop"
        call("gcc", "-O2", "-o", self.spawn_loop, HERE / "spawn_loop.c")

    def write(self, folder: str, files: dict[str, str]) -> list[Path]:
        for name, text in files.items():
            (self.folder / folder / name).parent.mkdir(parents=True, exist_ok=True)
            (self.folder / folder / name).write_text(text)
        return [self.folder / folder / name for name in files]

    def sudoku_cases(self, without: Sequence[str] = ()) -> list[tuple[str, str]]:
        cases = []
        for group in yaml.safe_load((SUDOKU / "problem.yaml").read_text())["groups"]:
            listed = group["cases"]
            if isinstance(listed, str):
                listed = yaml.safe_load((SUDOKU / listed).read_text())
            if group["name"] not in without:
                cases += [(case["input"], case["expected"] + "\n") for case in listed]
        return cases

    def case_file(self, cases: list[tuple[str, str]]) -> Path:
        """The cases as spawn_loop reads them."""
        text = "".join(f"{given}\0{expected}\0" for given, expected in cases)
        return self.write(".", {f"cases-{len(cases)}": text})[0]

    def grade(self, problem: Word, folder: str, *flags: str, empty_cache: bool = True,
              verdicts: Sequence[str] = ("AC",), weigh: bool = False) -> Grading:
        """Fails unless the sandbox was on and every verdict is one of `verdicts`."""
        if empty_cache:
            shutil.rmtree(self.cache, ignore_errors=True)
            shutil.rmtree(self.folder / "results", ignore_errors=True)
        environment = {**os.environ, "XDG_CACHE_HOME": str(self.cache)}
        with subprocess.Popen([NONET, "grade", problem, folder, *flags], cwd=self.folder,
                              env=environment, text=True, stdout=subprocess.DEVNULL,
                              stderr=subprocess.PIPE) as process:
            judge_mb = peak_mb(process) if weigh else 0
            log = process.communicate()[1]
        sheet: dict[str, Any] = json.loads((self.folder / "results/results.json").read_text())
        got = {entry["id"]: entry["verdict"] for entry in sheet["submissions"]}
        if process.returncode or sheet["sandbox"] == "none" or set(got.values()) - set(verdicts):
            raise RuntimeError(f"grading went wrong: {log} {got}")
        return Grading(got, int(log.splitlines()[-1].split()[0].replace(",", "")), judge_mb)
