"""What people do on a contest's pages."""

import contextlib

from selenium.common.exceptions import TimeoutException
from selenium.webdriver.support.expected_conditions import alert_is_present
from selenium.webdriver.support.ui import Select

from browser import LAPTOP, PHONE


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
