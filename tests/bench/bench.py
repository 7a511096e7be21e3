"""Measures Nonet beside what it replaces. docs/performance.md gives the method and the figures."""

import json
import os
import shutil
import subprocess
import sys
import tempfile
import zipfile
from collections.abc import Callable, Iterator
from functools import partial
from pathlib import Path

import programs
import sudoku
import unit_tests
from contest import contest_room, contest_verdict
from introclass import introclass
from large_class import report, ten_thousand, time_class
from term import marking, term_deadline, term_history
from workdir import CORES, HERE, NONET, SUDOKU, Workdir, Word, call, medians, on_every_core

Lines = Iterator[str]


def ratio(what: str, ours: float, theirs: float, target: float | None = None) -> str:
    met = "" if target is None else "met" if ours / theirs <= target else "MISSED"
    aim = "" if target is None else f"; target {target}x {met}"
    return f"{what}: {ours / theirs:.3f}x ({ours:.2f} s against {theirs:.2f} s){aim}"


def memory(what: str, used: float, target: int) -> str:
    return f"{what}: {used:.0f} MB; target {target} MB {'met' if used < target else 'MISSED'}"


def ten_in_c(workdir: Workdir) -> list[Path]:
    return workdir.write("ten", {f"s{n}.c": programs.c_checker(n) for n in range(10)})


def with_gcc(sources: list[Path], loop: Callable[[Path], object]) -> Callable[[], None]:
    def build_and_loop(source: Path) -> None:
        binary = source.parents[1] / f"{source.stem}.bin"
        call("gcc", "-O2", "-o", binary, source)
        loop(binary)
    return lambda: on_every_core(build_and_loop, sources)


def ten_of(workdir: Workdir, file: str, source_of: Callable[[int, bool], str],
           build: Callable[[Path], list[Word]], target: float, share: int = 1) -> Lines:
    """`build` compiles a source, and gives the command that runs it.

    The bare loop runs one case in every `share`, and its time is multiplied to make up for that.
    """
    every_case = workdir.sudoku_cases()
    sample = every_case[::share]
    cases = workdir.case_file(sample)
    sources = workdir.write("ten", {f"s{n}/{file}": source_of(n, True) for n in range(10)})
    workdir.write("wrong", {f"s{n}/{file}": source_of(n, False) for n in range(10)})
    commands: dict[Path, list[Word]] = {}
    building, looping, ours, landlock, wrong = medians(
        3, lambda: on_every_core(lambda source: commands.update({source: build(source)}), sources),
        lambda: on_every_core(lambda one: call(workdir.spawn_loop, cases, *commands[one]), sources),
        lambda: workdir.grade(SUDOKU, "ten"),
        lambda: workdir.grade(SUDOKU, "ten", "--sandbox", "landlock"),
        lambda: workdir.grade(SUDOKU, "wrong", "--hints", "none", verdicts=["WA"]))
    bare = building + looping * len(every_case) / len(sample)
    yield ratio("10 submissions, to the compiler and the bare loop", ours, bare, target)
    yield ratio("the same with landlock", landlock, bare)
    yield ratio("10 wrong ones, each explained, with no hints", wrong, bare)
    if share == 1:
        fresh, = medians(3, lambda: workdir.grade(SUDOKU, "ten", "--cold"))
        yield ratio("the right ones with --cold", fresh, bare)
    yield memory("the judge", workdir.grade(SUDOKU, "ten", weigh=True).judge_mb, 100)
    again, = medians(3, lambda: workdir.grade(SUDOKU, "ten", empty_cache=False))
    yield ratio("the same class again, to the first time", again, ours, 0.05)


def build_native(workdir: Workdir, compiler: str, source: Path) -> list[Word]:
    binary = workdir.folder / f"{source.parent.name}.bin"
    call(compiler, "-O2", "-o", binary, source)
    return [binary]


def ten(workdir: Workdir) -> Lines:
    return ten_of(workdir, "main.c", programs.c_checker, partial(build_native, workdir, "gcc"), 0.5)


