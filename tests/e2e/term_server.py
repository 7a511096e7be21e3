"""Runs the real `nonet serve` for a term, and speaks to it as students and markers do."""

import html
import json
import re
from datetime import datetime, timedelta, timezone

import yaml

from contest_server import Client, ContestServer, doubling, words_of
from harness import until

RUBRIC = [{"id": "style", "title": "Style", "points": 20}]
STAFF = "/staff/assignments/week1"
MARK = STAFF + "/mark"


def in_hours(hours):
    return f"{datetime.now(timezone.utc) + timedelta(hours=hours):%Y-%m-%d %H:%M}"


def week(number, hours=24, **keys):
    return {"id": f"week{number}", "problem": "double", "deadline": in_hours(hours), **keys}


class Member(Client):
    def hand_in(self, code, assignment="week1", status=303, name="main.py"):
        return self.post(f"/assignments/{assignment}/hand-ins", status, code=code, name=name)

    def settled(self, path):
        until(lambda: "data-waiting" not in self.get(path).text)
        return self.words(path)

    def graded(self, code, assignment="week1", name="main.py"):
        """Hands in, and gives the words of the receipt once it has its results."""
        return self.settled(self.hand_in(code, assignment, name=name).headers["Location"])

    def work_of(self, label, base=MARK):
        """The path of a student's marking page."""
        return html.unescape(re.search(rf'href="([^"]*)">{label}\b', self.get(base).text)[1])

    def send(self, page, action, status=303, **fields):
        """Sends one of a page's forms, and gives the words of the answer."""
        return words_of(self.post(action, status, **{**self.form(page, action), **fields}).text)

    def mark(self, label, points, **fields):
        page = self.work_of(label)
        self.send(page, page + "/marks", points=points, **fields)


class TermServer(ContestServer):
    file, any_page = "term.yaml", "/login"

    def __init__(self, workdir):
        super().__init__(workdir)
        workdir.write("double/problem.yaml", doubling(rubric=RUBRIC))
        workdir.write("roster.csv", "ID,Name\nada,Ada Sample\nbo,Bo <b>Sample\ncy,Cy Sample\n")

    def configure(self, **keys):
        self.workdir.write(self.file, yaml.safe_dump({
            "title": "Test term", "roster": "roster.csv", "zone": "UTC", "staff": ["kim"],
            "assignments": [week(1)], **keys}))

    def begin(self, *flags, **keys):
        """Gives the clients of the staff, ada and bo."""
        self.configure(**keys)
        self.serve(*flags)
        return [Member(self, user) for user in ("staff", "ada", "bo")]

    def restart(self, **keys):
        self.kill()
        self.configure(**keys)
        self.serve()

    def shown(self, student, folder="data/week1"):
        return json.loads(self.workdir.nonet("show", folder, student, "--json").stdout)
