"""A whole assignment in Chromium, as two students and two markers."""

from selenium.webdriver import ActionChains, Keys

from browser import LAPTOP, PHONE
from contest_server import RIGHT, WRONG
from term_server import MARK, STAFF, Member, week

LONG = '# By Ada Sample\nimport sys\n\n\ndef f(a):\n    return "<b>" and 2 * a\n\n\n' + WRONG


def look(browser, name):
    for size, device in (PHONE, "phone"), (LAPTOP, "laptop"):
        browser.resize(size)
        assert not browser.scrolls_sideways(), name
        browser.picture(f"term-{name}-{device}")


def shows(browser, text, selector="body"):
    browser.until(lambda: text in browser.text(selector))


def press(browser, *keys):
    ActionChains(browser).send_keys(*keys).perform()


def log_in(browser, term, user):
    browser.get(term.url + "/login")
    browser.one("#user").send_keys(user)
    browser.one("#password").send_keys(term.passwords()[user], Keys.ENTER)
    shows(browser, "Assignments", "h1")


def test_a_whole_assignment(term, browser, workdir):
    term.begin(late={"penalty": "10%", "per": "day", "free_days": 3},
               assignments=[week(1), week(2, -3, title="An earlier one")])
    log_in(browser, term, "ada")
    look(browser, "home")
    browser.one("[href$=week1]").click()
    browser.one("#code").send_keys("print(2)")
    browser.refresh()
    assert browser.one("#code").get_property("value") == "print(2)"
    look(browser, "assignment")
    browser.one("#hand-in button").click()
    shows(browser, "passes 0 of 1")
    look(browser, "receipt")
    browser.get(term.url + "/assignments/week1")
    assert browser.one("#code").get_property("value") == ""
    browser.one("#files").send_keys(str(workdir.write("ada.py", LONG)))
    browser.one("#hand-in button").click()
    shows(browser, "passes 1 of 1")
    log_in(browser, term, "bo")
    browser.get(term.url + "/assignments/week1")
    browser.one("#files").send_keys(str(workdir.write("main.py", WRONG)))
    browser.one("#hand-in button").click()
    shows(browser, "passes 1 of 1")

    log_in(browser, term, "kim")
    look(browser, "staff")
    browser.get(term.url + MARK)
    press(browser, "n")
    shows(browser, "Ada Sample", "h1")
    assert browser.text("[data-line='6'] .string") == '"<b>"'
    browser.one("[data-line='5']").click()
    press(browser, "Give <f> a name.", Keys.TAB, "2")
    look(browser, "comment")
    browser.switch_to.active_element.send_keys(Keys.CONTROL, Keys.ENTER)
    shows(browser, "Give <f> a name.", "[data-line='5'] + .note")
    press(browser, "m", "20", Keys.ENTER)
    shows(browser, "20 less 2 for comments is 18")
    assert "1 of 2 marked" in browser.text("#progress")
    look(browser, "marked")
    press(browser, "n")
    shows(browser, "Bo <b>Sample", "h1")
    browser.one("[data-line='1']").click()
    browser.one("#saved button").click()
    shows(browser, "Give <f> a name.", "[data-line='1'] + .note")
    assert browser.errors() == []

    # The second marker gets there first.
    Member(term, "staff").mark("bo", 9)
    press(browser, "m", "14", Keys.ENTER)
    shows(browser, "staff gave 9", "[role=alert]")
    browser.until(lambda: browser.text("#status") == "Not saved")
    assert term.shown("bo")["marks"][0]["points"] == 7
    look(browser, "conflict")
    press(browser, "m", Keys.ENTER)
    shows(browser, "is 12, by kim")
    assert all("409" in error for error in browser.errors())

    log_in(browser, term, "staff")
    browser.get(term.url + MARK + "/bugs")
    browser.one("textarea").send_keys("Try a large number.", Keys.CONTROL, Keys.ENTER)
    shows(browser, "They all have this comment: Try a large number.")
    look(browser, "bugs")
    browser.get(term.url + MARK)
    browser.one("#saved-1 [name=deduction]").send_keys(Keys.BACKSPACE, "5", Keys.ENTER)
    browser.until(lambda: browser.text("#status") == "Saved")
    look(browser, "marking")
    browser.one("[value=hidden]").click()
    shows(browser, "Show names")
    for link in [one.get_attribute("href") for one in browser.all("#students a")]:
        browser.get(link)
        assert not any(name in browser.page_source for name in ("Ada", "ada.py", "Sample"))
    browser.get(term.url + STAFF)
    browser.one("[value=yes]").click()
    browser.switch_to.alert.accept()
    shows(browser, "Released")

    log_in(browser, term, "ada")
    assert "45 of 120" in browser.text()
    browser.one("[href$=week1]").click()
    for part in "ada.py:5 (Style, -5)", "def f(a):", "Try a large number.":
        shows(browser, part)
    look(browser, "released")
    browser.one("#text").send_keys("My f is fine.")
    browser.one("#regrade button").click()
    shows(browser, "not answered yet")
    Member(term, "cy").graded(RIGHT, "week2")
    log_in(browser, term, "kim")
    browser.get(term.url + STAFF)
    look(browser, "staff-assignment")
    browser.one("#requests textarea").send_keys("Agreed.", Keys.TAB, "5", Keys.ENTER)
    shows(browser, "kim: Agreed.")
    for name, path in [("student", STAFF + "/students/ada"), ("roster", "/staff/students"),
                       ("grades", "/staff/grades")]:
        browser.get(term.url + path)
        look(browser, name)
    assert [row.text.split()[-4:] for row in browser.all("tbody tr")] == [
        ["–", "50", "50", "0"], ["–", "39", "39", "0"], ["100*", "–", "100", "1"]]
    assert browser.errors() == []
