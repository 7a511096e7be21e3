"""What the jury can do to teams and to the clock, and what it can't do by mistake."""

import re
from datetime import datetime, timedelta, timezone

import pytest

from contest_server import RIGHT, WRONG, Client, doubling, words_of
from harness import until

LARGE_ONLY = "n = int(input())\nprint(2 * n if n > 9 else 0)"


def minutes_from_now(minutes):
    return (datetime.now(timezone.utc) + timedelta(minutes=minutes)).isoformat(timespec="seconds")


def ranking(client):
    return [row["team_id"] for row in client.api("scoreboard")["rows"]]


def duration(client):
    return client.get("/api/contests/test").json["duration"]


def restart(contest, **keys):
    contest.kill()
    contest.configure(**keys)
    contest.serve()


def test_a_hidden_team_and_the_jury_submit_off_the_scoreboard(contest):
    jury, ada, bo = contest.begin(started=False, teams=[{"user": "ada", "hidden": True}, "bo"])
    assert jury.judged(RIGHT)["verdict"] == "AC"
    jury.post("/jury/start")
    assert ada.judged(RIGHT)["verdict"] == bo.judged(RIGHT)["verdict"] == "AC"
    assert "solved" in ada.words("/") and "first to solve, minute" in bo.words("/scoreboard")
    assert ranking(ada) == ranking(jury) == ["bo"]
    told = str([bo.feed(), bo.api("teams"), bo.api("submissions"), bo.api("judgements")])
    assert "ada" not in told and "jury" not in told and "2-1" not in told
    assert {team["id"]: team["hidden"] for team in jury.api("teams")} == {
        "ada": True, "bo": False, "jury": True}

    with Client(contest).open("GET", "/api/contests/test/event-feed") as feed:
        next(line for line in feed if b'"3-1"' in line)
        jury.post("/jury/teams/bo", name="Bo & Co")
        assert b"Bo & Co" in next(line for line in feed if b'"teams"' in line)
        jury.ask("POST", "/jury/teams/bo", f"csrf={jury.csrf}&status=disqualified",
                 {"Content-Type": "application/x-www-form-urlencoded"}, 303)
        assert b'"data":null' in next(line for line in feed if b'"submissions"' in line)
    assert "disqualified" in bo.submit(RIGHT, status=403)["message"]
    restart(contest, teams=["ada", "bo"])
    assert ranking(jury) == ["ada"] and "Bo & Co disqualified" in jury.words("/jury/teams")


def test_extra_time_and_a_late_start_leak_nothing_through_the_freeze(contest):
    jury, ada, bo = contest.begin(
        started=False, start=minutes_from_now(-70), duration="1h", freeze="10m",
        teams=[{"user": "ada", "late_start": "30m"}, "bo", {"user": "cy", "late_start": "2h"}])
    Client(contest, "cy").get("/problems/A", status=403)
    bo.submit(RIGHT, status=403)
    assert ada.judged(RIGHT)["verdict"] == "AC"
    # The clock rounds up, so it shows all 20 minutes during the first second.
    assert re.search(r"Frozen, ends in 0:(20:00|19:\d\d)", ada.words("/"))
    assert bo.api("judgements") == [] and "pending ? 1 try" in bo.words("/scoreboard")
    assert jury.api("scoreboard")["rows"][0]["score"]["total_time"] == "0:40:00.000"
    for action in "thaw", "finalise", "release":
        assert not jury.form("/jury", f"/jury/{action}")
        assert "extra time is still at work" in jury.post(f"/jury/{action}", status=409).text
    jury.post("/jury/teams/bo", extra_time=20)
    assert bo.judged(RIGHT)["verdict"] == "AC"
    for team, minutes in ("ada", 0), ("bo", 0), ("cy", 0):
        jury.post(f"/jury/teams/{team}", extra_time=minutes, late_start=minutes)
    jury.post("/jury/thaw")
    assert [row["score"]["num_solved"] for row in bo.api("scoreboard")["rows"]] == [0, 0, 0]


def test_a_form_that_is_sent_twice_acts_once_and_an_old_one_is_refused(contest):
    jury, ada, _ = contest.begin(jury=["kim"])
    kim = Client(contest, "kim")
    ada.judged(WRONG)
    ada.post("/clarifications", text="Why?")
    ada.post("/clarifications", text="Why?")
    old_end, old_answer, old_verdict = (kim.form(*place) for place in [
        ("/jury", "/jury/end"), ("/clarifications", "/jury/clarifications/1"),
        ("/submissions/1", "/jury/submissions/1/verdict")])
    actions = [("/jury", "/jury/extend", {"minutes": 10}),
               ("/jury/teams", "/jury/teams", {"name": "Cy"}),
               ("/jury/teams", "/jury/teams/bo/password", {}),
               ("/clarifications", "/clarifications", {"text": "é" * 4000}),
               ("/clarifications", "/jury/clarifications/1", {"text": "Private.", "to": "team"}),
               ("/submissions/1", "/jury/submissions/1/verdict", {"verdict": "TLE"})]
    for page, action, typed in actions:
        fields = jury.form(page, action) | typed
        first = jury.post(action, **fields).headers["Location"], contest.passwords()
        assert (jury.post(action, **fields).headers["Location"], contest.passwords()) == first
    assert duration(ada) == "2:10:00.000"
    assert [ada.words("/clarifications").count(text) for text in ("Why?", "é" * 4000)] == [1, 1]
    assert "large/1" in jury.words("/jury/submissions/1/cases")

    refusal = kim.post("/jury/end", status=409, **old_end).text
    assert "out of date (jury moved the end to" in refusal and "Error" not in words_of(refusal)
    kim.post("/jury/submissions/1/verdict", status=409, verdict="AC", **old_verdict)
    for fields in old_answer, {}:
        kim.post("/jury/clarifications/1", status=409, text="Public.", to="all", **fields)
    kim.post("/jury/end", **kim.form("/jury", "/jury/end"))
    restart(contest, jury=["kim"])
    log = kim.words("/jury/log")
    assert log.count("127.0.0.1") == len(actions) + 2
    assert "kim at 127.0.0.1 ended the contest" in log


