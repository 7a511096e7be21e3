"""What a user sees of warm starts."""

import json

from harness import ECHO_C, echo_cases


def start_of(workdir, *flags, name="ada.c", source=ECHO_C):
    file = workdir.write(name, source)
    run = workdir.nonet("run", "problem", file, "--json", *flags, status=None)
    return json.loads(run.stdout)["submissions"][0].get("start"), run.stderr


def test_verbose_and_json_say_how_a_submission_started(workdir):
    workdir.problem(echo_cases(10))
    start, log = start_of(workdir, "--verbose")
    assert start == {"mode": "warm"} and "ada: warm start\n" in log
    start, log = start_of(workdir, "--verbose", "--cold")
    assert start == {"mode": "cold", "reason": "cold starts were asked for"}
    assert "ada: cold start, because cold starts were asked for" in log
    assert start_of(workdir, source="not C")[0] is None


def test_a_cached_result_remembers_how_it_started(workdir):
    problem = workdir.problem(echo_cases(10))
    workdir.grade(problem, {"ada.c": ECHO_C})
    again = workdir.nonet("grade", problem, "class", "--out", "again")
    assert "0 new runs" in again.stderr
    assert workdir.results("again")["ada"]["start"] == {"mode": "warm"}
    assert "10 new runs" in workdir.nonet("grade", problem, "class", "--cold").stderr


def test_a_few_cases_or_different_arguments_start_cold(workdir):
    workdir.problem(echo_cases(9))
    assert start_of(workdir)[0]["reason"] == "there are few cases"
    workdir.problem([case | {"arguments": [case["name"]]} for case in echo_cases(10)])
    assert start_of(workdir)[0]["reason"] == "the cases have different arguments"


def test_a_case_with_other_arguments_gets_its_own(workdir):
    cases = [{"arguments": ["b" if n % 7 == 6 else "a"]} for n in range(30)]
    problem = workdir.problem([case | {"expected": case["arguments"][0]} for case in cases])
    result = workdir.grade(problem, {"ada.py": "import sys\nprint(sys.argv[1])\n"})["ada"]
    assert (result["verdict"], result["start"]) == ("AC", {"mode": "warm"})


def test_a_language_can_be_kept_cold_and_a_dynamic_program_is(workdir):
    workdir.problem(echo_cases(10))
    for keys, reason in [("warm: none", "C has no warm start"),
                         ('compile: [gcc, -o, "{out}/program", "{sources}"]', "statically linked")]:
        workdir.write("languages.yaml", "languages: {c: {%s}}" % keys)
        start, _ = start_of(workdir, "--languages", "languages.yaml")
        assert start["mode"] == "cold" and reason in start["reason"]


def test_each_warm_case_has_its_own_random_numbers(workdir):
    workdir.write("problem/check.py", "import sys\nsys.exit(42 if input() == 'yes' else 43)\n")
    source = "import random\nprint(random.choice(['yes', 'no']))\n"
    problem = workdir.problem([{"input": str(n)} for n in range(60)], checker="check.py")
    result = workdir.grade(problem, {"ada.py": source})["ada"]
    assert 8 < result["cases_passed"] < 52


def test_a_program_that_differs_when_warm_is_graded_again_cold(workdir):
    source = """import sys
n = input()
print("warm" if n == "30" and "function" in str(type(sys.setrecursionlimit))[:16] else n)
"""
    result = workdir.grade(workdir.problem(echo_cases(40)), {"ada.py": source})["ada"]
    assert (result["verdict"], result["cases_passed"]) == ("AC", 40)
    assert result["start"] == {"mode": "cold",
                               "reason": "a case gave another result when it started warm"}
