#!/usr/bin/env python3
"""Runs your program on the examples of this kit. It needs Python 3.9 or later.

    python3 check.py main.c grid.c grid.h
    python3 check.py my-folder

It ends with status 0 if every case that it can judge passes, and with 1 if one fails.
"""

from __future__ import annotations

import contextlib
import difflib
import json
import os
import subprocess
import sys
import tempfile
import threading
import time
from pathlib import Path
from typing import Iterator, Optional

KIT = Path(__file__).resolve().parent
sys.path.insert(0, str(KIT / "check"))
sys.dont_write_bytecode = True

import nonet_compare as compare  # noqa: E402
from nonet_build import (NotBuilt, NotChecked, Settings, build, copy_file,  # noqa: E402
                         files_in, gather)

QUIET_SECONDS = 0.3  # A program that prints nothing for this long is taken to wait for input.
Result = tuple[str, str, str]  # a case's name, its verdict, and what went wrong


def read(path: Path) -> str:
    return as_text(path.read_bytes())


def as_text(data: bytes) -> str:
    text = data.decode(errors="replace")
    return text.replace("\r\n", "\n") if os.name == "nt" else text


def run(command: list[str], pieces: list[bytes], folder: Path, problem: Settings,
        environment: dict[str, str]) -> tuple[Optional[int], list[str], str]:
    """Gives the program each piece of its input. With several, it waits for quiet before each.

    Returns the status (None after the time limit), the output between the pieces, and the errors.
    """
    turns = [bytearray()]
    limit = 2 * float(problem["limits"]["wall"][:-1]) * max(
        [1, *problem.get("time_factors", {}).values()])
    with tempfile.TemporaryFile() as errors, subprocess.Popen(
            command, cwd=folder, env=environment, bufsize=0, stdin=subprocess.PIPE,
            stdout=subprocess.PIPE, stderr=errors) as program:
        def listen() -> None:
            while program.stdout and (data := program.stdout.read(1 << 16)):
                turns[-1] += data
                if len(turns[-1]) > 1 << 27:
                    program.kill()

        def type_input() -> None:
            assert program.stdin
            with contextlib.suppress(OSError), program.stdin:
                for index, piece in enumerate(pieces):
                    size = -1
                    while len(pieces) > 1 and size != (size := len(turns[-1])):
                        time.sleep(QUIET_SECONDS * (4 if index == size == 0 else 1))
                    if program.poll() is not None:
                        return
                    if len(pieces) > 1:
                        turns.append(bytearray())
                    while piece:
                        piece = piece[program.stdin.write(piece):]

        threads = [threading.Thread(target=job, daemon=True) for job in (listen, type_input)]
        for thread in threads:
            thread.start()
        try:
            status: Optional[int] = program.wait(limit + 8 * QUIET_SECONDS * (len(pieces) - 1))
        except subprocess.TimeoutExpired:
            program.kill()
            status = None
        threads[0].join(5)
        errors.seek(0)
        return status, [as_text(turn) for turn in list(turns)], as_text(errors.read(2000))


def difference(expected: str, output: str) -> str:
    lines = list(difflib.ndiff(expected.split("\n")[:500], output.split("\n")[:500]))
    first = next((at for at, line in enumerate(lines) if line[0] != " "), 0)
    shown = [line.rstrip("\n")[:200] for line in lines[max(0, first - 2):first + 12]]
    return "\n".join(["The difference (- expected, + actual):", *shown])


def expected_of(case: Settings) -> Optional[str]:
    return read(KIT / case["expected_file"]) if "expected_file" in case else None


def is_right(output: str, case: Settings, problem: Settings) -> bool:
    expected = expected_of(case)
    return not compare.missing_part(output, case, problem) and (
        expected is None or compare.matches(output, expected, problem) or
        "transcript" in case and compare.matches_transcript(output, case["transcript"], problem))


def fill(folder: Path, *lists: Settings) -> None:
    for files in lists:
        for name, entry in files.items():
            copy_file(KIT / entry["file"], folder / name)


def judge(command: list[str], case: Settings, problem: Settings, environment: dict[str, str],
          line_by_line: bool = False) -> tuple[str, str]:
    data = (KIT / case["input_file"]).read_bytes()
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        fill(folder, problem.get("files", {}), case.get("files", {}))
        status, turns, errors = run(command + case.get("arguments", []),
                                    [*data.splitlines(True), b""] if line_by_line else [data],
                                    folder, problem, environment)
        if status is None:
            return "TLE", "It did not end in time."
        if status != case.get("exit_status", 0):
            return ("RTE" if status else "WA",
                    f"It ended with status {status}, not {case.get('exit_status', 0)}.\n{errors}")
        for file, entry in case.get("expected_files", {}).items():
            wanted = read(KIT / entry["file"])
            if not (folder / file).is_file():
                return "WA", f"It did not write {file}."
            if not compare.matches(read(folder / file), wanted, problem):
                return "WA", f"{file} is wrong. {difference(wanted, read(folder / file))}"
    answers = [expected_of(one) or "" for group in problem["groups"]
               for one in group.get("cases", [])] if line_by_line else []
    readings = compare.without_prompts(turns, len(data.splitlines()), answers)
    if any(is_right(reading, case, problem) for reading in readings):
        return "AC", ""
    if problem.get("prompts") == "ignore" and not line_by_line:
        return judge(command, case, problem, environment, True)
    if part := compare.missing_part(readings[0], case, problem):
        return "WA", f"It must print {part}. It printed:\n{readings[0][:1000]}"
    return "WA", difference(expected_of(case) or "", readings[0])