def test_the_end_can_move_back_after_a_confirmation(contest):
    start = datetime.now(timezone.utc).replace(microsecond=0) - timedelta(minutes=5)
    contest.workdir.environment["TZ"] = "UTC"
    jury, ada, _ = contest.begin(started=False, start=start.isoformat(), duration="5h", freeze="1h")
    jury.post("/jury/end")
    jury.post("/jury/extend", minutes=10)
    assert "Time left" in ada.words("/")
    end = start + timedelta(hours=3)
    page = f"/jury/clock?end={end:%Y-%m-%dT%H:%M:%S}"
    assert f"Freeze none {end - timedelta(hours=1):%F %T} UTC End" in jury.words(page)
    assert duration(ada) < "0:16"
    jury.post("/jury/clock", **jury.form(page, "/jury/clock"))
    assert duration(ada) == "3:00:00.000"
    jury.get("/jury/clock?end=2001-01-01T00:00", status=409)


def test_editing_files_reopens_nothing_and_changes_no_final_result(contest):
    keys = {"start": minutes_from_now(-30), "duration": "1h", "freeze": "45m", "scoring": "ioi"}
    jury, ada, bo = contest.begin(started=False, **keys)
    ada.judged(WRONG)
    ada.judged(LARGE_ONLY)
    restart(contest, **keys | {"duration": "9h", "freeze": "1m"})
    assert bo.api("judgements") == []
    jury.post("/jury/end")
    jury.post("/jury/finalise")
    final = jury.get("/jury/standings.csv").body
    assert final.startswith(b"\xef\xbb\xbfrank,") and b"1,ada,ada,,100," in final
    contest.workdir.write("double/problem.yaml", doubling().replace("name: large", "name: big"))
    restart(contest, **keys | {"teams": [{"user": "ada", "hidden": True}, "cy"]})
    assert jury.get("/jury/standings.csv").body == final and bo.api("judgements") == []
    for page, action in [("/jury", "/jury/problems/A/rejudge"), ("/jury/teams", "/jury/teams"),
                         ("/submissions/1", "/jury/submissions/1/verdict")]:
        assert not jury.form(page, action)
    jury.post("/jury/teams/ada", status=409, name="New")


def test_a_final_penalty_stays(contest):
    jury, ada, _ = contest.begin()
    ada.judged(WRONG)
    ada.judged(RIGHT)
    jury.post("/jury/end")
    jury.post("/jury/finalise")
    restart(contest, penalty="5m")
    assert jury.api("scoreboard")["rows"][0]["score"]["total_time"] == "0:20:00.000"


@pytest.mark.parametrize("sheet, teams", [
    ("Team,Name,School\nt1,Red Pandas,Elm\n", {"t1": "Red Pandas"}),
    ("Teams\nÉquipe Été\n", {"equipe-ete": "Équipe Été"})])
def test_a_teams_file_is_read_as_it_is_meant(contest, sheet, teams):
    contest.workdir.write("teams.csv", sheet)
    restart(contest, teams="teams.csv")
    assert {team["id"]: team["name"] for team in Client(contest).api("teams")} == teams


def test_a_corrected_name_keeps_its_login_and_a_new_team_does_not_inherit_one(contest):
    jury, *_ = contest.begin(teams=["ada", "bo", "Red Pandsa", "Room 1"])
    pandas = Client(contest, "red-pandsa")
    pandas.judged(RIGHT)
    for _ in range(2):
        restart(contest, teams=["ada", "bo", "Red Pandas", "Room 2"])
        assert ranking(pandas) == ["red-pandsa", "ada", "bo", "room-2"]
    assert "#1" in jury.words("/jury/submissions?team=red+pandas")
    assert "#1" not in jury.words("/jury/submissions?team=Room+2")


def test_many_passwords_are_made_with_a_sign_of_progress(contest):
    restart(contest, teams=[f"t{number}" for number in range(100)])
    assert "making passwords: 0 of 101" in contest.log()


