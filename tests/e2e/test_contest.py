"""A contest's rules, as teams and the jury meet them over HTTP."""

import io
import json
import re
import zipfile

import pytest

from contest_server import (BROKEN, RIGHT, SECRET_ANSWER, SECRET_INPUT, WRONG, Client, doubling,
                            zipped)
from harness import ROOT


def scores(client):
    return {row["team_id"]: row["score"] for row in client.api("scoreboard")["rows"]}


def test_the_example_contest_serves_and_says_where(workdir):
    with workdir.start("serve", ROOT / "configs/contest.yaml", "--data", "d", "--listen",
                       "0") as run:
        try:
            first = run.stdout.readline()
        finally:
            run.terminate()
        rest, errors = run.communicate(timeout=60)
    assert re.fullmatch(r'Serving "Friday practice" at http://127\.0\.0\.1:\d+\n', first), errors
    assert run.returncode == 0
    credentials = workdir.folder / "d/credentials.csv"
    assert credentials.stat().st_mode & 0o777 == 0o600
    assert re.match(r"user,password,role\njury,[\w-]{14},jury\nada,[\w-]{14},team\n",
                    credentials.read_text())


def test_problems_with_a_checker_and_an_interactor_are_shown_and_judged(contest):
    _, ada, _ = contest.begin(problems=["sudoku-solver", "heavy-coin"])
    for label, name in (("A", "sudoku-solver/submissions/AC/largest_first.c"),
                        ("A", "sudoku-solver/submissions/WA/no_boxes.c"),
                        ("B", "heavy-coin/submissions/AC/from_both_ends.py"),
                        ("B", "heavy-coin/submissions/WA/halves.c")):
        source = ROOT / "testcases" / name
        assert "Sample 1" in ada.get(f"/problems/{label}").text
        outcome = ada.judged(source.read_text(), source.name, problem_id=label)
        assert outcome["verdict"] == source.parent.name
        ada.get(f"/submissions/{outcome['id']}")


def test_nothing_of_the_problems_is_shown_before_the_start(contest):
    jury, ada, _ = contest.begin(started=False)
    for path in ("/", "/scoreboard", "/clarifications", "/api/contests/test/problems",
                 "/api/contests/test/event-feed?stream=false"):
        assert "Twice" not in ada.get(path).text
    ada.get("/problems/A", status=403)
    ada.get("/problems/A/files/samples.zip", status=403)
    assert "not started" in ada.submit(RIGHT, status=403)["message"]
    assert "Twice &lt;over&gt;" in jury.get("/problems/A").text

    jury.post("/jury/start")
    page = ada.get("/problems/A").text
    assert "<strong>twice</strong>" in page and "42" in page and SECRET_INPUT not in page
    with zipfile.ZipFile(io.BytesIO(ada.get("/problems/A/files/samples.zip").body)) as samples:
        assert {name: samples.read(name) for name in samples.namelist()} == {
            "A-1.in": b"21\n", "A-1.ans": b"42\n"}
    for name in ("problem.yaml", "..%2Fcontest.yaml", "../../data/credentials.csv"):
        ada.get(f"/problems/A/files/{name}", status=404)
    jury.post("/jury/end")
    assert "is over" in ada.submit(RIGHT, status=403)["message"]


def test_icpc_rules_forgive_a_compile_error_and_no_format_error(contest):
    contest.workdir.write("double/problem.yaml",
                          doubling(leniency={"penalty": "10%", "allow": ["exit-status"]}))
    _, ada, _ = contest.begin()
    assert "undeclared" in ada.judged(BROKEN, "main.c")["text"]
    assert ada.judged(RIGHT + "exit(1)")["verdict"] == "RTE"
    assert ada.judged(RIGHT)["verdict"] == "AC"
    score = scores(ada)["ada"]
    assert (score["num_solved"], score["total_time"][:4]) == (1, "0:20")


def test_ioi_rules_add_up_the_best_of_each_group(contest):
    _, ada, _ = contest.begin(scoring="ioi")
    assert ada.judged(WRONG)["score"] == 30
    assert ada.judged("n = int(input())\nprint(2 * n if n > 9 else 0)")["score"] == 70
    assert scores(Client(contest))["ada"]["score"] == 100


def test_hidden_cases_and_hints_stay_hidden_until_they_are_released(contest):
    jury, ada, _ = contest.begin(scoring="ioi")
    secrets = [SECRET_INPUT, SECRET_ANSWER, "wrong-output", "Mind large numbers"]

    def told(client):
        text = client.get("/submissions/1").text + json.dumps(client.api("submissions/1/feedback"))
        return [secret for secret in secrets if secret in text]

    ada.judged(WRONG)
    assert told(jury) == secrets
    assert "<td>large" in jury.get("/jury/submissions/1/cases").text
    jury.post("/jury/release", status=409)
    jury.post("/jury/end")
    assert told(ada) == []
    jury.post("/jury/release")
    assert told(ada) == secrets