def run_unit_tests(tests: Settings, folder: Path, problem: Settings,
                   environment: dict[str, str]) -> Iterator[Result]:
    """Each test has a process of its own, so one that crashes does not stop the others."""
    if tests["framework"] not in ("pytest", "unittest"):
        raise NotChecked(f"run {', '.join(tests['files'])} with {tests['framework']}, or use Nonet")
    fill(folder, problem.get("files", {}))
    command = [sys.executable, "-B", str(KIT / "check/nonet_test_driver.py"), tests["framework"],
               *(name for name in tests["files"] if name.endswith(".py"))]
    for test in tests["list"]:
        secret = os.urandom(8).hex()
        status, (output,), _ = run(command, [f"{secret}\n{test['id']}\n".encode()], folder,
                                   problem, environment)
        result = "TLE" if status is None else "RTE", "The test did not reach its end."
        for record in output.split(secret)[1:]:
            _, kind, *fields = record.partition("\x1e")[0].split("\x1f")
            if kind == "missing":
                raise NotChecked("pytest is not installed on this computer")
            if kind == "broken" and test["id"].startswith(fields[0]):
                result = "RTE", fields[1]
            if kind == "end":
                result = {"passed": "AC", "error": "RTE"}.get(fields[1], "WA"), fields[2]
        yield (test["name"], *result)


def check_group(own: dict[str, Path], problem: Settings, group: Settings,
                folder: Path) -> Iterator[Result]:
    language, given = gather(own, problem, group, KIT, folder)
    if language not in problem.get("languages", [language]):
        raise NotBuilt(f"This problem takes only {', '.join(problem['languages'])}.")
    roots = {str(folder / up) for name in problem.get("libraries", [])
             for up in [*Path(name).parents, name]}
    environment = {**os.environ, "PYTHONHASHSEED": "0", "PYTHONUNBUFFERED": "1", "PYTHONUTF8": "1",
                   "PYTHONPATH": os.pathsep.join(sorted(roots))}
    if "tests" in group:
        yield from run_unit_tests(group["tests"], folder, problem, environment)
        return
    if "checker" in problem or "interactor" in problem:
        raise NotChecked("only Nonet can run this problem's checker or interactor")
    command = build(language, given, problem, group, folder)
    for case in group["cases"]:
        verdict, detail = judge(command, case, problem, environment)
        if verdict == "AC" and group.get("memcheck"):
            detail = "Its use of memory is not checked here. Nonet does that with Valgrind."
        yield case["name"], verdict, detail


def own_files(arguments: list[str]) -> dict[str, Path]:
    files = {}
    for path in map(Path, arguments):
        if path.resolve() == KIT or not path.exists():
            print(f"Name your own files or their folder. {path} is not one of them.")
            sys.exit(2)
        files.update(files_in(path) if path.is_dir() else {path.name: path})
    return files


def main() -> int:
    if len(sys.argv) < 2 or sys.argv[1].startswith("-"):
        print(__doc__)
        return 2
    problem = json.loads(read(KIT / "check/problem.json"))
    own = own_files(sys.argv[1:])
    verdicts = []
    for group in problem["groups"]:
        with tempfile.TemporaryDirectory() as folder:
            try:
                results = list(check_group(own, problem, group, Path(folder)))
            except (NotBuilt, NotChecked) as error:
                results = [("", "CE" if isinstance(error, NotBuilt) else "?", str(error))]
        for name, verdict, detail in results:
            note = " (does not count)" if group.get("advisory") else ""
            lines = [f"{verdict:<5}{group['name']}{'/' if name else ''}{name}{note}",
                     *("     " + line for line in detail.splitlines())]
            encoding = sys.stdout.encoding  # An old Windows console lacks many characters.
            print("\n".join(lines).encode(encoding, "replace").decode(encoding))
            verdicts += [] if note else [verdict]
    judged = [verdict for verdict in verdicts if verdict != "?"]
    print(f"\n{judged.count('AC')} of {len(judged)} passed." +
          (" Those marked ? could not be checked." if "?" in verdicts else ""))
    if "leniency" in problem and judged.count("AC") < len(judged):
        print("When it is graded, a right answer in the wrong format may cost only a few points.")
    return 2 if not judged else 0 if judged.count("AC") == len(judged) else 1


if __name__ == "__main__":
    sys.exit(main())
