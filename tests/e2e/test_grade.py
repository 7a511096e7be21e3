"""`nonet grade`: who is graded, what they score, and what is written."""

import csv
import json
import os
from xml.etree import ElementTree

import pytest

from harness import ECHO_C, echo_cases

ECHO_PY = "print(input())\n"
WRONG_ON_TWO = "n = int(input())\nprint(0 if n == 2 else n)\n"


def verdicts(results):
    return {name: (result["verdict"], result["score"]) for name, result in results.items()}


def csv_rows(workdir):
    with open(workdir.folder / "results/grades.csv", newline="", encoding="utf-8") as file:
        return {row["id"]: row for row in csv.DictReader(file)}


def test_every_report_tells_the_same_grades(workdir):
    files = {"ada.c": ECHO_C, "bo.py": WRONG_ON_TWO, "cy.c": "int main(", "di.pdf": "%PDF-1.4"}
    for name, contents in files.items():
        workdir.write(f"class/{name}", contents)
    done = workdir.nonet("grade", workdir.problem(), "class", "--junit", "ci/report.xml")

    assert verdicts(workdir.results()) == {
        "ada": ("AC", 100), "bo": ("WA", 0), "cy": ("CE", 0), "di": ("HELD", None)}
    assert [line.split()[:5] for line in done.stdout.splitlines()[1:3]] == [
        ["ada", "c", "AC", "100", "2/2"], ["bo", "python", "WA", "0", "1/2"]]
    assert "4 submissions: 1 AC, 1 WA, 1 CE, 1 HELD. Mean score 33.3 of 100." in done.stdout
    assert {name: row["score"] for name, row in csv_rows(workdir).items()} == {
        "ada": "100", "bo": "0", "cy": "0", "di": ""}
    suites = ElementTree.parse(workdir.folder / "ci/report.xml").getroot()
    assert [(suite.get("name"), suite.get("failures"), suite.get("errors")) for suite in suites] \
        == [("ada", "0", "0"), ("bo", "1", "0"), ("cy", "1", "0"), ("di", "0", "1")]


def test_json_on_standard_output_is_results_json(workdir):
    done = workdir.nonet("grade", workdir.problem(), workdir.write("ada.py", ECHO_PY), "--json",
                         "--out=o")
    assert done.stdout == (workdir.folder / "o/results.json").read_text()
    sheet = json.loads(done.stdout)
    assert (sheet["format"], sheet["problem"]) == (1, "problem")


def test_groups_score_whole_or_by_case_and_only_with_what_they_require(workdir):
    one, two, three, four = echo_cases(4)
    problem = workdir.problem(groups=[
        {"name": "gate", "cases": [two]},
        {"name": "whole", "points": 10, "cases": [one, two]},
        {"name": "shared", "points": 40, "scoring": "per-case", "cases": [one, two, three, four]},
        {"name": "gated", "points": 20, "requires": ["gate"], "cases": [three]},
        {"name": "free", "points": 30, "cases": [four]}])
    result = workdir.grade(problem, {"bo.py": WRONG_ON_TWO})["bo"]
    assert [group["score"] for group in result["groups"]] == [0, 0, 30, 0, 30]
    assert (result["score"], result["groups"][3]["blocked_by"]) == (60, ["gate"])

    chosen = workdir.grade(problem, {}, "--groups", "gated")["bo"]
    assert [group["name"] for group in chosen["groups"]] == ["gate", "gated"]
    assert chosen["max_score"] == 20

    hasty = workdir.grade(problem, {}, "--fail-fast")["bo"]
    assert (hasty["score"], hasty["cases_run"]) == (60, result["cases_run"] - 1)


def test_nobody_is_lost(workdir):
    (workdir.folder / "class/empty folder").mkdir(parents=True)
    os.mkfifo(workdir.folder / "class/pipe.c")
    (workdir.folder / "class/link.py").symlink_to("same.py")
    java = "public class A { public static void main(String[] words) {} }"
    results = workdir.grade(workdir.problem(), {
        "same.c": ECHO_C, "same.py": WRONG_ON_TWO, "same/main.py": ECHO_PY,
        "essay.pdf": "%PDF-1.4\n", "word.c": b"PK\3\4\0\0", "blank.c": "", "no extension": ECHO_C,
        "two languages/a.c": ECHO_C, "two languages/b.py": ECHO_PY,
        "two mains/a.c": ECHO_C, "two mains/b.c": ECHO_C,
        "two scripts/a.py": ECHO_PY, "two scripts/b.py": ECHO_PY,
        "two versions/old/A.java": java, "two versions/new/A.java": java,
        "huge/main.c": ECHO_C + " " * (5 << 20), "huge/helper.c": "int helper;",
        ".DS_Store": b"\0", "same.c~": ECHO_C})

    reasons = {
        "empty folder": "it is empty", "essay": "only essay.pdf", "word": "is damaged",
        "no extension": "no source file", "two languages": "several languages",
        "two mains": "more than one main", "two scripts": "a.py and b.py", "huge": "over 4 MiB",
        "two versions": "new/A.java and old/A.java", "link": "is a link", "pipe": "pipe.c"}
    assert verdicts(results) == {
        "same.c": ("AC", 100), "same.py": ("WA", 0), "same": ("AC", 100), "blank": ("CE", 0),
        **{name: ("HELD", None) for name in reasons}}
    for name, reason in reasons.items():
        assert reason in results[name]["message"]
    sheet = json.loads((workdir.folder / "results/results.json").read_text())
    assert sheet["ignored"] == [".DS_Store", "same.c~"]


