"""Records what a release stores and prints, so that test_releases.py can hold later builds to it.

To pin a new release, put its files in tests/releases/N/written. Then run this with its build:

    python3 tests/e2e/releases.py tests/releases/N
"""

import contextlib
import json
import re
import shutil
import sqlite3
import subprocess
import sys
from pathlib import Path

from contest_server import ContestServer, Client
from downloads import unzipped
from harness import BIN, ROOT, Workdir
from sudoku_player import PASSWORD, Player, empty_cells, game_server, run_tool, solution_of

sys.path.append(str(ROOT / "tools"))
import help_text  # noqa: E402

# The recording runs in this made-up folder, so that the stores hold no real path.
RECORDED_IN = "/tmp/course"
RULES = ["--course", "course.yaml", "--languages", "languages.yaml"]
DECISIONS = [["adjust", "cedar", "5"], ["adjust", "larch", "40", "--set"],
             ["adjust", "alder", "-9"], ["undo", "3"],
             ["extend", "elm", "--until", "2026-10-08 23:59"], ["drop", "test"],
             ["pick", "hazel", "final.py"], ["adjust", "oak", "15", "--set"]]
STORED = ["week/course.db", "week/results.json", "shard-?/course.db", "data/*.db", "data/*.csv",
          "game/*.db"]
PUZZLE = "53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79"


def printed(workdir, *arguments, status=0):
    return json.loads(workdir.nonet(*arguments, "--json", status=status).stdout)


@contextlib.contextmanager
def running_contest(workdir):
    contest = ContestServer(workdir)
    try:
        contest.serve("--verbose")
        yield contest
    finally:
        contest.kill()


def store_class(workdir):
    workdir.nonet("grade", "sum", "class", "--out", "week", *RULES)
    for command, *words in DECISIONS:
        workdir.nonet(command, "week", *words, "--by", "kim", "--reason", "made up")
    workdir.nonet("grade", "sum", "later", "--out", "week", *RULES)
    for shard in "1", "2":
        workdir.nonet("grade", "sum", "class", "--shard", f"{shard}/2", "--out", f"shard-{shard}",
                      *RULES)


def store_contest(workdir):
    with running_contest(workdir) as contest:
        jury, ada, bo = (Client(contest, user) for user in ("jury", "ada", "bo"))
        jury.post("/jury/start")
        jury.post("/jury/teams", user="cy", name="Added Later")
        for team, name in (ada, "cedar"), (ada, "birch"), (bo, "cedar"), (bo, "test"):
            team.judged((workdir.folder / f"class/{name}.py").read_text())
        jury.post("/jury/submissions/4/verdict", verdict="AC")
        ada.post("/clarifications", problem="A", text="May a number be zero?")
        jury.post("/jury/clarifications/1", text="Yes, it may.", to="team")
        jury.post("/clarifications", text="Lunch is at noon.")
        jury.post("/jury/end")


def store_games(workdir):
    with game_server("--data", workdir.folder / "game") as server:
        for name in "ada", "bo":
            player = Player(server.url).register(name)
            game = player.start()
            cell = empty_cells(game["puzzle"])[0]
            player.enter(game, cell, solution_of(game["puzzle"])[cell])
            for move in ["hint", "done", "match"] if name == "ada" else ["hint"]:
                player.move(game, move)


def read_class(workdir):
    seen = {"review": printed(workdir, "review", "week"),
            "show": printed(workdir, "show", "week", "cedar"),
            "rescore": printed(workdir, "rescore", "week"),
            "merge": printed(workdir, "merge", "shard-1", "shard-2", "--out", "merged")}
    workdir.nonet("gradebook", "week", "--lms", "blackboard", "--sheet", "sheet.csv", "--out",
                  "up.csv", "--skip-unmatched")
    files = [*(workdir.folder / "week/sources").rglob("*.*"), workdir.folder / "up.csv"]
    seen["files"] = {
        str(path.relative_to(workdir.folder)): path.read_text()
        for path in sorted(files)
    }
    seen["grades.csv"] = [line.split(",")[:7] for line
                          in (workdir.folder / "week/grades.csv").read_text().splitlines()]
    return seen


def read_contest(workdir):
    with running_contest(workdir) as contest:
        jury, ada = Client(contest, "jury"), Client(contest, "ada")
        seen = {name: jury.api(name) for name in (
            "state", "scoreboard", "teams", "problems", "submissions", "judgements")}
        seen["contest"] = jury.get("/api/contests/test").json
        seen["frozen scoreboard"] = Client(contest, "cy").api("scoreboard")
        seen["standings.csv"] = jury.get("/jury/standings.csv").text.lstrip("\ufeff")
        seen["feedback"] = ada.api("submissions/1/feedback")
        source = unzipped(ada.get("/api/contests/test/submissions/1/files").body)
        seen["source"] = {name: contents.decode() for name, contents in source.items()}
        seen["clarifications"] = sorted(
            re.findall("May a .*?zero|Yes, it may|Lunch is", ada.get("/clarifications").text))
        for board in "scoreboard", "frozen scoreboard":
            del seen[board]["time"], seen[board]["contest_time"]
    return seen