def ten_cpp(workdir: Workdir) -> Lines:
    return ten_of(workdir, "main.cpp",
                  lambda n, right: programs.cpp_checker(n, ["iostream"], right),
                  partial(build_native, workdir, "g++"), 0.5)


def ten_python(workdir: Workdir) -> Lines:
    return ten_of(workdir, "main.py", programs.python_checker,
                  lambda script: ["/usr/bin/python3", script], 0.15, share=10)


def ten_java(workdir: Workdir) -> Lines:
    def build(source: Path) -> list[Word]:
        classes = workdir.folder / f"classes-{source.parent.name}"
        call("/usr/bin/javac", "-d", classes, source)
        return ["/usr/bin/java", "-cp", classes, "Main"]
    return ten_of(workdir, "Main.java", programs.java_checker, build, 0.03, share=100)


def thirty_tests(workdir: Workdir) -> Lines:
    for framework in unit_tests.FRAMEWORKS:
        bare, ours = unit_tests.time_ten_submissions(workdir, framework)
        yield ratio(f"10 submissions under {framework}, to bare runs of it", ours, bare, 1.5)


def demo(workdir: Workdir) -> Lines:
    every = ["AC", "PE", "WA", "TLE", "MLE", "OLE", "RTE", "CE", "HELD"]
    grade = partial(workdir.grade, SUDOKU, str(HERE.parents[1] / "examples/class"), "--hints",
                    "none", verdicts=every)
    warm, = medians(3, grade)
    cold, = medians(1, partial(grade, "--cold"))
    yield ratio("the demo's class, to --cold", warm, cold)


def rivals(workdir: Workdir) -> Lines:
    pairs = workdir.sudoku_cases()
    cases = workdir.case_file(pairs)
    for number, (given, expected) in enumerate(pairs):
        workdir.write("pairs", {f"{number}.in": given, f"{number}.out": expected})

    def in_bubblewrap(binary: Path) -> None:
        call(workdir.spawn_loop, cases, "/usr/bin/bwrap", "--unshare-all", "--ro-bind", "/usr",
             "/usr", "--symlink", "usr/lib", "/lib", "--symlink", "usr/lib64", "/lib64", "--tmpfs",
             "/tmp", "--ro-bind", binary, "/program", "/program")

    def in_isolate(binary: Path) -> None:
        box: list[Word] = [isolate or "", f"--box-id={900 + int(binary.stem[1:])}"]
        home = subprocess.check_output([*box, "--init"], text=True).strip()
        try:
            shutil.copy(binary, f"{home}/box/program")
            call(workdir.spawn_loop, cases, *box, "--silent", "--time=1", "--run", "./program")
        finally:
            call(*box, "--cleanup")

    sources = ten_in_c(workdir)
    loops: dict[str, Callable[[Path], object]] = {
        "bash with timeout and diff":
            partial(call, HERE / "shell_loop.sh", workdir.folder / "pairs"),
        "bubblewrap": in_bubblewrap}
    if isolate := shutil.which("isolate"):
        loops["isolate"] = in_isolate
    else:
        yield "isolate: not on PATH"
    ours, *theirs = medians(3, lambda: workdir.grade(SUDOKU, "ten"),
                            *(with_gcc(sources, loop) for loop in loops.values()))
    for name, seconds in zip(loops, theirs):
        yield ratio(f"{name}, to Nonet", seconds, ours)


def one(workdir: Workdir) -> Lines:
    cases = workdir.case_file(workdir.sudoku_cases())
    source = ten_in_c(workdir)[0]
    before = os.times()
    call(NONET, "run", SUDOKU, source)
    after = os.times()
    busy = sum(after[2:4]) - sum(before[2:4])
    bare, ours = medians(7, with_gcc([source], partial(call, workdir.spawn_loop, cases)),
                         lambda: call(NONET, "run", SUDOKU, source))
    yield ratio("nonet run, to gcc and the bare loop on one core", ours, bare, 1.0)
    yield f"cores in use on average: {busy / (after.elapsed - before.elapsed):.2f} of {CORES}"


