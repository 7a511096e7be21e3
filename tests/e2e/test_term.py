"""A term's server, as students and staff use it."""

import http.client
import io
import json
import re
import threading
import zipfile
from concurrent.futures import ThreadPoolExecutor

import pytest

from contest_server import BROKEN, PATIENCE, RIGHT, SECRET_ANSWER, SECRET_INPUT, WRONG, Client
from contest_server import doubling, words_of
from downloads import rows_of
from harness import echo_cases, until
from term_server import RUBRIC, STAFF, Member, in_hours, week

WEEK1 = "/assignments/week1"
LATE = {"penalty": "10%", "per": "day", "free_days": 3}


def test_hidden_results_marks_and_comments_appear_only_with_the_release(term):
    staff, ada, bo = term.begin()
    assert "Print twice the number" in ada.words(WEEK1) and "Style (20 points)" in ada.words(WEEK1)
    kit = zipfile.ZipFile(io.BytesIO(ada.get(WEEK1 + "/files/kit.zip").body))
    packed = b"".join(map(kit.read, kit.namelist()))
    assert b"42" in packed and SECRET_INPUT.encode() not in packed
    assert "The compiler said" in ada.graded(BROKEN, name="main.c")
    failed = ada.graded("print(1)")
    assert "passes 0 of 1 visible case" in failed and "Expected: 42" in failed
    # A program that fails only a hidden case looks just like a right one.
    wrong, right = (one.graded(code).split("Receipt")[1][13:] for one, code in [
        (ada, WRONG), (bo, RIGHT)])
    assert wrong == right and "passes 1 of 1" in wrong
    staff.mark("ada", 12, text="Name <i>things</i>.")
    pages = ["/", WEEK1, WEEK1 + "/hand-ins/3", "/api/contests/term/submissions/week1.3/feedback"]
    assert not re.search("things|large|of 120|Bo ", " ".join(map(ada.words, pages)))
    ada.post(WEEK1 + "/requests", 409, text="Too early.")

    staff.post(STAFF + "/release")
    assert "42 of 120" in ada.words("/")
    for part in "Style: 12 of 20", "Name <i>things</i>.", "Mind large numbers.":
        assert part in ada.words(WEEK1)
    seen = " ".join(map(ada.words, pages))
    assert not re.search(f"{SECRET_INPUT}|{SECRET_ANSWER}|wrong-output|Bo ", seen)
    assert "my last try" in ada.hand_in("print('my last try')", status=403).text
    staff.post(STAFF + "/release", released="no")
    assert "things" not in ada.words(WEEK1) and "Hand-in 4" in ada.graded(RIGHT)
    assert "submission has changed" in staff.words(STAFF)


def test_work_that_is_refused_or_repeated_uses_no_try_and_what_was_typed_is_kept(term):
    staff, ada, _ = term.begin(tries=2, size_limit="2KiB", banned={"functions": ["eval"]})
    assert "which this course does not allow" in ada.graded("print(2 * eval(input()))")
    for code, name, status in [("my <notes>", "notes.txt", 400), ("x" * 3000, "a.py", 413),
                               ("what <is> this", "", 400)]:
        page = ada.hand_in(code, name=name, status=status).text
        assert code in words_of(page) and "Tries left: 1 of 2" in page
    for _ in range(2):
        assert ada.hand_in(RIGHT, name="").headers["Location"].endswith("/hand-ins/2")
    assert "no tries left" in ada.hand_in(WRONG, status=403).text
    ada.settled(WEEK1 + "/hand-ins/2")
    assert term.shown("ada")["tests_score"] == 100
    files = zipfile.ZipFile(io.BytesIO(ada.get(WEEK1 + "/hand-ins/2/files.zip").body))
    assert files.read("main.py").decode() == RIGHT
    assert "def f(): pass" in words_of(
        Client(term).post(WEEK1 + "/hand-ins", 401, code="def f(): pass").text)


