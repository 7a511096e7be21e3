"""`nonet import`, on the autograding.json of GitHub Classroom."""

import json

import pytest

from harness import ECHO_C

PLACE = "lab/.github/classroom/autograding.json"


def write_tests(workdir, *tests):
    blank = {"setup": "", "input": "", "output": "", "comparison": "included", "timeout": 10}
    return workdir.write(PLACE, json.dumps({"tests": [blank | test for test in tests]}, indent=2))


def test_the_tests_give_the_points_that_classroom_gives(workdir):
    write_tests(
        workdir,
        {"name": "Exact", "setup": "gcc -std=c99 echo.c -o echo", "run": "./echo", "input": "4",
         "output": "4", "comparison": "exact", "points": 1},
        {"name": "Included", "run": "python3 greet.py 'Mira Bo'", "output": "Mira Bo", "points": 2},
        {"name": "Pattern", "run": "python3 greet.py < name.txt", "output": r"Hi,\s+Li",
         "comparison": "regex", "points": "4"},
        {"name": "Runs", "run": "make echo && echo -e '7\\n' | ./echo", "output": "7",
         "points": 8},
        {"name": "Unit", "setup": "sudo -H pip3 install pytest", "run": "pytest", "points": 16},
        {"name": "Style", "run": "cat greet.py | grep -q '#'", "points": 32})
    workdir.write("lab/name.txt", "Li\n")
    workdir.write("lab/maths_test.py", "import maths\ndef test_pi(): assert maths.PI == 3\n")
    work = {"echo.c": ECHO_C, "maths.py": "PI = 3\n",
            "greet.py": 'import sys\nprint("Hi,", sys.argv[1] if sys.argv[1:] else input())\n'}
    for name, text in work.items():
        workdir.write(f"right/{name}", text)
    report = json.loads(workdir.nonet("import", "lab", "--out", "week3", "--reference", "right",
                                      "--json").stdout)
    notes = " ".join(report["notes"])
    assert report["groups"] == 5
    assert '"Style" (32 points) is left out' in notes and "pip3 install" in notes
    workdir.nonet("verify", "week3")
    wrong = work | {"maths.py": "PI = 4\n", "greet.py": 'print("Mira Bo")\n'}
    results = workdir.grade("week3", {f"ada/{name}": text for name, text in wrong.items()})
    assert (results["ada"]["score"], results["ada"]["max_score"]) == (11, 31)


@pytest.mark.parametrize("contents, words", [
    ('{"tests": [', "not JSON"), ("[]", 'no list of "tests"'),
    ('{"tests": [{"name": "Web", "run": "npm test"}]}', '"Web" is left out'),
    ('{"tests": [{"run": "pytest ../../secret.py"}, 7]}', "which is not in")])
def test_nothing_is_written_if_nothing_can_be_carried_over(workdir, contents, words):
    refused = workdir.nonet("import", workdir.write(PLACE, contents), "--out", "week3", status=2)
    assert words in refused.stderr and not (workdir.folder / "week3").exists()