def changes(workdir: Workdir) -> Lines:
    problem = shutil.copytree(SUDOKU, workdir.folder / "problem")
    ten_in_c(workdir)
    yield f"runs for 10 submissions: {workdir.grade(problem, 'ten').new_runs}"
    with open(problem / "cases/rows.yaml", "a") as cases:
        cases.write('- {name: added, input: "%s", expected: "NO"}\n' % ("7 " * 81))
    yield f"after one case is added: {workdir.grade(problem, 'ten', empty_cache=False).new_runs}"
    workdir.write("ten", {"s0.c": programs.c_checker(10)})
    yield f"after one resubmits: {workdir.grade(problem, 'ten', empty_cache=False).new_runs}"


def cpp_class(workdir: Workdir, size: int, name: str, choices: list[list[str]]) -> str:
    folder = f"cpp-{size}-{name}".replace("/", "-")
    sources = workdir.write(folder, {
        f"s{n}.cpp": programs.cpp_checker(n, choices[n % len(choices)]) for n in range(size)})
    plain, ours = medians(
        1, lambda: on_every_core(lambda source: call(
            "g++", "-std=gnu++20", "-O2", "-o", workdir.folder / source.stem, source), sources),
        lambda: workdir.grade(SUDOKU, folder, "--groups", "samples"))
    return ratio(f"{size} in C++ with {name}, to plain g++", ours, plain, 0.5)


def headers(workdir: Workdir) -> Lines:
    yield cpp_class(workdir, 60, "bits/stdc++.h", [["bits/stdc++.h"]])
    yield cpp_class(workdir, 60, "iostream", [["iostream"]])
    yield cpp_class(workdir, 60, "iostream and others", [
        ["iostream"], ["iostream", "vector"], ["iostream", "set"],
        ["vector", "iostream", "algorithm"]])


def headers_300(workdir: Workdir) -> Lines:
    yield cpp_class(workdir, 300, "iostream", [["iostream"]])


def scale(workdir: Workdir, *flags: str) -> Lines:
    times = []
    for size in (100, 1000):
        seconds, megabytes = time_class(workdir, size, *flags)
        times.append(seconds)
        yield memory(f"the judge, with {size} submissions", megabytes, 150)
    yield ratio("1,000 submissions to 100", times[1], times[0], 11)


def scale_quick(workdir: Workdir) -> Lines:
    """With few cases, a cost that grew with the class would stand out more."""
    return scale(workdir, "--groups", "samples,rows,columns,boxes")


def large(workdir: Workdir) -> Lines:
    workdir.write("copiers", {"copier.c": programs.COPIER})
    for megabytes in (1, 100):
        problem, _ = workdir.write("large", {
            "problem.yaml": "limits: {time: 10s, output: 200MiB}\ngroups:\n- name: large\n"
                            "  cases: [{input_file: data, expected_file: data}]\n",
            "data": "123456789\n" * (megabytes * 100_000)})
        used = workdir.grade(problem, "copiers", weigh=True).judge_mb
        yield f"the judge, with {megabytes} MB in and out: {used:.0f} MB"


def load(workdir: Workdir) -> Lines:
    problem, = workdir.write("near", {
        "problem.yaml": "limits: {time: 200ms, wall: 600ms, memory: 64MiB}\n"
                        "groups: [{name: all, cases: [{expected: ok}]}]\n"})
    workdir.write("edgy", {f"{name}.c": programs.near_limit(body)
                           for name, body in programs.NEAR_LIMITS.items()})
    right = {name: name.split("-")[0] for name in programs.NEAR_LIMITS}
    spinners = [subprocess.Popen(["timeout", "900", "sh", "-c", "while :; do :; done"])
                for _ in range(CORES)]
    try:
        same = sum(
            workdir.grade(problem, "edgy", "--jobs", str(4 * CORES), verdicts=list(
                right.values())).verdicts == right for _ in range(20))
    finally:
        for spinner in spinners:
            spinner.terminate()
            spinner.wait()
    yield (f"regrades with the right verdicts, with {4 * CORES} jobs and {CORES} busy loops: "
           f"{same} of 20; target 20 {'met' if same == 20 else 'MISSED'}")