@pytest.mark.parametrize("practice", [True, False])
def test_findings_come_at_once_in_practice_and_otherwise_on_release(contest, practice):
    jury, ada, _ = contest.begin(practice=practice, problems=["sudoku-checker"])
    always_yes = '#include <stdio.h>\nint main(void) { puts("YES"); }\n'
    assert "always-yes" not in ada.judged(always_yes, "main.c")["text"] or practice
    if practice:
        ada.until(lambda: "always-yes" in ada.api("submissions/1/feedback")["text"])
    jury.post("/jury/end")
    jury.post("/jury/release")
    ada.until(lambda: "answers YES to every grid" in ada.get("/submissions/1").text)
    assert "<h2>What seems to be wrong" in ada.get("/submissions/1").text


def test_the_freeze_tells_others_the_same_whatever_the_verdict(contest):
    jury, ada, bo = contest.begin(freeze="2h")

    def seen_by(client):
        board = client.api("scoreboard")
        with client.open("GET", "/events?board") as stream:
            version = next(line for line in stream if line.startswith(b"data:"))
        page = client.get("/scoreboard").text
        return (board["rows"], board["state"], client.api("judgements"), client.feed(), version,
                page[page.index("<main"):])

    assert ada.judged(RIGHT)["verdict"] == "AC"
    ada.judged(WRONG)
    jury.post("/jury/extend", minutes=600)
    jury.post("/jury/thaw", status=409)
    jury.post("/jury/end")
    others = [bo, Client(contest)]
    before = [seen_by(client) for client in others]
    assert before[0][0][0]["problems"] == [
        {"problem_id": "A", "num_judged": 0, "num_pending": 2, "solved": False}]
    bo.get("/api/contests/test/judgements/1-1", status=404)
    assert "first to solve, minute" in jury.get("/scoreboard").text
    assert "first to solve, minute" not in jury.get("/scoreboard?projector").text

    jury.post("/jury/submissions/1/verdict", verdict="CE")
    jury.post("/jury/submissions/2/verdict", verdict="AC")
    assert [seen_by(client) for client in others] == before
    jury.post("/jury/thaw")
    assert scores(bo)["ada"]["num_solved"] == 1


def test_a_rejudge_reads_the_fixed_problem_and_waits_to_be_applied(contest):
    contest.workdir.write("double/problem.yaml", doubling(secret_answer="a mistake"))
    jury, ada, bo = contest.begin()
    assert ada.judged(RIGHT)["verdict"] == bo.judged(RIGHT)["verdict"] == "WA"
    jury.post("/jury/submissions/2/verdict", verdict="TLE")
    contest.workdir.write("double/problem.yaml", "groups: [")
    assert "problem.yaml:" in jury.post("/jury/problems/A/rejudge", status=409).text
    contest.workdir.write("double/problem.yaml", doubling())

    for choice, solved in (("cancel", 0), ("apply", 1)):
        jury.post("/jury/problems/A/rejudge")
        jury.until(lambda: "1 of 1 judged again" in jury.get("/jury/rejudge").text)
        assert "<td>bo</td><td>1 → 2</td>" in jury.get("/jury/rejudge").text
        assert scores(ada)["ada"]["num_solved"] == 0
        jury.post(f"/jury/rejudge/{choice}")
        assert scores(ada)["ada"]["num_solved"] == solved
    assert bo.outcome(2)["verdict"] == "TLE"


def test_a_judge_error_stays_pending_costs_nothing_and_is_tried_again(contest):
    contest.workdir.write("double/check.py", "exit(7)\n")
    contest.workdir.write("double/problem.yaml", doubling(checker="check.py"))
    jury, ada, _ = contest.begin()
    assert ada.judged(RIGHT) == {"format": 1, "id": "1", "status": "delayed", "verdict": None,
                                 "score": None, "text": ""}
    assert ada.api("judgements") == []
    assert ada.api("scoreboard")["rows"][0]["problems"][0]["num_pending"] == 1
    assert "These need you" in jury.get("/jury").text and "submission 1 is JE" in contest.log()
    contest.workdir.write("double/check.py", "exit(42)\n")
    jury.post("/jury/retry")
    assert ada.outcome(1)["verdict"] == "AC"
    assert scores(ada)["ada"]["total_time"][:4] == "0:00"


def test_clarifications_reach_only_those_they_are_for(contest):
    jury, ada, bo = contest.begin()
    ada.post("/clarifications", text="Is <b>0</b> allowed?", problem="A")
    ada.post("/clarifications", text="Is it even?")
    jury.post("/jury/clarifications/1", text="No comment.", to="team")
    assert "Is &lt;b&gt;0" in ada.get("/clarifications").text
    assert "None so far" in bo.get("/clarifications").text
    jury.post("/jury/clarifications/2", text="Not always.", to="all")
    jury.post("/clarifications", text="Lunch is here.")
    page = bo.get("/clarifications").text
    assert all(text in page for text in ("Is it even?", "Not always.", "Lunch is here."))
    assert "No comment" not in page and "from ada" not in page