def test_nonet_submit_prints_the_receipt_and_the_visible_results(term, workdir):
    term.begin(assignments=[week(1), week(2, early_findings=True), week(3, opens=in_hours(2))])
    workdir.environment["NONET_PASSWORD"] = term.passwords()["ada"]

    def submit(assignment, code, status):
        workdir.write("main.c", code)
        done = workdir.nonet("submit", "--server", term.url, "--user", "ada", assignment, "main.c",
                             status=status)
        return done.stdout + done.stderr

    unset = '#include <stdio.h>\nint main(void) { int n; printf("%d\\n", n); }\n'
    assert "uninitialised" not in submit("week1", unset, 1)
    assert "uninitialised" in submit("WEEK2", unset, 1)
    said = submit("week1", unset.replace('printf("%d\\n", n', 'scanf("%d", &n); printf("%d\\n", '
                                                              '2 * n'), 0)
    assert re.search(r"Hand-in 2 arrived at .* Receipt \w{12}", said) and "1 of 1" in said
    assert "zip" not in said
    assert "opens at" in submit("week3", unset, 2)
    assert 'Did you mean "week1"' in submit("weak1", unset, 2)


def test_free_days_are_spent_in_deadline_order_and_an_extension_gives_them_back(term, workdir):
    staff, ada, bo = term.begin(late=LATE, assignments=[week(2, -30), week(1, -36)])
    assert "costs 2 free days" in ada.words("/assignments/week2")
    ada.graded(RIGHT, "week2")
    assert "1 of your 3 free late days" in ada.words("/")
    ada.graded(RIGHT, "week1")
    bo.graded(WRONG, "week2")
    assert "0 of your 3" in ada.words("/") and "1 of your 3" in bo.words("/")
    assert [(one["free_days"], one["score"]) for one in (
        term.shown("ada"), term.shown("ada", "data/week2"))] == [(2, 100), (1, 88)]
    assert "ada Ada Sample 100 * 88 * 188 3 bo" in staff.words("/staff/grades")

    workdir.write("sheet.csv", "Student,ID,SIS Login ID,Week 2 (72),Quiz (73),Week 1 (71)\n"
                  "Points Possible,,,120,5,120\nA,1,ada,,4,\nB,2,bo,,3,7\nC,3,cy,,2,\n")
    command = "gradebook", "data", "--lms", "canvas", "--sheet", "sheet.csv", "--out", "up.csv"
    assert "--skip-unmarked" in workdir.nonet(*command, status=2).stderr
    for folder, student in ("week1", "ada"), ("week2", "ada"), ("week2", "bo"):
        workdir.nonet("mark", f"data/{folder}", student, "style", 10)
    workdir.nonet(*command)
    rows = rows_of((workdir.folder / "up.csv").read_bytes())
    assert [list(row.values())[2:] for row in rows] == [
        ["", "120", "120"], ["ada", "98", "110"], ["bo", "40", "7"]]

    staff.post(STAFF + "/students/ada/extend", 400, until=in_hours(-50))
    staff.post(STAFF + "/students/ada/extend", until=in_hours(1))
    assert "1 of your 3" in ada.words("/") and term.shown("ada", "data/week2")["score"] == 110
    assert workdir.results("data/week2")["ada"]["score"] == 110


def test_an_extension_outlasts_the_closing_time_and_the_release(term, workdir):
    staff, ada, bo = term.begin(assignments=[week(1, -5, closes=in_hours(-2))])
    assert "closed at" in ada.hand_in(RIGHT, status=403).text
    staff.post(STAFF + "/students/ada/extend", until=in_hours(1))
    workdir.write("s.csv", "Username,Week 1 [Total Pts: 120 Score] |5,Quiz [Total Pts: 1 Score] |6"
                  "\nada,,\nbo,,\n")

    def uploaded():
        workdir.nonet("gradebook", "data", "--lms", "blackboard", "--sheet", "s.csv", "--out",
                      "up.csv", "--zero-missing", "--skip-unmarked")
        return (workdir.folder / "up.csv").read_text().splitlines()[1:]

    assert uploaded() == []
    staff.post(STAFF + "/release")
    assert "on time" in ada.graded(RIGHT) and "of 120" not in ada.words(WEEK1)
    bo.hand_in(RIGHT, status=403)
    staff.post(STAFF + "/students/ada/extend", until=in_hours(-1))
    assert "100 of 120" in ada.words(WEEK1) and uploaded() == ['"bo","0"']
    term.restart(late={"penalty": 5})
    assert term.shown("ada")["score"] == 100 and "extended" not in ada.words(WEEK1)