def read_games(workdir):
    seen = {}
    with game_server("--data", workdir.folder / "game") as server:
        for name in "ada", "bo":
            player = Player(server.url)
            player.fetch("/login", {"user": name, "password": PASSWORD})
            seen[name] = player.fetch("/api/game")
        del seen["bo"]["time_ms"], seen["bo"]["machine"]  # this game's clock still runs
        seen["best scores"] = re.findall(r">(ada|bo)<", Player(server.url).fetch("/scores"))
    return seen


STORES = {"class": (store_class, read_class), "contest": (store_contest, read_contest),
          "games": (store_games, read_games)}


def json_fields(value, path):
    """Gives "run.submissions[].score" and so on, for every field below `value`."""
    if isinstance(value, dict):
        return {field for key, inner in value.items()
                for field in {f"{path}.{key}"} | json_fields(inner, f"{path}.{key}")}
    items = value if isinstance(value, list) else []
    return {field for item in items for field in json_fields(item, f"{path}[]")}


def command_lines(command):
    start = " ".join(command.words)
    names = [name for option in command.options() for name in option.names]
    return {start, *(f"{start} {name}" for name in names)}.union(
        *map(command_lines, command.commands))


def yaml_keys(schema, path):
    if isinstance(schema, list):
        return {key for choice in schema for key in yaml_keys(choice, path)}
    if not isinstance(schema, dict):
        return set()
    named = {key for name, inner in schema.get("properties", {}).items()
             for key in {f"{path}.{name}"} | yaml_keys(inner, f"{path}.{name}")}
    choices = {f"{path}: {choice}" for choice in schema.get("enum", [])}
    return named | choices | yaml_keys(
        [inner for key, inner in schema.items() if key != "properties"], path)


def read_interface(workdir):
    """Every command, flag, YAML key, JSON field and route of this build."""
    store_class(workdir)
    store_contest(workdir)
    answers = {**read_class(workdir), **read_contest(workdir)}
    with running_contest(workdir) as contest:
        routes = re.findall(r"debug: route (.*)", contest.log())
        jury = Client(contest, "jury")
        answers |= {name: jury.api(name) for name in ("access", "languages", "judgement-types")}
        answers["event-feed"] = jury.feed()
    with game_server("--data", workdir.folder / "game") as server:
        routes += [
            f"nonet-sudoku play: GET {path}" for path in ("/", "/login", "/register", "/scores")
            if Player(server.url).fetch(path)
        ]
    answers |= {
        "run": printed(workdir, "run", "sum", "class/test.py", status=1),
        "verify": printed(workdir, "verify", "sum"),
        "stress": printed(workdir, "stress", "sum", "class/cedar.py", status=1),
        "pack": printed(workdir, "pack", "sum", "--as", "student", "--out", "kit"),
        "gen": printed(workdir, "gen", "sum"),
        "init": printed(workdir, "init", "new"),
        "doctor": printed(workdir, "doctor"),
        "steps": json.loads(run_tool("steps", "--json", stdin=PUZZLE).stdout)}
    names = {"commands": [command_lines(help_text.read(BIN / name))
                          for name in ("nonet", "nonet-sudoku")],
             "YAML keys": [yaml_keys(json.loads(path.read_text()), path.name.split(".")[0])
                           for path in (ROOT / "schemas").iterdir()],
             "JSON fields": [json_fields(value, name) for name, value in answers.items()
                             if name not in ("files", "source")],
             "routes": [routes]}
    return {kind: sorted(set().union(*sets)) for kind, sets in names.items()}


def workdir_with_files(release, folder):
    shutil.copytree(release / "written", folder, dirs_exist_ok=True)
    return Workdir(folder)


def record(release):
    workdir = workdir_with_files(release, Path(RECORDED_IN))
    for store, _ in STORES.values():
        store(workdir)
    shutil.rmtree(release / "stored", ignore_errors=True)
    for path in (path for pattern in STORED for path in workdir.folder.glob(pattern)):
        if path.suffix == ".db":
            with contextlib.closing(sqlite3.connect(path)) as database:
                database.execute("PRAGMA wal_checkpoint(TRUNCATE)")
        copy = release / "stored" / path.relative_to(workdir.folder)
        copy.parent.mkdir(parents=True, exist_ok=True)
        shutil.copyfile(path, copy)
    records = {name: read(workdir) for name, (_, read) in STORES.items()}
    records["interface"] = read_interface(workdir_with_files(release, Path("/tmp/interface")))
    for name, value in records.items():
        (release /
         f"{name}.json").write_text(json.dumps(value, indent=1, ensure_ascii=False) + "\n")


if __name__ == "__main__":
    if sys.argv[2:] == ["--inside"]:
        record(Path(sys.argv[1]))
    else:
        subprocess.run(["bwrap", "--dev-bind", "/", "/", "--tmpfs", "/tmp", sys.executable, "-B",
                        *sys.argv, "--inside"], check=True)
