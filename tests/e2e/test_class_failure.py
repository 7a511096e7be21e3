"""When nearly a whole class fails in the same way, the staff hear of it before the students do."""

import json

import pytest

from harness import echo_cases

ECHO = "print(input())\n"
WRONG_CASE = [*echo_cases(3), {"name": "typo", "input": "4\n", "expected": "5"}]


def grade(workdir, cases, sources):
    ids = [f"{1001 + number}" for number in range(len(sources))]
    for id, source in zip(ids, sources):
        workdir.write(f"class/{id}.py", source)
    workdir.write("sheet.csv", "OrgDefinedId,Week 1 Points Grade <Numeric MaxPoints:100>,"
                  "End-of-Line Indicator\n" + "".join(f"#{id},,#\n" for id in ids))
    return workdir.nonet("grade", workdir.problem(cases), "class").stderr


def gradebook(workdir, *flags, status=0):
    return workdir.nonet("gradebook", "results", "--lms", "brightspace", "--sheet", "sheet.csv",
                         "--out", "upload.csv", *flags, status=status)


@pytest.mark.parametrize("cases, sources, words", [
    (WRONG_CASE, [ECHO] * 5 + ["n = input()\nprint(n if n != '1' else 0)\n"],
     '6 of 6 submissions: they fail the case "all/typo"'),
    (echo_cases(2), ["print(\n"] * 5 + [ECHO], "5 of 6 submissions: they do not compile"),
])
def test_grade_warns_and_gradebook_asks_for_confirmation(workdir, cases, sources, words):
    warning = " ".join(grade(workdir, cases, sources).split())
    assert "DO NOT RETURN THESE GRADES YET" in warning and words in warning
    items = json.loads(workdir.nonet("review", "results", "--json").stdout)["items"]
    assert items[0]["kind"] == "class-failure"

    refusal = " ".join(gradebook(workdir, status=2).stderr.split())
    assert words in refusal and "--yes" in refusal
    assert not (workdir.folder / "upload.csv").exists()
    gradebook(workdir, "--yes")
    assert "#1001,0,#" in (workdir.folder / "upload.csv").read_text()


@pytest.mark.parametrize("sources", [
    ["print(0)\n"] * 4,
    ["print(0)\n"] * 5 + [ECHO] * 2,
    [f"n = int(input())\nprint(n + (n == {1 + number % 3}))\n" for number in range(6)],
], ids=["a-few-students", "some-pass", "different-cases"])
def test_ordinary_failures_need_no_confirmation(workdir, sources):
    assert "DO NOT RETURN" not in grade(workdir, echo_cases(3), sources)
    gradebook(workdir)
