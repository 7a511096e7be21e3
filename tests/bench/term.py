"""A term's server in the last minute before a deadline, and its marking pages, on loopback."""

import asyncio
import contextlib
import http.client
import itertools
import json
import math
import re
import resource
import sqlite3
import statistics
import subprocess
import sys
import time
from collections.abc import Iterator
from pathlib import Path
from urllib.parse import urlencode

import yaml

import programs
from contest import Server, met, serving_file
from workdir import SUDOKU, Workdir

STUDENTS = 500
WEEKS = 12
WATCHED_RESULTS = 40  # pages are timed from the burst's start until there are so many
FORM = "Content-Type: application/x-www-form-urlencoded\r\n"


def term_file(workdir: Workdir, name: str, students: int, weeks: int, problem: Path,
              deadline: float) -> Path:
    due = time.strftime("%Y-%m-%d %H:%M:%S", time.gmtime(deadline))
    return workdir.write(name, {
        "term.yaml": yaml.safe_dump({
            "roster": "roster.csv", "zone": "UTC", "deadline": due,
            "late": {"penalty": "10%", "per": "day", "free_days": 3},
            "assignments": [{"id": f"w{n:02}", "problem": str(problem)} for n in range(weeks)]}),
        "roster.csv": "ID,Name\n" + "".join(f"s{n},Sample {n}\n" for n in range(students))})[0]


async def log_in(server: Server, user: str) -> str:
    """Gives the headers of that user's forms."""
    head, _ = await server.fetch("/login", FORM, f"user={user}&password={server.passwords[user]}")
    cookie = f"Cookie: {head.split('Set-Cookie: ')[1].split(';')[0]}\r\n"
    token = re.findall(rb'name="csrf" value="(\w+)"', (await server.fetch("/login", cookie))[1])[0]
    return f"{cookie}{FORM}X-CSRF-Token: {token.decode()}\r\n"


async def hand_in(server: Server, headers: str, week: int, code: str) -> None:
    await server.fetch(f"/assignments/w{week:02}/hand-ins", headers,
                       urlencode({"code": code, "name": "main.c"}))


def query(folder: Path, sql: str) -> list[tuple[str]]:
    with contextlib.closing(sqlite3.connect(folder / "course.db")) as store:
        return store.execute(sql).fetchall()


def watch(port: str, stop: str, cookie: str, *paths: str) -> None:
    link = http.client.HTTPConnection("127.0.0.1", int(port))
    times = []
    for path in itertools.cycle(paths):
        if Path(stop).exists():
            break
        start = time.perf_counter()
        link.request("GET", path, headers={"Cookie": cookie})
        response = link.getresponse()
        if not response.read() or response.status != 200:
            raise RuntimeError(f"{path} gave status {response.status}")
        times.append(1000 * (time.perf_counter() - start))
        time.sleep(0.01)
    print(json.dumps(sorted(times)))


async def last_minute(workdir: Workdir, server: Server, folder: Path) -> list[str]:
    users = await asyncio.gather(*(log_in(server, f"s{n}") for n in range(STUDENTS)))
    week, stop = WEEKS - 1, workdir.folder / "stop"
    await hand_in(server, users[0], week, programs.c_checker(STUDENTS))
    paths = ["/", f"/assignments/w{week}", f"/assignments/w{week}/hand-ins/1"]
    with subprocess.Popen([sys.executable, "-B", __file__, str(server.port), stop,
                           users[0].split()[1], *paths], stdout=subprocess.PIPE) as watcher:
        try:
            start = time.time()
            await asyncio.gather(*(hand_in(server, user, week, programs.c_checker(n, n % 4 > 0))
                                   for n, user in enumerate(users)))
            burst = time.time() - start
            while len(query(folder, "SELECT id FROM outcome")) < WATCHED_RESULTS:
                await asyncio.sleep(1)
        finally:
            stop.touch()
        times = json.loads(watcher.communicate()[0])
    stamps = query(folder, "SELECT unixepoch(max(json ->> 'time')) FROM work GROUP BY id")
    latest = max(float(stamp) for stamp, in stamps) - int(start)
    p99, used = times[math.ceil(0.99 * len(times)) - 1], server.peak_mb()
    return [
        f"{STUDENTS} hand-ins at once: acknowledged in {burst:.1f} s; {len(stamps)} kept; "
        f"{met(len(stamps) == STUDENTS)}",
        f"the latest stored time is {latest:.0f} s after the burst began",
        f"a student's pages, {len(times)} requests: median {statistics.median(times):.1f} ms, "
        f"p99 {p99:.1f} ms, worst {times[-1]:.1f} ms; target 100 ms {met(p99 < 100)}",
        f"the server: {used:.0f} MB; target 200 MB {met(used < 200)}"]


def term_deadline(workdir: Workdir) -> Iterator[str]:
    files = resource.getrlimit(resource.RLIMIT_NOFILE)[1]
    resource.setrlimit(resource.RLIMIT_NOFILE, (min(files, 65536), files))
    config = term_file(workdir, "term", STUDENTS, WEEKS, SUDOKU, time.time() + 60)
    with serving_file(config, config.parent / "data") as server:
        yield from asyncio.run(last_minute(workdir, server, config.parent / f"data/w{WEEKS - 1}"))