def test_visible_cases_that_were_skipped_are_not_shown_as_passed(term, workdir):
    workdir.problem(limits={"output": "1KiB"}, groups=[
        {"name": "hidden", "points": 1, "cases": echo_cases(3)},
        {"name": "shown", "visible": True, "cases": echo_cases(1)}])
    _, ada, _ = term.begin(assignments=[week(1, problem="problem")])
    said = ada.graded("print('x' * 9999)")
    assert "Not run: 1 visible case" in said and "accepted" not in said


def test_the_work_of_a_student_who_has_left_goes_to_nobody_else(term, workdir):
    workdir.write("roster.csv", "ID,Name\nada,A\nbo,B\nkimlee,Kim Lee\nklee2,Kim Lee\n")
    term.begin()
    Member(term, "kimlee").graded(RIGHT)
    workdir.write("roster.csv", "ID,Name\nklee2,Kim Lee\n")
    term.restart()
    assert "for klee2" in workdir.nonet("extend", "data/week1", "klee2", "--until",
                                        in_hours(48)).stdout
    workdir.write("s.csv", "Student,ID,Week 1 (71)\nPoints Possible,,120\nKim Lee,2,\n")
    said = workdir.nonet("gradebook", "data", "--lms", "canvas", "--sheet", "s.csv", "--out", "u")
    assert "0 grades" in said.stdout and "is not on the roster" in said.stderr


def test_a_regrade_and_an_answered_request_change_the_grade_once_and_keep_the_marks(term, workdir):
    workdir.write("double/problem.yaml", doubling("1", rubric=RUBRIC))
    staff, ada, bo = term.begin()
    ada.graded(RIGHT)
    staff.mark("ada", 15)
    staff.post(STAFF + "/release")
    for status, text in (303, "Case <3> is wrong."), (303, "Case <3> is wrong."), (409, "Hello?"):
        ada.post(WEEK1 + "/requests", status, text=text)
    assert "1 to answer" in staff.words("/staff") and "Case <3>" not in bo.words(WEEK1)
    workdir.write("double/problem.yaml", "groups: [")
    assert "problem.yaml" in staff.post(STAFF + "/regrade", 409).text
    assert "45 of 120" in ada.words(WEEK1)
    workdir.write("double/problem.yaml", doubling(rubric=RUBRIC))
    staff.post(STAFF + "/regrade")
    until(lambda: "115 of 120" in ada.words(WEEK1))
    assert "Sorry." in staff.post(STAFF + "/requests/1", 400, text="Sorry.", points="two").text
    for status, text in (303, "Sorry."), (303, "Sorry."), (409, "No."):
        staff.post(STAFF + "/requests/1", status, text=text, points="2")
    assert "117 of 120" in ada.words(WEEK1) and "Sorry." in ada.words(WEEK1)
    workdir.nonet("adjust", "data/week1", "ada", "-7", "--reason", "only for staff")
    assert "110 of 120" in ada.words(WEEK1) and "only for staff" not in ada.words(WEEK1)


