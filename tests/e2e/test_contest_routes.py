"""Every route of `nonet serve`, for every role."""

import re

from contest_server import RIGHT, Client

API = "/api/contests/{contest}"
PARTS = {"{contest}": "test", "{label}": "A", "{team}": "cy", "{id}": "1"}

# The status for: the public, bo, ada (who made submission 1), and the jury. To the public, a page
# that needs a user redirects to /login. A POST has no fields, so it may be let in and then refused.
OPEN = (200, 200, 200, 200)
USERS = (303, 200, 200, 200)
JURY = (303, 403, 403, 200)


def jury_post(status):
    return (401, 403, 403, status)


TABLE = {
    "GET /static/{name...}": ("/static/live.js", OPEN),
    "GET /login": OPEN,
    "GET /scoreboard": OPEN,
    "GET /events": OPEN,
    "GET /": (303, 200, 200, 303),
    "GET /problems/{label}": USERS,
    "GET /problems/{label}/files/{name...}": ("/problems/A/files/samples.zip", USERS),
    "GET /submissions/{id}": (303, 404, 200, 200),
    "GET /clarifications": USERS,
    "GET /jury": JURY,
    "GET /jury/submissions": JURY,
    "GET /jury/submissions/{id}/cases": JURY,
    "GET /jury/teams": JURY,
    "GET /jury/teams/{team}": JURY,
    "GET /jury/slips": JURY,
    "GET /jury/log": JURY,
    "GET /jury/clock": JURY,
    "GET /jury/reveal": (303, 403, 403, 409),
    "GET /jury/rejudge": JURY,
    "GET /jury/standings.csv": JURY,
    "GET /jury/standings.html": JURY,
    "GET /api": OPEN,
    "GET /api/contests": OPEN,
    f"GET {API}": OPEN,
    **{f"GET {API}/{name}": OPEN for name in (
        "access", "state", "scoreboard", "event-feed", "judgement-types", "languages", "problems",
        "teams", "submissions", "submissions/{id}", "judgements")},
    **{f"GET {API}/{name}/{{id}}": (f"/api/contests/test/{name}/{one}", OPEN) for name, one in (
        ("judgement-types", "AC"), ("languages", "c"), ("problems", "A"), ("teams", "bo"),
        ("judgements", "1-1"))},
    f"GET {API}/submissions/{{id}}/files": (401, 404, 200, 200),
    f"GET {API}/submissions/{{id}}/feedback": (401, 404, 200, 200),
    f"POST {API}/submissions": (401, 400, 400, 400),
    "POST /login": (401, 401, 401, 401),
    "POST /submissions": (401, 400, 400, 400),
    "POST /clarifications": (401, 400, 400, 400),
    "POST /jury/clarifications/{id}": jury_post(400),
    "POST /jury/teams": jury_post(400),
    "POST /jury/teams/{team}": jury_post(303),
    "POST /jury/problems/{label}/reload": jury_post(303),
    "POST /jury/clock": jury_post(400),
    "POST /jury/teams/{team}/password": jury_post(303),
    "POST /jury/submissions/{id}/verdict": jury_post(400),
    "POST /jury/rejudge/apply": jury_post(303),
    "POST /jury/submissions/{id}/rejudge": jury_post(303),
    "POST /jury/problems/{label}/rejudge": jury_post(303),
    "POST /jury/rejudge/cancel": jury_post(303),
    "POST /jury/retry": jury_post(303),
    "POST /jury/start": jury_post(409),
    "POST /jury/extend": jury_post(400),
    "POST /jury/end": jury_post(303),
    "POST /jury/thaw": jury_post(409),
    "POST /jury/release": jury_post(303),
    "POST /jury/finalise": jury_post(303),
    "POST /logout": (401, 303, 303, 303),
}


def test_every_route_lets_in_exactly_the_roles_that_it_should(contest):
    jury, ada, bo = contest.begin("--verbose", teams=["ada", "bo", "cy"])
    assert sorted(re.findall(r"debug: route (.*)", contest.log())) == sorted(TABLE)
    ada.judged(RIGHT + "# of ada's own\n")

    for route, row in TABLE.items():
        method, path = route.split()
        path, wanted = row if len(row) == 2 else (
            re.sub(r"\{\w+\}", lambda part: PARTS[part[0]], path), row)
        if method == "POST" and not path.startswith("/api"):
            for client in (ada, jury):
                client.post(path, csrf=bo.csrf, status=403)
        got = []
        for client in (Client(contest), bo, ada, jury):
            with client.open(method, path, headers={"X-CSRF-Token": client.csrf}) as response:
                got.append(response.status)
                assert "default-src 'self'" in response.headers["Content-Security-Policy"]
                if client.user in (None, "bo") and not response.chunked:
                    body = response.read().decode(errors="replace")
                    assert "own\n" not in body and ada.password not in body, route
        assert tuple(got) == wanted, route
