"""A whole contest in Chromium, as two teams and the jury."""

import contextlib
import random
import shutil
import sqlite3
from datetime import datetime, timedelta, timezone

from selenium.webdriver.support.ui import Select

from contest_pages import log_in, look, paste, press, shows
from contest_server import BROKEN, RIGHT, SECRET_INPUT, WRONG, Client, doubling
from browser import PHONE, PROJECTOR, open_browser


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

    for page in ("teams", "teams/bo", "slips", "submissions", "log"):
        jury.get(f"{contest.url}/jury/{page}")
        look(jury, page.replace("/", "-"))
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


def test_a_full_scoreboard_fits_phone_and_projector_and_is_exported_and_revealed(contest, browser):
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

    log_in(browser, contest, "jury")
    press(browser, "[action='/jury/end'] button", confirm=True)
    press(browser, "[href='/jury/reveal']")
    browser.resize(PROJECTOR)
    assert browser.all("tbody tr")[-1] == browser.one(".current")
    browser.one("body").send_keys(" " * 12)
    browser.until(lambda: browser.current_url.endswith("step=12"))
    browser.until(lambda: browser.shows_all_of(".current"))
    browser.picture("contest-reveal")
    browser.one("body").send_keys(" " * 40)
    shows(browser, "footer", "These are the results.")
    revealed = browser.text("tbody")
    press(browser, "footer button")
    browser.get(contest.url + "/scoreboard?projector")
    assert browser.text("tbody") == revealed and not browser.all(".board .pending")


def test_typed_code_outlives_a_refusal_going_back_and_a_new_login(contest, browser):
    contest.workdir.write("only-c/problem.yaml", doubling(statement="../double/statement.md",
                                                          languages=["c"]))
    jury, *_ = contest.begin(scoring="ioi", problems=["double", "only-c"])
    log_in(browser, contest, "ada")
    Select(browser.one("#problem")).select_by_value("B")
    assert [one.text for one in browser.all("#language option:not([hidden])")][1:] == ["C"]
    press(browser, "#problems a")
    paste(browser, "n = 2", "")
    shows(browser, "main", "Choose the language")
    look(browser, "refused")
    browser.one("#code").clear()
    paste(browser, WRONG, "")
    shows(browser, "#verdict", "WA wrong answer 30 points")
    browser.resize(PHONE)
    assert browser.execute_script(
        "const it = document.querySelector('.groups').parentNode;"
        "return it.scrollWidth <= it.clientWidth")
    look(browser, "points")
    browser.back()
    shows(browser, "main", "Print twice the number.")

    browser.get(contest.url + "/submissions/1")
    press(browser, "#resubmit")
    assert browser.one("#code").get_property("value") == WRONG
    assert browser.one("#language").get_property("value") == "python"
    browser.get(contest.url + "/problems/A")
    browser.one("#code").send_keys(RIGHT)
    jury.post("/jury/teams/ada/password")
    shows(browser, "#clock", "Time left")
    press(browser, "#submit button")
    browser.until(lambda: browser.all("#password"))
    browser.one("#user").send_keys("ada")
    browser.one("#password").send_keys(contest.passwords()["ada"])
    press(browser, "main button")
    press(browser, "#submit button")
    shows(browser, "#verdict", "AC accepted")
    browser.get(contest.url + "/problems/A")
    assert browser.one("#code").get_property("value") == ""


def test_pages_stay_live_while_someone_types_and_keep_each_draft(contest, browser):
    jury, ada, bo = contest.begin()
    ada.post("/clarifications", text="First?")
    log_in(browser, contest, "jury")
    browser.get(contest.url + "/clarifications")
    first = "[action$='/1'] textarea"
    browser.one(first).send_keys("Half an ")
    bo.post("/clarifications", text="Second?")
    shows(browser, "#items", "Second?")
    browser.switch_to.active_element.send_keys("answer")
    browser.one("[action$='/2'] textarea").send_keys("Yes.")
    press(browser, "[action$='/2'] [value=all]")
    assert browser.one(first).get_property("value") == "Half an answer"

    jury.post("/jury/clarifications/1", text="A private one.", to="team")
    shows(browser, "#items", "A private one.")
    press(browser, "[action$='/1'] [value=all]")
    shows(browser, "main", "Your page was out of date")
    assert browser.one("#typed").get_property("value") == "Half an answer"
    assert "First?" not in bo.words("/clarifications")

    browser.get(contest.url + "/problems/A")
    contest.workdir.write("double/statement.md", "Print $2n$, with $n \\le 10^5$.")
    jury.post("/jury/problems/A/reload")
    browser.until(lambda: browser.all(".statement msup"))
    base, power = (part.rect for part in browser.all(".statement msup > *"))
    assert power["y"] < base["y"] and power["height"] < base["height"]
    assert [error for error in browser.errors() if "409" not in error] == []


def test_the_unread_count_works_again_after_a_rehearsal(contest, browser):
    for announcements in (2, 1):
        jury, *_ = contest.begin()
        for number in range(announcements):
            jury.post("/clarifications", text=f"News {number}")
        log_in(browser, contest, "ada")
        shows(browser, "#menu", f"Clarifications {announcements}")
        press(browser, "[href='/clarifications']")
        assert "Clarifications Scoreboard" in " ".join(browser.text("#menu").split())
        contest.kill()
        shutil.rmtree(contest.workdir.folder / "data")
