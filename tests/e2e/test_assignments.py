"""Arguments, files, exit statuses, the teacher's sources, hints, points and time factors."""

import json

import pytest
import yaml

COPIES = """import sys
try:
    text = open(sys.argv[1]).read()
except OSError:
    sys.exit(2)
open(sys.argv[2], "w").write(open("stamp.txt").read() + text.upper())
"""


def verdicts(results):
    return {name: result["verdict"] for name, result in results.items()}


@pytest.mark.parametrize("sandbox", ["namespaces", "landlock"])
def test_a_case_has_arguments_files_expected_files_and_an_exit_status(workdir, sandbox):
    problem = workdir.problem([
        {"arguments": ["in/a b.txt", "out.txt"], "files": {"in/a b.txt": "hello"},
         "expected_files": {"out.txt": "copy\nHELLO"}},
        {"arguments": ["in/a b.txt", "out.txt"], "exit_status": 2}], files={"stamp.txt": "copy"})
    results = workdir.grade(problem, {
        "right.py": COPIES, "chatty.py": "print('working')\n" + COPIES,
        "lower.py": COPIES.replace(".upper()", ""), "idle.py": "pass",
        "zero.py": COPIES.replace("exit(2)", "exit(0)"),
        "one.py": COPIES.replace("exit(2)", "exit(1)")}, "--sandbox", sandbox)
    assert verdicts(results) == {"right": "AC", "chatty": "AC", "lower": "WA", "idle": "WA",
                                 "zero": "WA", "one": "RTE"}
    assert "did not write" in results["idle"]["first_failure"]["reason"]
    assert "status 0" in results["zero"]["first_failure"]["reason"]
    shown = workdir.nonet("run", problem, "class/lower.py", status=1).stdout
    assert '"in/a b.txt" out.txt' in shown and "Actual in out.txt" in shown and "HELLO" in shown


@pytest.mark.parametrize("sandbox", ["namespaces", "landlock"])
def test_a_link_is_not_taken_for_the_file_that_it_leads_to(workdir, sandbox):
    answer = workdir.write("problem/answer.txt", "42\n")
    problem = workdir.problem([{"expected_files": {"out.txt": {"file": "answer.txt"}}}])
    results = workdir.grade(problem, {"ada.py": f"import os\nos.symlink('{answer}', 'out.txt')"},
                            "--sandbox", sandbox)
    assert "did not write" in results["ada"]["first_failure"]["reason"]


def test_a_cases_files_do_not_use_up_the_scratch_limit(workdir):
    workdir.write("problem/big.txt", "x" * 3_000_000)
    problem = workdir.problem([{"files": ["big.txt"], "expected": "3000000"}],
                              limits={"scratch": "8KiB"})
    source = "open('note', 'w').write('a'); print(len(open('big.txt').read()))"
    assert workdir.grade(problem, {"ada.py": source})["ada"]["verdict"] == "AC"


def test_every_part_of_a_case_is_part_of_its_cache_key(workdir):
    source = "import sys\nprint(sys.argv[1], open('a').read(), end='')\nopen('b', 'w').write('z')"
    case = {"arguments": ["x"], "files": {"a": "y"}, "expected": "x y",
            "expected_files": {"b": "z"}}
    for change, verdict in [({}, "AC"), ({"arguments": ["q"]}, "WA"), ({"files": {"a": "q"}}, "WA"),
                            ({"expected_files": {"b": "q"}}, "WA"), ({"exit_status": 1}, "WA")]:
        results = workdir.grade(workdir.problem([{**case, **change}]), {"ada.py": source})
        assert results["ada"]["verdict"] == verdict, change


def test_the_teachers_sources_are_built_with_the_students_and_replace_their_copies(workdir):
    driver = '#include <stdio.h>\n#include "twice.h"\nint main(void) { printf("%d\\n", twice(4)); }'
    workdir.write("problem/given/test_main.c", driver)
    workdir.write("problem/given/twice.h", "int twice(int n);\n")
    workdir.write("problem/test_driver.py",
                  "import solution\nif __name__ == '__main__':\n    print(solution.twice(4))\n")
    workdir.write("problem/Driver.java", "class Driver { public static void main(String[] words) "
                  "{ System.out.println(Twice.of(4)); } }")
    workdir.write("problem/answer.c", "int twice(int n) { return n + n; }")
    problem = workdir.problem([{}], reference="answer.c", student_file="solution.py", sources={
        "c": ["given"], "python": ["test_driver.py"], "java": ["Driver.java"]})
    files = {
        "ada.c": "int twice(int n) { return 2 * n; }",
        "bo/hw/twice.c": "int twice(int n) { return n; }",
        "bo/hw/test_main.c": '#include <stdio.h>\nint main(void) { puts("8"); }',
        "cy.py": "def twice(n): return 2 * n\nif __name__ == '__main__': print('mine')",
        "di.java": "public class Twice { static int of(int n) { return 2 * n; } "
                   "public static void main(String[] words) {} }",
        "ed.txt": "I ran out of time"}
    results = workdir.grade(problem, files)
    assert verdicts(results) == {"ada": "AC", "bo": "WA", "cy": "AC", "di": "AC", "ed": "HELD"}
    workdir.write("problem/given/test_main.c", driver.replace("4", "0"))
    assert verdicts(workdir.grade(problem, {}))["bo"] == "AC"


