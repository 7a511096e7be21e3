"""Every route of a term's server, for every role."""

import re

from contest_server import RIGHT, Client
from term_server import MARK, in_hours, week

# The statuses of the public, of ada who has handed in, of bo who has not, and of staff.
STAFF_PAGE = 303, 403, 403, 200


def staff_post(status):
    return 401, 403, 403, status


ASSIGNMENT, STAFF = "/assignments/{id}", "/staff/assignments/{id}"
API = "/api/contests/term"
TABLE = {
    "GET /static/{name...}": (200, 200, 200, 200),
    "GET /login": (200, 200, 200, 200),
    "POST /login": (401, 401, 401, 401),
    "GET /": (303, 200, 200, 303),
    f"GET {ASSIGNMENT}": (303, 200, 200, 200),
    f"GET {ASSIGNMENT}/files/{{name...}}": (303, 200, 200, 200),
    f"POST {ASSIGNMENT}/hand-ins": (401, 400, 400, 403),
    f"GET {ASSIGNMENT}/hand-ins/{{number}}": (303, 200, 404, 403),
    f"GET {ASSIGNMENT}/hand-ins/{{number}}/files.zip": (303, 200, 404, 403),
    f"POST {ASSIGNMENT}/requests": (401, 409, 409, 403),
    "GET /api/contests": (200, 200, 200, 200),
    f"GET {API}/languages": (401, 200, 200, 200),
    f"POST {API}/submissions": (401, 400, 400, 403),
    f"GET {API}/submissions/{{hand_in}}/feedback": (401, 200, 404, 403),
    "GET /staff": STAFF_PAGE,
    "GET /staff/grades": STAFF_PAGE,
    "GET /staff/students": STAFF_PAGE,
    f"GET {STAFF}": STAFF_PAGE,
    f"GET {STAFF}/students/{{user}}": STAFF_PAGE,
    f"GET {STAFF}/mark": STAFF_PAGE,
    f"GET {STAFF}/mark/next": (303, 403, 403, 303),
    f"GET {STAFF}/mark/bugs": STAFF_PAGE,
    f"GET {STAFF}/mark/students/{{key}}": STAFF_PAGE,
    f"POST {STAFF}/mark/students/{{key}}/marks": staff_post(409),
    f"POST {STAFF}/mark/students/{{key}}/comments": staff_post(409),
    f"POST {STAFF}/mark/students/{{key}}/undo": staff_post(404),
    f"POST {STAFF}/mark/saved/{{saved}}": staff_post(404),
    f"POST {STAFF}/mark/saved/{{saved}}/remove": staff_post(404),
    f"POST {STAFF}/mark/bugs": staff_post(409),
    f"POST {STAFF}/mark/names": staff_post(303),
    f"POST {STAFF}/students/{{user}}/extend": staff_post(400),
    f"POST {STAFF}/requests/{{number}}": staff_post(400),
    f"POST {STAFF}/regrade": staff_post(303),
    f"POST {STAFF}/release": staff_post(303),
    "POST /staff/students": staff_post(400),
    "POST /staff/students/{user}/password": staff_post(303),
    "POST /staff/students/{user}/remove": staff_post(409),
    "POST /logout": (401, 303, 303, 303),
}


def test_every_route_lets_in_exactly_the_roles_that_it_should(term):
    staff, ada, bo = term.begin("--verbose", assignments=[week(1), week(2, opens=in_hours(1))])
    assert sorted(re.findall(r"debug: route (.*)", term.log())) == sorted(TABLE)
    ada.graded(RIGHT + "# of ada's own\n")
    for path in "", "/files/kit.zip", "/hand-ins/1":
        ada.get(f"/assignments/week2{path}", 403)
    staff.get("/assignments/week2")
    staff.post(MARK + "/names", 403, csrf="forged")
    parts = {"id": "week1", "number": "1", "user": "cy", "saved": "1", "hand_in": "week1.1",
             "key": staff.work_of("ada").split("/")[-1]}
    for route, statuses in TABLE.items():
        method, pattern = route.split()
        name = "style.css" if "static" in route else "kit.zip"
        path = pattern.replace("{name...}", name).format(**parts)
        for client, status in zip([Client(term), ada, bo, staff], statuses):
            answer = client.get(path, status) if method == "GET" else client.post(path, status)
            assert client in (ada, staff) or not re.search(r"\b[aA]da\b", answer.text), route
