"""The class report groups, finds and explains truly, and keeps the reader's place. In Chromium."""

import json
import re

from selenium.webdriver.common.keys import Keys

from browser import PHONE
from downloads import Student, canvas, zipped
from harness import echo_cases
from report_class import ADA, BO, CY, DEE, ECHO, HALF, POLICY, WRONG, grade_week, gradebook_command

WHY = "--reason", "a test"

# Its sentence holds a count, which differs from student to student.
EXPLAINER = """import json, sys
cases = json.load(sys.stdin)["cases"]
wrong = sum(case["verdict"] != "AC" for case in cases)
findings = [{"code": "loses-number", "message": f"Your program loses {wrong} numbers. Keep them."}]
print(json.dumps({"format": 1, "findings": findings}))
"""


def grade_trees(workdir):
    """By score: alder and spruce 100, cedar and oak 50, elm 25, and the others 0."""
    workdir.write("problem/explain.py", EXPLAINER)
    problem = workdir.problem(explainer=["python3", "explain.py"], groups=[
        {"name": "all", "points": 100, "scoring": "per-case", "cases": echo_cases(4)}])
    workdir.grade(problem, {
        "alder.py": ECHO, "cedar.py": HALF, "elm.py": "print(1)\n", "oak.py": HALF,
        "birch.c": "int main(void) { return 0 }\n", "fir.py": "print 'a'\n", "spruce.py": ECHO,
        "walnut.py": WRONG, "Đelmar.py": "print(input(), 'is the number')\n"})


def students(browser):
    return browser.execute_script(
        "return [...document.querySelectorAll('.students tbody th')].map(th => th.innerText)")


def search(browser, words):
    browser.one("#search").send_keys(Keys.CONTROL, "a", Keys.NULL, words)
    return students(browser)


def open_page(browser, workdir, name="report/index.html"):
    browser.get((workdir.folder / "results" / name).as_uri())
    return browser.text("main")


def follow(browser, selector):
    """Clicks a link, and returns the heading of the page that it leads to."""
    before = browser.text("h1")
    browser.one(selector).click()
    browser.until(lambda: browser.text("h1") != before
                  and browser.execute_script("return document.readyState") == "complete")
    return browser.text("h1")


def test_one_bug_is_one_group_and_a_search_finds_what_was_meant(workdir, browser):
    grade_trees(workdir)
    open_page(browser, workdir)
    bugs = [item.text for item in browser.all(".bugs li")]
    assert re.fullmatch(r"4 students\s+For example: The program loses 2 numbers. loses-number",
                        bugs[0])
    assert [sum(code in bug for bug in bugs) for code in ("loses-number", "compile-hint")] == [1, 2]
    for words, found in {
            "CE": "birch fir", "ce": "birch fir", "ced": "cedar", "oak WA": "oak",
            "compile-hint": "birch fir", "compile": "birch fir", "c": "birch", "TLE": "",
            "loses-number oak": "oak", "elm": "elm", "delmar": "Đelmar", "nut": "walnut",
            "WA": "cedar elm oak walnut Đelmar", "(": ""}.items():
        assert search(browser, words) == found.split(), words
    assert browser.errors() == []


def test_back_previous_and_next_keep_the_filter_the_search_and_the_order(workdir, browser):
    grade_trees(workdir)
    open_page(browser, workdir)
    browser.one(".bugs a").click()
    for _ in range(2):
        browser.all(".students thead button")[3].click()
    browser.one("#search").send_keys("python")
    order = ["cedar", "oak", "elm", "walnut"]

    def assert_same_table():
        assert students(browser) == order
        assert browser.one("#search").get_property("value") == "python"
        assert browser.text("[aria-sort=descending]") == "Score"
        assert browser.text("#any-bug") == "Only loses-number: clear"

    assert_same_table()
    browser.one("#review summary").click()
    was_open = browser.one("#review details").get_property("open")
    scrolled = browser.execute_script("scrollTo(0, document.body.scrollHeight); return scrollY")
    assert follow(browser, ".students a") == "cedar"
    browser.back()
    assert_same_table()
    browser.until(lambda: browser.execute_script("return scrollY") == scrolled, 10)
    assert browser.one("#review details").get_property("open") == was_open
    browser.refresh()
    assert_same_table()

    follow(browser, ".students a")
    assert not browser.all("[rel=prev]")
    assert [follow(browser, "[rel=next]") for _ in order[1:]] == order[1:]
    assert not browser.all("[rel=next]")
    assert follow(browser, "[rel=prev]") == "elm"
    assert browser.text("#place") == "3 of 4: loses-number, “python”"

    # The new order holds on the other students' pages too, which were not written again.
    workdir.nonet("adjust", "results", "walnut", "40", *WHY)
    assert follow(browser, "[rel=prev]") == "oak"
    assert follow(browser, "[rel=next]") == "walnut"
    order = ["cedar", "oak", "walnut", "elm"]
    browser.resize(PHONE)
    browser.picture("report-place-phone")
    assert not browser.scrolls_sideways()
    follow(browser, ".brand")
    assert_same_table()
    assert browser.text(".last-read th") == "walnut" and browser.shows_all_of(".last-read")
    assert browser.errors() == []


