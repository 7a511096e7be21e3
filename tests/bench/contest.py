"""A contest's server under a room's worth of load, on loopback."""

import asyncio
import base64
import contextlib
import csv
import http.client
import io
import itertools
import json
import math
import os
import resource
import subprocess
import sys
import time
import zipfile
from collections.abc import Iterator
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any, ContextManager

import yaml

import programs
from workdir import NONET, SUDOKU, Workdir, call, medians

TEAMS = 500
SUBMISSIONS = 1000
WATCHED_VERDICTS = 40  # the scoreboard is timed from the burst's start until there are so many
API = "/api/contests/bench"


@dataclass
class Server:
    pid: int
    port: int
    passwords: dict[str, str]
    writers: list[asyncio.StreamWriter] = field(default_factory=list)  # or they would be closed

    def peak_mb(self) -> float:
        status = Path(f"/proc/{self.pid}/status").read_text()
        return int(status.split("VmHWM:")[1].split()[0]) * 1024 / 1e6

    async def send(self, path: str, headers: str = "", body: str = "") -> asyncio.StreamReader:
        reader, writer = await asyncio.open_connection("127.0.0.1", self.port, limit=1 << 22)
        writer.write(f"{'POST' if body else 'GET'} {path} HTTP/1.0\r\n{headers}"
                     f"Content-Length: {len(body)}\r\n\r\n{body}".encode())
        self.writers.append(writer)
        return reader

    async def fetch(self, path: str, headers: str = "", body: str = "") -> tuple[str, bytes]:
        head, _, content = (await (await self.send(path, headers, body)).read()).partition(
            b"\r\n\r\n")
        if head[9:10] not in b"23":
            raise RuntimeError(f"{path}: {head!r} {content!r}")
        return head.decode(), content

    def basic(self, user: str) -> str:
        pair = base64.b64encode(f"{user}:{self.passwords[user]}".encode()).decode()
        return f"Authorization: Basic {pair}\r\n"

    async def api(self, path: str, user: str = "jury", body: str = "") -> Any:
        return json.loads((await self.fetch(f"{API}/{path}", self.basic(user), body))[1])


def serving(workdir: Workdir, teams: int, problems: int) -> ContextManager[Server]:
    config, = workdir.write(".", {"contest.yaml": yaml.safe_dump({
        "id": "bench", "start": time.strftime("%Y-%m-%d %H:%M:%S"), "duration": "5h",
        "problems": [str(SUDOKU)] * problems, "teams": [f"t{n}" for n in range(teams)]})})
    return serving_file(config, workdir.folder / "data")


@contextlib.contextmanager
def serving_file(config: Path, data: Path) -> Iterator[Server]:
    with subprocess.Popen([NONET, "serve", config, "--data", data, "--listen", "0", "--json"],
                          stdout=subprocess.PIPE,
                          env=os.environ | {"XDG_CACHE_HOME": f"{data}-cache"}) as process:
        try:
            assert process.stdout
            port = int(json.loads(process.stdout.readline())["url"].rsplit(":", 1)[1])
            with open(data / "credentials.csv") as lines:
                passwords = {row["user"]: row["password"] for row in csv.DictReader(lines)}
            yield Server(process.pid, port, passwords)
        finally:
            process.kill()


def submission(number: int) -> str:
    packed = io.BytesIO()
    with zipfile.ZipFile(packed, "w") as archive:
        archive.writestr("main.c", programs.c_checker(number, right=number % 4 > 0))
    return json.dumps({"problem_id": "ABCDE"[number % 5], "language_id": "c",
                       "files": [{"data": base64.b64encode(packed.getvalue()).decode()}]})


async def join(server: Server, team: str) -> asyncio.StreamReader:
    """Logs in, and opens the event stream of the scoreboard's page."""
    head, _ = await server.fetch("/login", "Content-Type: application/x-www-form-urlencoded\r\n",
                                 f"user={team}&password={server.passwords[team]}")
    cookie = head.split("Set-Cookie: ")[1].split(";")[0]
    stream = await server.send("/events?board", f"Cookie: {cookie}\r\n")
    await stream.readuntil(b"data:")
    return stream


async def count_events(stream: asyncio.StreamReader, counts: list[int], index: int) -> None:
    while piece := await stream.read(65536):
        counts[index] += piece.count(b"data:")