def test_the_jury_adds_a_team_and_resets_a_password(contest):
    jury, ada, _ = contest.begin()
    jury.post("/jury/teams", name="=1+1 <i>")
    assert "is taken" in jury.post("/jury/teams", name="Ada", status=400).text
    assert contest.passwords()["1-1-i"] in jury.get("/jury/slips").text
    assert Client(contest, "1-1-i").judged(RIGHT)["verdict"] == "AC"
    assert "1,1-1-i,'=1+1 <i>,,1," in jury.get("/jury/standings.csv").text
    assert "<i>" not in jury.get("/jury/standings.html").text + ada.get("/scoreboard").text
    ada.api("state")
    jury.post("/jury/teams/ada/password")
    ada.get("/", status=303)
    ada.get("/api/contests/test/state", status=401)
    Client(contest, "ada").get("/")


def test_what_could_never_be_judged_is_refused_in_words_and_not_counted(contest):
    _, ada, _ = contest.begin(languages=["c", "python"], limits={"source": "2KiB"})
    several = [{"data": zipped({"a.c": "int a;", "b.py": "pass"})}]
    for keys, status, words in [
            ({"source": "#" * 2049}, 413, "limit of 2 KiB"),
            ({"source": "#" * 50_000_000}, 413, "limit of 2 KiB"),
            ({"source": ""}, 400, "no code"),
            ({"source": "\0\1\2"}, 400, "not text"),
            ({"name": "../up.py"}, 400, "not a plain file"),
            ({"problem_id": "Z"}, 400, "Choose A"),
            ({"language_id": "java"}, 400, "C (.c) or Python (.py)"),
            ({"language_id": 7}, 400, "language_id"),
            ({"files": several}, 400, "several languages"),
            ({"files": [{"data": "not base64"}]}, 400, "zip archive"),
            ({"files": [{"data": zipped({"a.py": RIGHT})[:40]}]}, 400, "archive"),
            ({"time": "2027-01-15T18:00:00Z"}, 400, "server sets"),
            ({"team_id": "bo"}, 403, "only as itself")]:
        assert words in ada.submit(**{"source": RIGHT, **keys}, status=status)["message"]
    for body in ("", "[]", "[" * 100_000):
        ada.ask("POST", "/api/contests/test/submissions", body, status=400)
    page = ada.post("/submissions", problem="A", code="x = '</textarea>'", status=400).text
    assert "Choose the language" in page and "x = &#39;&lt;&#x2F;textarea&gt;" in page
    assert ada.api("submissions") == []
    assert ada.judged(RIGHT.ljust(2048, "#"))["verdict"] == "AC"


def test_a_form_sent_twice_counts_once_and_a_flood_is_slowed(contest):
    _, ada, bo = contest.begin(limits={"submissions_per_minute": 2})
    form = {"problem": "A", "language": "python", "key": "k"}
    places = [ada.post("/submissions", code=code, **form).headers["Location"]
              for code in (WRONG, WRONG, RIGHT, RIGHT)]
    assert places == ["/submissions/1", "/submissions/1", "/submissions/2", "/submissions/2"]
    refused = ada.post("/submissions", code="pass", status=429, **form)
    assert "2 submissions a minute" in refused.text and int(refused.headers["Retry-After"]) <= 30
    bo.submit(RIGHT)


def test_a_faulty_contest_is_refused_before_anything_is_written(contest):
    for keys, words in [({"problems": ["nowhere"]}, "problem A"),
                        ({"languages": ["pyhton"]}, 'did you mean "python"')]:
        contest.configure(**keys)
        errors = contest.workdir.nonet("serve", "contest.yaml", "--data", "data", "--listen", "0",
                                       status=2).stderr
        assert re.search(r"contest.yaml:\d+: ", errors) and words in errors
    assert not (contest.workdir.folder / "data/credentials.csv").exists()


def test_under_ioi_rules_a_package_combines_the_best_groups_in_its_own_way(contest):
    best_of_two = "on_reject: continue\ngrader_flags: max ignore_sample accept_if_any_accepted\n"
    files = {
        "problem.yaml": "type: scoring\n", ".timelimit": "2", "data/testdata.yaml": best_of_two
    }
    for number, name in enumerate(["sample", "secret/a", "secret/b"]):
        files |= {f"data/{name}/1.in": f"{number}\n", f"data/{name}/1.ans": f"{number}\n",
                  f"data/{name}/testdata.yaml": "grader_flags: min\naccept_score: 100\n"}
    for name, text in files.items():
        contest.workdir.write(f"most/{name}", text)
    jury, ada, bo = contest.begin(scoring="ioi", problems=[{"label": "A", "path": "most"}])
    assert [ada.judged(f"print({number})\n")["score"] for number in (1, 2)] == [100, 100]
    assert bo.judged("print(input())\n")["score"] == 100
    assert [row["score"]["score"] for row in jury.api("scoreboard")["rows"]] == [100, 100]
