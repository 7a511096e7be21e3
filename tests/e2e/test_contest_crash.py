"""A server that is killed, or started twice."""

import http.client
import threading
from concurrent.futures import ThreadPoolExecutor

from contest_server import PATIENCE, Client

TEAMS = ["ada", "bo", "cy", "di"]
EACH = 8


def program(team, number):
    return f"print({2 if number % 2 else 3} * int(input()))  # {team} {number}\n"


def test_sigkill_under_load_loses_no_acknowledged_submission_and_counts_none_twice(contest):
    jury, *_ = contest.begin(teams=TEAMS)
    clients = [Client(contest, team) for team in TEAMS]
    acknowledged = {}
    enough = threading.Event()

    def send_all(client):
        for number in range(EACH):
            made = client.submit(program(client.user, number), key=str(number))
            assert acknowledged.setdefault((client.user, number), made) == made
            if len(acknowledged) >= 12:
                enough.set()

    with ThreadPoolExecutor(len(clients)) as pool:
        sending = [pool.submit(send_all, client) for client in clients]
        assert enough.wait(PATIENCE)
        contest.kill()
        for future in sending:
            assert isinstance(future.exception(), (OSError, http.client.HTTPException, type(None)))
    contest.serve()
    kept = jury.api("submissions")
    assert all(made in kept for made in acknowledged.values())

    # Nobody knows what became of the requests in flight, so everyone sends everything again.
    for client in clients:
        send_all(client)
    total = len(TEAMS) * EACH
    jury.until(lambda: len(jury.api("judgements")) == total)
    assert len(jury.api("submissions")) == total
    verdicts = {one["submission_id"]: one["judgement_type_id"] for one in jury.api("judgements")}
    assert {key: verdicts[made["id"]] for key, made in acknowledged.items()} == {
        (team, number): "AC" if number % 2 else "WA" for team in TEAMS for number in range(EACH)}
    for row in jury.api("scoreboard")["rows"]:
        assert row["problems"][0]["num_judged"] == 2


def test_stopping_the_server_while_it_judges_costs_the_team_nothing(contest):
    _, ada, _ = contest.begin()
    ada.submit("import time\ntime.sleep(0.3)\nprint(2 * int(input()))\n")
    contest.process.terminate()
    assert contest.process.wait(PATIENCE) == 0
    contest.kill()
    contest.serve()
    assert ada.outcome(1)["verdict"] == "AC"


def test_a_second_server_on_the_folder_is_refused(contest):
    jury, *_ = contest.begin()
    second = contest.workdir.nonet("serve", "contest.yaml", "--data", "data", "--listen", "0",
                                   status=2)
    assert "data is in use by another `nonet serve`" in second.stderr
    jury.get("/jury")


def test_deleting_the_passwords_file_changes_only_the_jurys_password(contest):
    jury, ada, _ = contest.begin()
    contest.kill()
    (contest.workdir.folder / "data/credentials.csv").unlink()
    contest.serve()
    assert list(contest.passwords()) == ["jury"]
    jury.get("/jury", status=303)
    assert "not on file" in Client(contest, "jury").get("/jury/slips").text
    ada.api("state")