def fill(folder: Path, students: int, versions: int) -> None:
    """Gives each student so many copies of the first hand-in, with its result."""
    with contextlib.closing(sqlite3.connect(folder / "course.db", timeout=60)) as store, store:
        code, = store.execute("SELECT contents FROM file").fetchone()
        for student, version in itertools.product(range(1, students), range(1, versions + 1)):
            values = {"id": f"s{student}", "version": version, "bundle": f"{student}.{version}",
                      "code": code}
            store.execute("INSERT INTO file VALUES (:bundle, 0, 'main.c', :code)", values)
            store.execute("INSERT INTO work SELECT :id, :version, :bundle, json FROM work "
                          "WHERE id = 's0'", values)
            store.execute("INSERT INTO outcome SELECT :id, :bundle, terms, key, "
                          "json_set(json, '$.id', :id) FROM outcome WHERE id = 's0'", values)


@contextlib.contextmanager
def filled_term(workdir: Workdir, name: str, students: int, weeks: int,
                versions: int) -> Iterator[Server]:
    problem, = workdir.write("problem", {"problem.yaml": yaml.safe_dump({
        "rubric": [{"id": "style", "points": 20}],
        "groups": [{"name": "all", "points": 80, "visible": True,
                    "cases": [{"input": "1 " * 81, "expected": "NO"}]}]
    })})
    config = term_file(workdir, name, students, weeks, problem, time.time() + 3600)

    async def begin(server: Server) -> None:
        user = await log_in(server, "s0")
        for week in range(weeks):
            folder = config.parent / f"data/w{week:02}"
            await hand_in(server, user, week, programs.c_checker(0))
            while not query(folder, "SELECT id FROM outcome"):
                await asyncio.sleep(0.05)
            fill(folder, students, versions)

    with serving_file(config, config.parent / "data") as server:
        asyncio.run(begin(server))
        yield server


async def timed(server: Server, path: str, headers: str, body: str = "") -> tuple[float, str]:
    start = time.perf_counter()
    head, content = await server.fetch(path, headers, body)
    return 1000 * (time.perf_counter() - start), head + content.decode()


async def hand_in_times(servers: list[Server]) -> list[list[float]]:
    """The servers take turns, and each hand-in is graded before the next is sent."""
    times: list[list[float]] = [[] for _ in servers]
    for student in range(1, 31):
        for server, own in zip(servers, times):
            user = await log_in(server, f"s{student}")
            taken, head = await timed(server, f"/assignments/w{WEEKS - 1}/hand-ins", user,
                                      urlencode({"code": programs.c_checker(student)}))
            receipt = head.split("Location: ")[1].split()[0]
            shown, page = await timed(server, receipt, user)
            own.append(taken + shown)
            while "data-waiting" in page:
                await asyncio.sleep(0.05)
                _, page = await timed(server, receipt, user)
    return times


async def staff_pages(server: Server) -> list[str]:
    staff = await log_in(server, "staff")
    return [f"{path} in the larger term: {(await timed(server, path, staff))[0]:.0f} ms"
            for path in ("/staff", f"/staff/assignments/w{WEEKS - 1}", "/staff/grades")] + [
        f"the larger server after those: {server.peak_mb():.0f} MB"]


def term_history(workdir: Workdir) -> Iterator[str]:
    with filled_term(workdir, "usual", STUDENTS, WEEKS, 2) as usual, \
            filled_term(workdir, "large", STUDENTS, WEEKS, 20) as large:
        small, big = (statistics.median(own) for own in asyncio.run(hand_in_times([usual, large])))
        yield (f"a hand-in and its receipt, after {20 * STUDENTS * WEEKS} hand-ins against "
               f"{2 * STUDENTS * WEEKS}: {big / small:.2f}x ({big:.1f} ms against {small:.1f} ms); "
               f"the larger server: {large.peak_mb():.0f} MB")
        yield from asyncio.run(staff_pages(large))


async def mark_class(server: Server) -> list[float]:
    staff, base = await log_in(server, "staff"), "/staff/assignments/w00/mark"
    times: list[float] = []
    while True:
        finding, head = await timed(server, f"{base}/next", staff)
        path = head.split("Location: ")[1].split()[0]
        if path == base:
            return sorted(times)
        opening, page = await timed(server, path, staff)
        saving, _ = await timed(server, f"{path}/marks", staff, urlencode({
            "criterion": "style", "points": 15,
            "bundle": re.findall(r'name="bundle" value="(.*?)"', page)[0]}))
        times.append(finding + opening + saving + (await timed(server, path, staff))[0])


def marking(workdir: Workdir) -> Iterator[str]:
    with filled_term(workdir, "term", 300, 1, 1) as server:
        times = asyncio.run(mark_class(server))
    yield (f"opening the next student, saving a mark and showing it, for {len(times)} students: "
           f"median {statistics.median(times):.0f} ms, worst {times[-1]:.0f} ms")


if __name__ == "__main__":
    watch(*sys.argv[1:])