@pytest.mark.parametrize("scoring, captions", [
    ("icpc", ["bo solved A, and is now in place 1.", "ada did not solve A."]),
    ("ioi", ["bo has 100 on A, and is now in place 1.",
             "ada has 30 on A, and is now in place 2."])])
def test_the_reveal_goes_from_the_last_place_up(contest, scoring, captions):
    jury, ada, bo = contest.begin(freeze="2h", scoring=scoring)
    ada.judged(WRONG)
    bo.judged(RIGHT)
    jury.post("/jury/end")
    pages = [jury.get(f"/jury/reveal?step={step}").text for step in range(5)]
    assert [re.search(r'id="team-(\w+)" class="[^"]*current', page)[1] for page in pages[:4]] == [
        "bo", "ada", "ada", "bo"]
    assert all(caption in page for caption, page in zip(captions, pages[1:]))
    assert "These are the results" in pages[4]
    assert ada.api("scoreboard")["rows"][0]["team_id"] == "ada"


def test_a_resolver_gets_the_scoreboards_points_from_the_feed(contest):
    jury, ada, _ = contest.begin(scoring="ioi")
    for source in WRONG, "print(0)", LARGE_ONLY:
        ada.judged(source)
    feed = jury.feed()
    solved = {line["id"] for line in feed
              if line["type"] == "judgement-types" and line["data"]["solved"]}
    assert [line["data"]["score"] for line in feed if line["type"] == "judgements"
            and line["data"]["judgement_type_id"] in solved] == [30, 100]
    assert [(one["judgement_type_id"], one["score"]) for one in jury.api("judgements")] == [
        ("WA", 30), ("WA", 0), ("WA", 70)]


def test_a_checkers_fault_is_named_and_holds_up_no_other_problem(contest):
    for name in "double", "other":
        contest.workdir.write(f"{name}/check.py", "import sys\nsys.exit('no luck')")
        contest.workdir.write(f"{name}/problem.yaml", doubling(checker="check.py"))
    contest.workdir.write("other/statement.md", "Win points. ![](gone.png)")
    jury, ada, _ = contest.begin(problems=["double", "other"])
    for label in "AB":
        assert ada.judged(RIGHT, problem_id=label)["status"] == "delayed"
    page = jury.words("/jury")
    assert re.search(
        r'Problem B: \S*other/problem.yaml:1: the checker exited .* case "1" .* no luck', page)
    assert 'the page can\'t show the picture "gone.png"' in page
    assert "no luck" not in ada.words("/submissions/2")
    contest.workdir.write("double/problem.yaml", "groups: [")
    contest.workdir.write("other/check.py", "exit(42)")
    jury.post("/jury/retry")
    assert [ada.outcome(number)["status"] for number in (1, 2)] == ["delayed", "judged"]
    contest.workdir.write("other/check.py", "import sys\n"
                          "open(sys.argv[3] + 'judgemessage.txt', 'w').write('too long')\nexit(43)")
    jury.post("/jury/problems/B/rejudge")
    jury.until(lambda: "WA on samples/1: too long" in jury.words("/jury/rejudge"))


def test_a_sleeping_program_keeps_no_other_team_waiting(contest):
    contest.workdir.write("double/problem.yaml", doubling(limits={"wall": "4s"}))
    _, ada, bo = contest.begin("--jobs", "2", "--verbose")
    ada.submit("import time\ntime.sleep(99)")
    until(lambda: "running it again" in contest.log())
    assert bo.judged(RIGHT)["verdict"] == "AC"
    assert ada.api("submissions/1/feedback")["status"] == "pending" and "alone" not in contest.log()


def test_the_form_knows_the_language_and_says_what_a_group_needs(contest):
    contest.workdir.write("double/problem.yaml",
                          doubling().replace("  name: large", "  name: large\n  requires: small"))
    contest.workdir.write("plain/statement.md", "There are n points.")
    contest.workdir.write("plain/problem.yaml", "statement: statement.md\nlanguages: c\n"
                                                "groups: [{name: a, cases: [{expected: 1}]}]")
    _, ada, _ = contest.begin(problems=["double", "plain"])
    assert "no partial points" in ada.words("/problems/A")
    assert "no partial points" not in ada.words("/problems/B")
    assert "Python" not in ada.words("/problems/B")
    c_code = '#include <stdio.h>\nint main(void) { printf("1"); }'
    for code, chosen in [(RIGHT, None), (c_code, None), ("x", None),
                         (RIGHT, "pypy"), (RIGHT, None)]:
        form = ada.form("/problems/A", "/submissions")
        ada.post("/submissions", code=code, language=chosen or form["suggested"], **form)
    assert [one["language_id"] for one in ada.api("submissions")] == [
        "python", "c", "c", "pypy", "pypy"]
    refused = Client(contest).post("/submissions", status=401, code=RIGHT)
    assert "print(2 * int" in words_of(refused.text)

    contest.kill()
    contest.workdir.folder.joinpath("data").rename(contest.workdir.folder / "old")
    _, ada, _ = contest.begin(scoring="ioi", practice=True)
    ada.judged(LARGE_ONLY)
    assert "count only if you also pass small" in ada.words("/submissions/1")
