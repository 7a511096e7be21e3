"""Runs the real `nonet serve` on a free loopback port, and speaks to it as its users do."""

import base64
import csv
import html
import http.client
import io
import json
import re
import threading
import zipfile
from dataclasses import dataclass
from urllib.parse import urlencode, urlsplit

import yaml

RIGHT = "print(2 * int(input()))\n"
WRONG = "n = int(input())\nprint(2 * n if n < 100 else 'wrong-' + 'output')\n"
BROKEN = "int main(void) { return undeclared; }\n"
SECRET_INPUT, SECRET_ANSWER = "7654321", "15308642"
PATIENCE = 120


def doubling(secret_answer=SECRET_ANSWER, **keys):
    return yaml.safe_dump({"title": "Twice <over>", "statement": "statement.md", **keys, "groups": [
        {"name": "samples", "visible": True, "cases": [{"input": "21\n", "expected": "42"}]},
        {"name": "small", "points": 30, "cases": [{"input": "4\n", "expected": "8"}]},
        {"name": "large", "points": 70, "hint": "Mind large numbers.",
         "cases": [{"input": SECRET_INPUT + "\n", "expected": secret_answer}]}]})


def zipped(files):
    packed = io.BytesIO()
    with zipfile.ZipFile(packed, "w", zipfile.ZIP_DEFLATED) as archive:
        for name, text in files.items():
            archive.writestr(name, text)
    return base64.b64encode(packed.getvalue()).decode()


def words_of(page):
    return " ".join(html.unescape(re.sub(r"(?s)<style>.*?</style>|<[^>]*>", " ", page)).split())


@dataclass
class Answer:
    status: int
    headers: http.client.HTTPMessage
    body: bytes

    @property
    def text(self):
        return self.body.decode(errors="replace")

    @property
    def json(self):
        return json.loads(self.body)


class Client:
    """One user, or the public: basic authentication under /api, and a session elsewhere."""

    def __init__(self, contest, user=None):
        self.contest, self.user = contest, user
        self.cookie = self.csrf = ""
        if user:
            self.password = contest.passwords()[user]
            answer = self.post("/login", user=user, password=self.password, status=303)
            self.cookie = answer.headers["Set-Cookie"].split(";")[0]
            self.csrf = re.search(r'name="csrf" value="(\w+)"', self.get(contest.any_page).text)[1]

    def open(self, method, path, body=None, headers=()):
        headers = dict(headers)
        if path.startswith("/api") and self.user:
            pair = base64.b64encode(f"{self.user}:{self.password}".encode()).decode()
            headers["Authorization"] = f"Basic {pair}"
        elif self.cookie:
            headers["Cookie"] = self.cookie
        link = http.client.HTTPConnection(urlsplit(self.contest.url).netloc, timeout=PATIENCE)
        link.request(method, path, body, {"Connection": "close", **headers})
        return link.getresponse()

    def ask(self, method, path, body=None, headers=(), status=None):
        with self.open(method, path, body, headers) as response:
            answer = Answer(response.status, response.headers, response.read())
        assert status in (None, answer.status), f"{path}: {answer.status}\n{answer.text}"
        return answer

    def get(self, path, status=200):
        return self.ask("GET", path, status=status)

    def post(self, path, status=303, **fields):
        return self.ask("POST", path, urlencode({"csrf": self.csrf, **fields}),
                        {"Content-Type": "application/x-www-form-urlencoded"}, status)

    def form(self, page, action):
        """The hidden fields of a page's form."""
        text = html.unescape(self.get(page).text)
        form = re.search(rf'<form[^>]*method="post" action="{action}".*?</form>', text, re.DOTALL)
        return form and dict(re.findall(r'type="hidden" name="(\w+)" value="(.*?)"', form[0]))

    def words(self, page):
        """What a page says, without its tags."""
        return words_of(self.get(page).text)

    def api(self, path):
        return self.get(f"/api/contests/test/{path}").json

    def submit(self, source, name="main.py", status=201, key="", **keys):
        body = {"problem_id": "A", "language_id": "c" if name.endswith(".c") else "python",
                "files": [{"data": zipped({name: source})}], **keys}
        return self.ask("POST", "/api/contests/test/submissions", json.dumps(body),
                        {"Content-Type": "application/json", "Idempotency-Key": key}, status).json

    def until(self, condition):
        """Tries `condition` at each change that this user's pages are told of."""
        with self.open("GET", "/events") as stream:
            heartbeats = 0
            for line in stream:
                if line.startswith(b"data:") and (result := condition()):
                    return result
                heartbeats += line.startswith(b":")
                assert heartbeats < PATIENCE / 15, "nothing changes any more"
        raise AssertionError("the event stream ended")

    def outcome(self, number):
        def settled():
            feedback = self.api(f"submissions/{number}/feedback")
            return feedback["status"] != "pending" and feedback
        return self.until(settled)

    def judged(self, source, name="main.py", **keys):
        return self.outcome(self.submit(source, name, **keys)["id"])

    def feed(self):
        text = self.get("/api/contests/test/event-feed?stream=false").text
        return [json.loads(line) for line in text.splitlines()]


class ContestServer:
    file, any_page = "contest.yaml", "/scoreboard"

    def __init__(self, workdir):
        self.workdir = workdir
        self.process = None
        self.url = ""
        workdir.write("double/problem.yaml", doubling())
        workdir.write("double/statement.md", "Print **twice** the number.\n")

    def configure(self, **keys):
        self.workdir.write(self.file, yaml.safe_dump({
            "id": "test", "title": "Test contest", "duration": "2h", "teams": ["ada", "bo"],
            "problems": [{"label": "A", "path": "double"}], **keys}))

    def serve(self, *flags):
        """A restart takes the port that it had."""
        listen = urlsplit(self.url).netloc or "127.0.0.1:0"
        with open(self.workdir.folder / "server.log", "a") as log:
            self.process = self.workdir.start("serve", self.file, "--data", "data", "--json",
                                              "--listen", listen, *flags, stderr=log)
        watchdog = threading.Timer(PATIENCE, self.process.kill)
        watchdog.start()
        line = self.process.stdout.readline()
        watchdog.cancel()
        assert line, self.log()
        self.url = json.loads(line)["url"]

    def begin(self, *flags, started=True, **keys):
        """Gives the clients of the jury, ada and bo."""
        self.configure(**keys)
        self.serve(*flags)
        clients = [Client(self, user) for user in ("jury", "ada", "bo")]
        if started:
            clients[0].post("/jury/start")
        return clients

    def passwords(self):
        with open(self.workdir.folder / "data/credentials.csv") as lines:
            return {row["user"]: row["password"] for row in csv.DictReader(lines)}

    def log(self):
        return (self.workdir.folder / "server.log").read_text()

    def kill(self):
        if self.process:
            self.process.kill()
            self.process.wait()
            self.process.stdout.close()
