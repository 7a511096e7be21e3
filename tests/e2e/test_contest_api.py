"""The CLICS Contest API."""

import io
import json
import re
import zipfile

import pytest

from contest_server import RIGHT, WRONG, Client

COLLECTIONS = ["judgement-types", "languages", "problems", "teams", "submissions", "judgements"]
TIME = r"\d{4}-\d\d-\d\dT\d\d:\d\d:\d\d\.\d{3}Z"
SPAN = r"\d+:[0-5]\d:[0-5]\d\.\d{3}"


def replayed(events):
    """What a client knows after `events`. Each must refer only to what came before it."""
    known = {name: {} for name in COLLECTIONS}
    for event in events:
        kind, data = event["type"], event["data"]
        if event["id"] is None:
            known[kind] = data
        elif data is None:
            del known[kind][event["id"]]
        else:
            for key in filter(lambda key: key.endswith("_id"), data):
                assert data[key] in known[key[:-3].replace("_", "-") + "s"]
            known[kind][event["id"]] = data
    return {kind: list(held.values()) if kind in COLLECTIONS else held
            for kind, held in known.items()}


@pytest.mark.parametrize("scoring", ["icpc", "ioi"])
def test_a_feed_that_is_followed_to_its_end_agrees_with_every_endpoint(contest, scoring):
    jury, ada, bo = contest.begin(started=False, freeze="2h", scoring=scoring)
    public = Client(contest)
    with public.open("GET", "/api/contests/test/event-feed") as stream:
        jury.post("/jury/start")
        ada.judged(WRONG)
        bo.judged(RIGHT)
        jury.post("/jury/teams", name="cy")
        jury.post("/jury/end")
        jury.post("/jury/thaw")
        events = []
        while not events or events[-1]["id"] != "2-1":
            if line := stream.readline().strip():
                events.append(json.loads(line))
        jury.post("/jury/submissions/1/verdict", verdict="AC")
        jury.post("/jury/finalise")
        events += [json.loads(line) for line in stream if line.strip()]

    assert re.fullmatch(TIME, events[-1]["data"]["end_of_updates"])
    known = replayed(events)
    known["judgements"].sort(key=lambda one: one["id"])
    assert known == {"contest": public.api(""), "state": public.api("state"),
                     **{name: public.api(name) for name in COLLECTIONS}}
    assert [one["judgement_type_id"] for one in known["judgements"]] == ["AC", "AC"]
    assert list(known["state"].values()) == sorted(known["state"].values())

    for client in (public, ada, jury):
        access = {one["type"]: one["properties"] for one in client.api("access")["endpoints"]}
        for event in client.feed():
            assert sorted(event["data"]) == sorted(access[event["type"]])
            for key, value in event["data"].items():
                if key.endswith("contest_time") or key.endswith("duration"):
                    assert re.fullmatch(SPAN, value)


def test_a_team_posts_a_submission_and_reads_it_back(contest):
    _, ada, bo = contest.begin()
    assert ada.api("access")["capabilities"] == ["team_submit"]
    made = ada.submit(RIGHT, "twice.py", team_id="ada")
    bo.submit(RIGHT)
    assert made["entry_point"] == "twice.py" and re.fullmatch(TIME, made["time"])
    assert ada.api("submissions?team_id=ada&problem_id=A") == [made]
    assert bo.api("submissions/1") == {**made, "files": [], "entry_point": None}
    with zipfile.ZipFile(io.BytesIO(ada.get("/api/" + made["files"][0]["href"]).body)) as files:
        assert files.read("twice.py").decode() == RIGHT
    assert ada.get("/api/contests/other/state", status=404).json["code"] == 404
    ada.get("/api/contests/test/event-feed?since_token=1", status=400)
