"""The class report and the feedback pages, in Chromium."""

import re

from selenium.webdriver.common.keys import Keys

from browser import PHONE
from harness import ROOT, echo_cases


def students(browser):
    return browser.execute_script(
        "return [...document.querySelectorAll('.students tbody th')].map(th => th.innerText)")


def test_a_class_is_read_by_bug_then_by_student_on_a_laptop_and_a_phone(workdir, browser):
    for name in "alder", "cedar", "cherry":
        workdir.write(f"class/{name}.c", (ROOT / f"examples/class/{name}.c").read_text())
    workdir.write("class/Zoë.c", (ROOT / "examples/class/cherry.c").read_text() + "// mine\n")
    workdir.write("class/rowan.pdf", "%PDF-1.4")
    workdir.nonet("grade", "sudoku-checker", "class", "--groups", "samples,boxes,duplicates")
    report = workdir.folder / "results/report"
    browser.get((report / "index.html").as_uri())
    browser.picture("report")
    assert re.match(r"2 students\s+The program .* boxes-unchecked", browser.text(".bugs li"))
    assert sum(int(bar.text) for bar in browser.all(".plot")) == 4
    assert re.search(r"boxes\s+50%\s+2 of 4", browser.text(".rates"))
    assert "nonet pick" in browser.text("#review")

    score = browser.all(".students thead button")[3]
    score.send_keys(Keys.ENTER)
    assert students(browser)[0] == "rowan"
    score.send_keys(Keys.ENTER)
    assert students(browser)[:2] == ["alder", "cedar"]
    browser.one("#search").send_keys("zoe")
    assert students(browser) == ["Zoë"]
    browser.one(".bugs a").send_keys(Keys.ENTER)
    assert sorted(students(browser)) == ["Zoë", "cherry"]

    browser.resize(PHONE)
    browser.picture("report-phone")
    assert not browser.scrolls_sideways()
    browser.one(".students a[href*=Zo]").click()
    browser.until(lambda: browser.text("h1") == "Zoë")
    browser.picture("report-student-phone")
    assert "// mine" in browser.text(".source") and "cherry" in browser.text("main")
    assert browser.one(".example img").get_property("naturalWidth") > 0
    assert not browser.scrolls_sideways()

    browser.one("a[href*=feedback]").click()
    browser.until(lambda: "Feedback for Zoë" in browser.text())
    assert "boxes-unchecked" in browser.text() and "cherry" not in browser.page_source
    assert not browser.scrolls_sideways()
    assert browser.errors() == []


def test_any_name_and_any_output_stay_text_in_a_long_table(workdir, browser):
    markup = "<img src=x onerror=alert(1)>"
    names = [markup, "#?%20&.", "x" * 240]
    files = {f"{name}.py": f"print('</pre>{markup}')\n" for name in names}
    files.update({f"s{number}.pdf": "%PDF" for number in range(210)})
    workdir.grade(workdir.problem(echo_cases(1), title=markup), files)
    index = (workdir.folder / "results/report/index.html").as_uri()
    browser.get(index)
    assert len(students(browser)) == 200
    browser.one("#show-all").click()
    assert len(students(browser)) == 213
    browser.resize(PHONE)
    browser.one("#search").send_keys("python")
    assert not browser.scrolls_sideways()
    links = {link.text: link.get_property("href") for link in browser.all(".students a")}
    assert set(links) == set(names) and browser.all("img") == []
    for name, link in links.items():
        browser.get(link)
        assert browser.text("h1") == name
        assert markup in browser.text(".source") and browser.all("img") == []
    assert browser.errors() == []