def checker(workdir: Workdir) -> Lines:
    cases = json.dumps([{"input": given, "expected": expected}
                        for given, expected in workdir.sudoku_cases()])
    groups = f"groups: [{{name: all, cases: {cases}}}]\n"
    plain, with_c, with_cpp, *_ = workdir.write("checked", {
        "plain.yaml": groups, "c.yaml": "checker: check.c\n" + groups,
        "cpp.yaml": "checker: check.cpp\n" + groups,
        "check.c": programs.WORD_CHECKER_C, "check.cpp": programs.WORD_CHECKER_CPP})
    ten_in_c(workdir)
    built_in, in_c, in_cpp = medians(
        3, *(partial(workdir.grade, problem, "ten") for problem in (plain, with_c, with_cpp)))
    yield ratio("10 C submissions with a checker in C, to the comparison", in_c, built_in, 2.5)
    yield ratio("the same with one in C++", in_cpp, built_in, 2.5)


def dialogue(workdir: Workdir) -> Lines:
    problem, asker = workdir.write("talk", {
        "problem.yaml": "interactor: ask.c\nlimits: {time: 10s}\n"
                        "groups: [{name: all, cases: [{}]}]\n", "ask.c": programs.ASKER})
    answerer, = workdir.write("answerers", {"answer.c": programs.ANSWERER})

    def with_pipes() -> None:
        for source in (asker, answerer):
            call("gcc", "-O2", "-o", workdir.folder / source.stem, source)
        with subprocess.Popen([workdir.folder / "answer"], stdin=subprocess.PIPE,
                              stdout=subprocess.PIPE) as program:
            if subprocess.call([workdir.folder / "ask"], stdin=program.stdout,
                               stdout=program.stdin) != 42:
                raise RuntimeError("the dialogue went wrong")

    bare, ours = medians(3, with_pipes, lambda: workdir.grade(problem, "answerers"))
    yield ratio("100,000 questions and answers, to gcc and two plain pipes", ours, bare)


def download(workdir: Workdir) -> Lines:
    """Each upload is read and then held, since it has no source: no compiler hides the reading."""
    for size in (1, 50):
        with zipfile.ZipFile(workdir.folder / "class.zip", "w", zipfile.ZIP_DEFLATED) as archive:
            for n in range(10_000):
                archive.writestr(f"student_{40_000 + n}_{9_000_000 + n}_notes.txt",
                                 f"{n:9}\n" * 100 * size)
        shutil.rmtree(workdir.folder / "results", ignore_errors=True)
        used = workdir.grade(SUDOKU, "class.zip", verdicts=["HELD"], weigh=True).judge_mb
        yield memory(f"the judge, on a Canvas zip of 10,000 uploads of {size} kB", used, 150)


IN_ORDER: list[Callable[[Workdir], Lines]] = [
    ten, ten_cpp, ten_python, ten_java, demo, thirty_tests, rivals, one, changes, headers,
    headers_300, large, load, scale_quick, scale, checker, dialogue, report, ten_thousand,
    download, contest_room, contest_verdict, term_deadline, term_history, marking]
IN_ORDER += sudoku.ROWS
ROWS = {row.__name__: row for row in IN_ORDER}


def main(names: list[str]) -> None:
    rows = ROWS | {name: partial(introclass, path=name.partition("=")[2])
                   for name in names if name.startswith("introclass=")}
    if unknown := set(names) - set(rows):
        sys.exit(f"unknown row {unknown.pop()}; the rows are {', '.join(ROWS)}, introclass=PATH")
    for name in names or ROWS:
        print(name, flush=True)
        with tempfile.TemporaryDirectory(prefix="nonet-bench-") as folder:
            for line in rows[name](Workdir(Path(folder))):
                print(f"  {line}", flush=True)


if __name__ == "__main__":
    main(sys.argv[1:])