def test_changes_to_the_roster_and_the_assignments_lose_nothing(term, workdir):
    staff, ada, bo = term.begin()
    ada.graded(RIGHT)
    for status, user in (303, "di"), (303, "di"), (409, "ADA"), (409, "kim"), (400, "../x"):
        staff.post("/staff/students", status, user=user, text='Di "D", Sample')
    Member(term, "di").graded(WRONG)
    old = term.passwords()["bo"]
    page = staff.post("/staff/students/bo/password").headers["Location"]
    assert term.passwords()["bo"] in staff.words(page) and old != term.passwords()["bo"]
    bo.get("/", 303)
    staff.post("/staff/students/bo/remove", 409)

    workdir.write("roster.csv", "ID,Name\nbo,Bo Sample\n")
    term.restart(assignments=[week(2)])
    assert set(term.passwords()) == {"staff", "kim", "bo", "di"}
    Member(term, "di").get(WEEK1, 404)
    workdir.write("roster.csv", "ID,Name\nADA,Ada Renamed\n")
    term.restart(assignments=[{**week(1), "id": "WEEK1"}, week(2)])
    assert "Hand-in 1" in Member(term, "ada").words(WEEK1)
    assert [(one["name"], one["score"]) for one in map(term.shown, ["ada", "di"])] == [
        ("Ada Renamed", 100), ('Di "D", Sample', 30)]
    staff.post("/staff/students/di/remove")
    assert "di" not in term.passwords() and "not on the roster" in staff.words(STAFF)


def test_sigkill_and_a_backup_under_load_lose_no_acknowledged_hand_in(term, workdir):
    term.begin()
    students = [Member(term, user) for user in ("ada", "bo", "cy")]
    receipts, enough = {}, threading.Event()

    def send_all(student):
        for number in range(15):
            code = f"{RIGHT}# {student.user} {number}\n"
            receipts[student, student.hand_in(code).headers["Location"]] = code
            if len(receipts) >= 9:
                enough.set()

    def assert_kept(acknowledged):
        for (student, path), code in acknowledged.items():
            files = zipfile.ZipFile(io.BytesIO(student.get(path + "/files.zip").body))
            assert files.read("main.py").decode() == code

    with ThreadPoolExecutor(len(students)) as pool:
        sending = [pool.submit(send_all, student) for student in students]
        assert enough.wait(PATIENCE)
        before_backup = dict(receipts)
        with workdir.start("backup", "data", "--out", "copy", "--json") as backup:
            term.kill()
            assert json.loads(backup.stdout.read())["out"] == "copy"
        for future in sending:
            assert isinstance(future.exception(), (OSError, http.client.HTTPException, type(None)))
    term.serve()
    assert_kept(receipts)
    for user in {student.user for student, _ in receipts}:
        until(lambda: term.shown(user)["tests_score"] == 100)
    assert "already there" in workdir.nonet("backup", "data", "--out", "copy", status=2).stderr
    assert "inside" in workdir.nonet("backup", "data", "--out", "data/in", status=2).stderr
    assert "holds nothing" in workdir.nonet("backup", "double", status=2).stderr

    term.kill()
    (workdir.folder / "data").rename(workdir.folder / "lost")
    (workdir.folder / "copy").rename(workdir.folder / "data")
    term.serve()
    assert_kept(before_backup)


@pytest.mark.parametrize("keys, roster, message", [
    ({"assignments": [week(1), week(1)]}, None, 'two assignments have the id "week1"'),
    ({"assignments": [week(1, opens=in_hours(48))]}, None, "opens after its deadline"),
    ({"assignments": [week(1, problem="gone")]}, None, "assignment week1"),
    ({"late": {"penalty": 1, "free_days": -1}}, None, "from 0 to 365"),
    ({}, "Name\nAda Sample\n", '"Ada Sample" can\'t be a user name'),
    ({}, "ID,Name\nKim,Kim Sample\n", "one of the staff has that name")])
def test_a_mistake_in_the_term_is_named(term, workdir, keys, roster, message):
    term.configure(**keys)
    if roster:
        workdir.write("roster.csv", roster)
    said = workdir.nonet("serve", "term.yaml", "--data", "data", "--listen", "0", status=2).stderr
    assert message in said and re.search(r"term\.yaml:\d+|roster\.csv", said)