def test_next_goes_on_from_a_student_whom_a_decision_took_out_of_the_list(workdir, browser):
    files = {f"s{number:03}.pdf": "%PDF" for number in range(205)}
    workdir.grade(workdir.problem(), {**files, "s203b.py": ECHO})
    open_page(browser, workdir)
    browser.one("#review summary").click()
    browser.one("#review [data-filter]").click()
    assert browser.text("#shown") == "205 of 206"
    browser.back()
    browser.until(lambda: browser.text("#shown") == "206 of 206")
    browser.forward()
    browser.one("#show-all").click()
    follow(browser, ".students a[href*=s203]")
    workdir.nonet("adjust", "results", "s203", "50", "--set", *WHY)
    browser.refresh()
    assert browser.text("#place") == "Not among the 204 shown: held"
    assert follow(browser, "[rel=next]") == "s204"
    assert follow(browser, "[rel=prev]") == "s202"
    follow(browser, ".brand")
    assert browser.text(".last-read th") == "s202" and browser.shows_all_of(".last-read")


def test_perhaps_late_outlives_an_adjustment_and_names_no_classmate_on_a_page(workdir, browser):
    late = [Student(first, "Sample", number, {"a.py": ECHO}, late=True)
            for number, first in enumerate(["Ada", "Bo", "Cy"], 1)]
    workdir.nonet("grade", workdir.problem(), workdir.write("week.zip", zipped(canvas(late))),
                  "--course", workdir.write("course.yaml", POLICY))
    workdir.nonet("adjust", "results", "40001", "-5", "--reason", "no comments")
    workdir.nonet("adjust", "results", "40003", "70", "--set", *WHY)
    [item] = json.loads(workdir.nonet("review", "results", "--json").stdout)["items"]
    assert (item["kind"], item["ids"]) == ("lateness", ["40001", "40002"])
    assert "Perhaps late (2)" in open_page(browser, workdir)
    page = open_page(browser, workdir, "report/students/40001.html")
    assert "Perhaps late" in page and "40002" not in page
    assert "Perhaps late" not in open_page(browser, workdir, "report/students/40003.html")


def test_extensions_times_and_deductions_are_told_to_staff_and_student(workdir, browser):
    folder = grade_week(workdir)
    workdir.nonet("extend", "results", BO.user, "--until", "2026-10-06 23:59", "--reason", "ill")
    workdir.nonet("extend", "results", DEE.name, "--until", "2026-10-09 12:00")
    workdir.nonet("adjust", "results", BO.user, "-45", *WHY)
    index = open_page(browser, workdir)
    assert re.search(rf"Extensions: {BO.user} .* until 2026-10-06 23:59.*, "
                     rf"{DEE.user} .* until 2026-10-09 12:00", index)
    assert search(browser, "extended") == [f"{BO.user} ({BO.name})"]
    sheet = json.loads((folder / "results.json").read_text())
    assert sheet["missing"][0]["extended_until"].startswith("2026-10-09T16:00:00")
    assert workdir.results()[BO.user]["due"].startswith("2026-10-07T03:59:00")

    def told(student):
        yield workdir.nonet("show", "results", student.user).stdout
        yield open_page(browser, workdir, f"report/students/{student.user}.html")
        yield open_page(browser, workdir, f"feedback/{student.user}.html")
        yield (folder / f"feedback/{student.user}.txt").read_text()

    for text in (" ".join(text.split()) for text in told(BO)):
        assert re.search(r"Handed in 2026-10-07 05:41.* late \(due 2026-10-06 23:59.*\)\. "
                         r"The deadline was extended from 2026-10-05 23:59.* to 2026-10-06", text)
        assert "Adjusted by staff (-45, but a grade stops at 0)" in text and "-40" in text
    for text in (" ".join(text.split()) for text in told(CY)):
        assert re.search(r"Handed in 2026-10-07 05:41.* late \(due 2026-10-05 23:59", text)
        assert "(-20, but a grade stops at 0)" in text and "+0" not in text
    assert "ill)" not in open_page(browser, workdir, f"feedback/{BO.user}.html")
    assert "Handed in" not in open_page(browser, workdir, f"feedback/{ADA.user}.html")
    workdir.nonet(*gradebook_command(workdir))
    assert re.search(rf"{CY.user}.*Handed in 2026-10-07 05:41.*due 2026-10-05 23:59",
                     (workdir.folder / "upload.csv").read_text())

    workdir.nonet("undo", "results", "1")
    assert not any("deadline was extended" in text for text in told(BO))
    assert f"Extensions: {DEE.user}" in open_page(browser, workdir)
