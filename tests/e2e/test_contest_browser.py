"""A whole contest in Chromium, as two teams and the jury."""

import contextlib
import random
import sqlite3
from datetime import datetime, timedelta, timezone

from selenium.common.exceptions import TimeoutException
from selenium.webdriver.support.expected_conditions import alert_is_present
from selenium.webdriver.support.ui import Select

from contest_server import BROKEN, RIGHT, SECRET_INPUT, WRONG, Client
from browser import LAPTOP, PHONE, PROJECTOR, open_browser


def press(browser, selector, confirm=False):
    """Presses a button or a link, and waits for the next page."""
    browser.execute_script("window.isOld = true")
    browser.execute_script(
        "const it = document.querySelector(arguments[0]); setTimeout(() => it.click())", selector)
    if confirm:
        browser.until(lambda: alert_is_present()(browser)).accept()
    browser.until(lambda: browser.execute_script(
        "return !window.isOld && document.readyState === 'complete'"))


def log_in(browser, contest, user):
    browser.get(contest.url)
    browser.one("#user").send_keys(user)
    browser.one("#password").send_keys(contest.passwords()[user])
    press(browser, "main button")


def shows(browser, selector, text):
    def shown():
        return " ".join(browser.text(selector).split())

    with contextlib.suppress(TimeoutException):
        browser.until(lambda: text in shown())
    assert text in shown(), browser.text()


def paste(browser, code, language="python"):
    Select(browser.one("#language")).select_by_value(language)
    browser.one("#code").send_keys(code)
    press(browser, "#submit button")


def look(browser, name):
    for size, label in ((PHONE, "phone"), (LAPTOP, "laptop")):
        browser.resize(size)
        browser.picture(f"contest-{name}-{label}")
        assert not browser.scrolls_sideways(), name


def test_a_whole_contest(contest, browser):
    contest.configure(freeze="2h", teams=["ada", {"user": "bo", "name": "Bo & <Co>"}])
    contest.serve()
    jury = browser
    with open_browser() as ada, open_browser() as bo:
        for page, user in ((ada, "ada"), (bo, "bo"), (jury, "jury")):
            log_in(page, contest, user)
        shows(ada, "main", "when the contest starts")
        press(jury, "[action='/jury/start'] button", confirm=True)

        shows(ada, "#problems", "Twice <over>")
        press(ada, "#problems a")
        shows(ada, ".statement", "Print twice the number.")
        first = ada.text("#clock time")
        ada.until(lambda: ada.text("#clock time") < first)
        look(ada, "problem")
        paste(ada, BROKEN, "c")
        shows(ada, "#outcome", "undeclared")
        press(ada, "main [href='/problems/A']")
        paste(ada, WRONG)
        shows(ada, "#verdict", "WA wrong answer")

        press(ada, "[href='/clarifications']")
        ada.one("#text").send_keys("How large can it be?")
        press(ada, "#ask button")
        shows(jury, "#menu", "Clarifications 1")
        press(jury, "[href='/clarifications']")
        jury.one("#items textarea").send_keys("Seven digits.")
        look(jury, "clarifications")
        press(jury, "#items [value=all]")
        shows(ada, "#items", "Seven digits.")
        shows(bo, "#menu", "Clarifications 1")

        press(ada, "[href='/scoreboard']")
        Select(bo.one("#problem")).select_by_value("A")
        bo.one("#files").send_keys(str(contest.workdir.write("twice.py", RIGHT)))
        press(bo, "#submit button")
        shows(bo, "#verdict", "AC accepted")
        press(bo, "#menu [href='/']")
        look(bo, "home")
        shows(ada, "#team-bo", "Bo & <Co> 0 0 pending ? 1 try")

        jury.get(contest.url + "/submissions/2")
        shows(jury, "main", SECRET_INPUT)
        look(jury, "submission")
        press(jury, "[action$='/rejudge'] button")
        shows(jury, "main", "1 of 1 judged again")
        look(jury, "rejudge")
        press(jury, "[action$='/apply'] button")
        press(jury, "[action='/jury/extend'] button")
        ada.until(lambda: ada.text("#clock time") > "2:00:00")
        look(jury, "jury")
        for act in ("end", "thaw", "finalise", "release"):
            press(jury, f"[action='/jury/{act}'] button", confirm=True)
        shows(ada, "#team-bo", "1 Bo & <Co> 1")
        shows(ada, "#clock", "Final results")
        ada.get(contest.url + "/submissions/2")
        shows(ada, "main", SECRET_INPUT)
        assert ada.errors() == bo.errors() == []

    for page in ("teams", "slips", "submissions"):
        jury.get(f"{contest.url}/jury/{page}")
        look(jury, page)
    assert "1,bo,Bo & <Co>,,1," in (contest.workdir.folder / "data/standings.csv").read_text()
    press(jury, "[action='/logout'] button")
    look(jury, "login")
    assert jury.errors() == []


def fill_with_teams(contest):
    """Made-up teams four hours into a contest, written straight into its store."""
    names = ["Null Pointers", "Off by One", "The Greedy Algorithms", "Heap of Trouble", "Σ Squad",
             "Segfault Society", "Big Oh No", "Two Hard Things", "Dangling Elses", "Bit Flippers",
             "A team whose name goes on and on, well past all good sense", "Tail Callers",
             "Race Conditions", "Lazy Evaluators", "Stack Smashers", "Memo Randoms"]
    start = datetime.now(timezone.utc) - timedelta(hours=4, minutes=22)
    contest.configure(title="Example College Open", start=start.isoformat(timespec="seconds"),
                      duration="5h", freeze="1h", problems=["double"] * 9,
                      teams=[{"user": f"t{n}", "name": name, "affiliation": "Example College"}
                             for n, name in enumerate(names)])
    contest.serve()
    contest.kill()
    dice = random.Random(4)
    with contextlib.closing(sqlite3.connect(contest.workdir.folder /
                                            "data/contest.db")) as store, store:
        for number in range(1, 171):
            time = int(start.timestamp() * 1000) + number * 92_000
            problem = int(dice.triangular(0, 9, number / 25))
            team = int(dice.triangular(0, 16, 2))
            store.execute("INSERT INTO submissions VALUES (?, ?, ?, 'c', '', ?, NULL, 0)",
                          (number, f"t{team}", "ABCDEFGHI"[problem], time))
            store.execute(
                "INSERT INTO judgements VALUES (?, 1, 'current', ?, '{}', ?, ?, 0, 1, 1, '{}', 0)",
                (number, "AC" if dice.random() < 0.8 - problem / 15 else "WA", time, time))
    contest.serve()


def test_a_full_scoreboard_fits_a_phone_and_a_projector_and_exports_whole(contest, browser):
    fill_with_teams(contest)
    browser.get(contest.url + "/scoreboard")
    look(browser, "scoreboard")
    browser.get(contest.url + "/scoreboard?projector")
    browser.resize(PROJECTOR)
    browser.picture("contest-projector")
    assert not browser.scrolls_sideways()
    assert browser.all("tbody tr")[9].rect["y"] < PROJECTOR[1] - 60
    assert browser.all(".board .first") and browser.all(".board .pending")

    export = contest.workdir.write("out.html",
                                   Client(contest, "jury").get("/jury/standings.html").body)
    browser.get(export.as_uri())
    look(browser, "export")
    assert len(browser.all(".chart path")) == 10 and len(browser.all("tbody tr")) == 16
    assert not browser.all(".board .pending, script")
    assert browser.errors() == []