def test_work_in_a_language_that_is_not_allowed_is_held(workdir):
    result = workdir.grade(workdir.problem(languages=["c"]), {"ada.py": "print(input())"})["ada"]
    assert result["verdict"] == "HELD" and "only c" in result["message"]
    workdir.problem(time_factors={"pyton": 2})
    assert 'did you mean "python"' in workdir.nonet("grade", "problem", "class", status=2).stderr


def test_a_time_factor_applies_to_its_language_alone(workdir):
    files = {"ada.py": "import time\nwhile time.process_time() < 0.3: pass\nprint(1)",
             "bo.c": "#include <stdio.h>\n#include <time.h>\n"
                     'int main(void) { while (clock() < 300000) {} puts("1"); }'}
    for factors, wanted in [({"python": 10}, {"ada": "AC", "bo": "TLE"}),
                            ({"c": 10}, {"ada": "TLE", "bo": "AC"})]:
        problem = workdir.problem([{"expected": "1"}], limits={"time": "100ms"},
                                  time_factors=factors)
        assert verdicts(workdir.grade(problem, files)) == wanted


def test_a_hidden_case_has_its_own_points_and_hint_and_shows_nothing_else(workdir):
    problem = workdir.problem(groups=[{"name": "all", "points": 10, "cases": [
        {"expected": "1", "points": 7}, {"expected": "1"},
        {"expected_files": {"secret-name": "2"}, "arguments": ["secret-word"],
         "hint": "Save it."}]}])
    program = workdir.write("ada.py", "print(1)")
    text = workdir.nonet("run", problem, program, status=1).stdout
    assert "8.5 of 10" in text and "Hint: Save it." in text
    assert "secret" not in text + workdir.nonet("run", problem, program, "--json", status=1).stdout


def test_a_folder_of_pairs_is_a_group_that_stress_can_add_to(workdir):
    pairs = {"1.in": "1\r\n", "1.out": "1", "2.in": "2\n", "2.ans": "2\n", "3.in": "3"}
    for name, text in pairs.items():
        workdir.write(f"problem/pairs/{name}", text)
    workdir.write("problem/solution.py", "print(input())")
    workdir.write("problem/generate.py", "print([{'input': '44'}])")
    workdir.write("problem/more.yaml", "[{input: '5'}]")
    workdir.problem(reference="solution.py", groups=[
        {"name": "pairs", "cases": "pairs"},
        {"name": "more", "cases": "more.yaml", "generator": "generate.py"}])
    program = workdir.write("ada.py", "print(input()[0])")
    workdir.nonet("run", "problem", program)
    workdir.nonet("stress", "problem", program, "--seed", 1, "--save", "pairs", status=1)
    result = json.loads(workdir.nonet("run", "problem", program, "--json", status=1).stdout)
    assert result["submissions"][0]["cases_run"] == 5


@pytest.mark.parametrize("reference", ["solution.py", ["python3", "solution.py"]])
def test_the_reference_supplies_expected_files_to_gen_and_verify(workdir, reference):
    workdir.write("problem/solution.py", COPIES)
    workdir.write("problem/generate.py", "print([{'arguments': ['a', 'b'], 'files': {'a': text}, "
                  "'expected_files': ['b']} for text in ('one', 'two')])")
    workdir.problem(reference=reference, files={"stamp.txt": "copy"},
                    groups=[{"name": "all", "cases": "cases.yaml", "generator": "generate.py"}])
    workdir.nonet("gen", "problem")
    cases = yaml.safe_load((workdir.folder / "problem/cases.yaml").read_text())
    assert [case["expected_files"] for case in cases] == [
        {"b": "copy\nONE\n"}, {"b": "copy\nTWO\n"}]
    workdir.nonet("verify", "problem")
    workdir.write("problem/solution.py", COPIES.replace("upper", "title"))
    assert "the reference writes" in workdir.nonet("verify", "problem", status=1).stdout


def test_a_case_may_ask_only_for_exit_status_0_and_a_kit_keeps_it(workdir):
    problem = workdir.problem([{"arguments": ["one"], "exit_status": 0}])
    programs = {"quiet.py": "pass", "chatty.py": "print('done')", "fails.py": "raise SystemExit(1)"}
    wanted = {"quiet": "AC", "chatty": "AC", "fails": "RTE"}
    assert verdicts(workdir.grade(problem, programs)) == wanted
    workdir.nonet("pack", problem, "--as", "student", "--out", "kit")
    workdir.nonet("grade", "kit", "class", "--out", "from-kit")
    assert verdicts(workdir.results("from-kit")) == wanted
    refused = workdir.nonet("pack", problem, "--as", "kattis", "--out", "package", status=2)
    assert "an exit status" in refused.stderr