def time_scoreboard(server: Server, stop: Path) -> "subprocess.Popen[str]":
    """In a process of its own, so that the burst's client does not hold it up."""
    return subprocess.Popen([sys.executable, "-B", __file__, str(server.port), stop],
                            stdout=subprocess.PIPE, text=True)


def watch(port: str, stop: str) -> None:
    link = http.client.HTTPConnection("127.0.0.1", int(port))
    times = []
    for path in itertools.cycle(["/scoreboard", f"{API}/scoreboard"]):
        if Path(stop).exists():
            break
        start = time.perf_counter()
        link.request("GET", path)
        response = link.getresponse()
        if response.read().count(b"team") < TEAMS:
            raise RuntimeError(f"{path} is not a whole scoreboard")
        times.append(1000 * (time.perf_counter() - start))
        time.sleep(0.01)
    print(json.dumps(sorted(times)))


async def room(workdir: Workdir, server: Server) -> list[str]:
    streams = await asyncio.gather(*(join(server, f"t{n}") for n in range(TEAMS)))
    counts = [0] * TEAMS
    readers = [asyncio.create_task(count_events(stream, counts, index))
               for index, stream in enumerate(streams)]
    bodies = [submission(n) for n in range(SUBMISSIONS)]
    stop = workdir.folder / "stop"
    with time_scoreboard(server, stop) as watcher:
        try:
            start = time.perf_counter()
            made = await asyncio.gather(*(server.api("submissions", f"t{n % TEAMS}", body)
                                          for n, body in enumerate(bodies)))
            burst = time.perf_counter() - start
            while len(verdicts := await server.api("judgements")) < WATCHED_VERDICTS:
                await asyncio.sleep(1)
        finally:
            stop.touch()
        times = json.loads(watcher.communicate()[0])
    wanted = {one["id"]: "AC" if n % 4 else "WA" for n, one in enumerate(made)}
    if any(one["judgement_type_id"] != wanted[one["submission_id"]] for one in verdicts):
        raise RuntimeError("a verdict is wrong")
    kept = {one["id"] for one in await server.api("submissions")}
    live = sum(count > 0 and not reader.done() for count, reader in zip(counts, readers))
    p99, used = times[math.ceil(0.99 * len(times)) - 1], server.peak_mb()
    return [
        f"{SUBMISSIONS} submissions at once: acknowledged in {burst:.1f} s; "
        f"{len(kept & set(wanted))} kept; {met(kept == set(wanted) and len(kept) == SUBMISSIONS)}",
        f"event streams still open, and told of changes: {live} of {TEAMS}; {met(live == TEAMS)}",
        f"the scoreboard, {len(times)} requests: median {times[len(times) // 2]:.1f} ms, "
        f"p99 {p99:.1f} ms, worst {times[-1]:.1f} ms; target 50 ms {met(p99 < 50)}",
        f"the server: {used:.0f} MB; target 200 MB {met(used < 200)}"]


def met(is_met: bool) -> str:
    return "met" if is_met else "MISSED"


def contest_room(workdir: Workdir) -> Iterator[str]:
    files = resource.getrlimit(resource.RLIMIT_NOFILE)[1]
    resource.setrlimit(resource.RLIMIT_NOFILE, (min(files, 65536), files))
    with serving(workdir, TEAMS, problems=5) as server:
        yield from asyncio.run(room(workdir, server))


def contest_verdict(workdir: Workdir) -> Iterator[str]:
    source, = workdir.write("one", {"main.c": programs.c_checker(0)})
    with serving(workdir, teams=1, problems=1) as server:
        run, submit = medians(
            7, lambda: call(NONET, "run", SUDOKU, source),
            lambda: subprocess.run(
                [NONET, "submit", "--server", f"127.0.0.1:{server.port}", "--user", "t0", "A",
                 source], env={"NONET_PASSWORD": server.passwords["t0"]}, check=True,
                capture_output=True))
    yield (f"nonet submit to an idle server, to nonet run: {submit / run:.2f}x "
           f"({submit:.2f} s against {run:.2f} s); target 2x {met(submit <= 2 * run)}")


if __name__ == "__main__":
    watch(*sys.argv[1:])