def test_the_problem_and_the_reports_are_not_taken_for_students(workdir):
    workdir.problem()
    workdir.write("ada.py", ECHO_PY)
    workdir.write("results/grades.csv", "")
    workdir.write("report.xml", "")
    workdir.nonet("grade", "problem", ".", "--junit", "report.xml", "--no-cache")
    assert set(workdir.results()) == {"ada", "tmp"}


@pytest.mark.parametrize("extension, source", [(".c", ECHO_C), (".py", ECHO_PY)])
def test_any_file_name_works(workdir, extension, source):
    names = ["two words", "o'neil \"jr\"", "Zoë", "-o", "@list", "$(true);", "{out}", "a,b", "=1+1"]
    files = {name + extension: source for name in names}
    files[os.fsdecode(b"caf\xe9") + extension] = source
    files["red\x1b[31m" + extension] = source
    files["-folder/-inner/main" + extension] = source
    results = workdir.grade(workdir.problem(), files)
    assert verdicts(results) == {
        name: ("AC", 100) for name in names + ["café", "red\\x1b[31m", "-folder"]}
    assert {"a,b", "o'neil \"jr\"", "'=1+1"} <= set(csv_rows(workdir))


def test_hostile_output_breaks_no_report(workdir):
    workdir.write("class/ada.py", r"""import sys
for stream in sys.stdout, sys.stderr:
    stream.buffer.write(b'\x1b[2J\xff\x00\r]]><a b="&">\xef\xbf\xbe\n')
""")
    workdir.write("class/bo.c", b"#error \x1b[2J \xff <&>\n")
    workdir.nonet("grade", workdir.problem(), "class", "--junit", "report.xml")
    assert verdicts(workdir.results()) == {"ada": ("WA", 0), "bo": ("CE", 0)}
    assert workdir.results()["ada"]["visible_failure"]["output"].startswith("\x1b[2J\ufffd\0\r]]>")
    assert set(csv_rows(workdir)) == {"ada", "bo"}
    shown = r'\x1b[2J\xff\x00\r]]><a b="&">'
    assert shown in ElementTree.parse(workdir.folder / "report.xml").findtext("*/system-out")
    assert shown in workdir.nonet("run", "problem", "class/ada.py", status=1).stdout
    assert "\x1b" not in workdir.nonet("run", "problem", "class/bo.c", status=1).stdout


def test_nothing_of_a_hidden_case_is_in_any_report(workdir):
    secret = {"name": "secret", "input": "marmalade\n", "expected": "quince"}
    problem = workdir.problem(groups=[{"name": "hidden", "cases": [secret]}])
    workdir.write("class/prints.py", ECHO_PY)
    workdir.write("class/raises.py", "int(input())\n")
    done = workdir.nonet("grade", problem, "class", "--junit", "results/report.xml")
    assert verdicts(workdir.results()) == {"prints": ("WA", 0), "raises": ("RTE", 0)}
    reports = [done.stdout, done.stderr]
    reports += [path.read_text("latin-1") for path in (workdir.folder / "results").rglob("*.*")]
    for name in "prints", "raises":
        for flags in [], ["--json"]:
            reports.append(
                workdir.nonet("run", problem, f"class/{name}.py", *flags, status=1).stdout)
    assert not [text for text in reports if "marmalade" in text or "quince" in text]


def test_results_of_a_newer_format_are_not_overwritten(workdir):
    newer = workdir.write("results/results.json", '{"format": 2}')
    done = workdir.nonet("grade", workdir.problem(), workdir.write("ada.py", ECHO_PY), status=2)
    assert "upgrade Nonet" in done.stderr
    assert newer.read_text() == '{"format": 2}'
