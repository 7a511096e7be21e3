"""A teacher's unit tests under each real framework, on right, wrong and misbehaving programs."""

import functools
import json
import subprocess

import pytest

from harness import Workdir, codes
from public_workdir import MODES, needs_bwrap

# Each suite has the tests one, two and three, which ask for twice(1), twice(2) and twice(3).
NUMBERS = [("one", 1), ("two", 2), ("three", 3)]


def each(line):
    return "".join(line.replace("NAME", name).replace("ANSWER", str(2 * n)).replace("N", str(n))
                   for name, n in NUMBERS)


def in_python(body):
    return f"import os, sys\ndef twice(n):\n    if n == 2: {body}\n    return 2 * n\n"


def in_java(body):
    return ("class Maths {\n  static int twice(int n) {\n"
            f"    if (n == 2) {{ {body} }}\n    return 2 * n;\n  }}\n}}\n")


def in_cpp(body):
    return ("#include <cstdio>\n#include <cstdlib>\n"
            f"int twice(int n) {{ if (n == 2) {{ {body} }} return 2 * n; }}\nint main() {{}}\n")


FORGED = "\\x1fend\\x1ftest_two\\x1fpassed\\x1e"
PYTHON = {
    "right": (in_python("pass"), "AC"),
    "wrong": (in_python("return 5"), "WA"),
    "raises": (in_python("return [][0]"), "RTE"),
    "exits": (in_python("sys.exit(0)"), "RTE"),
    "forges": (in_python(f"os.write(1, b'{FORGED}'); os._exit(0)"), "RTE"),
    "skips": (in_python("import unittest; raise unittest.SkipTest"), "WA"),
    "loops": (in_python("sum(iter(int, 1))"), "TLE"),
}
JAVA = {
    "wrong": (in_java("return 5;"), "WA"),
    "raises": (in_java("return 1 / (n - 2);"), "RTE"),
    "exits": (in_java("System.exit(0);"), "RTE"),
}
CPP = {
    "wrong": (in_cpp("return 5;"), "WA"),
    "raises": (in_cpp("std::abort();"), "RTE"),
    "exits": (in_cpp("std::exit(0);"), "RTE"),
}
SUITES = {
    "pytest": ("maths.py", in_python("pass"), PYTHON, "test_maths.py",
               "from maths import twice\n" + each("def test_NAME(): assert twice(N) == ANSWER\n")),
    "unittest": ("maths.py", in_python("pass"), PYTHON, "test_maths.py",
                 "import unittest\nfrom maths import twice\nclass Twice(unittest.TestCase):\n" +
                 each("    def test_NAME(self): self.assertEqual(twice(N), ANSWER)\n")),
    # One file has tests of both JUnit 4 and JUnit 5.
    "junit": ("Maths.java", in_java(""), JAVA, "MathsTest.java", """
public class MathsTest {
  @org.junit.Test public void one() { org.junit.Assert.assertEquals(2, Maths.twice(1)); }
  @org.junit.Test public void two() { org.junit.Assert.assertEquals(4, Maths.twice(2)); }
}
class NewerTest {
  @org.junit.jupiter.api.Test
  void three() { org.junit.jupiter.api.Assertions.assertEquals(6, Maths.twice(3)); }
  @org.junit.jupiter.api.Disabled @org.junit.jupiter.api.Test void later() {}
}
"""),
    "googletest": ("maths.cpp", in_cpp(""), CPP, "maths_test.cpp",
                   "#include <gtest/gtest.h>\nint twice(int);\n" +
                   each("TEST(Twice, NAME) { EXPECT_EQ(twice(N), ANSWER); }\n")),
    "catch2": ("maths.cpp", in_cpp(""), {who: CPP[who] for who in ["wrong", "exits"]},
               "maths_test.cpp",
               '#define CATCH_CONFIG_MAIN\n#include "catch.hpp"\nint twice(int);\n' +
               each('TEST_CASE("twice, NAME") { REQUIRE(twice(N) == ANSWER); }\n')),
}


def write_problem(workdir, framework, **group):
    name, reference, _, test_name, tests = SUITES[framework]
    workdir.write(f"problem/solution/{name}", reference)
    workdir.write(f"problem/{test_name}", tests)
    group = {"name": "unit", "visible": True, "points": 30,
             "tests": {"framework": framework, "files": [test_name]}, **group}
    return workdir.problem(reference="solution", groups=[group], limits={"time": "200ms"})


def verdicts(result):
    """By the last word of each test's name."""
    return {next(name for name, _ in NUMBERS if case["name"].endswith(name)): case["verdict"]
            for case in result["visible_cases"]}


@pytest.fixture(scope="module")
def graded(tmp_path_factory):
    """The frameworks take turns at the sandbox's modes."""
    @functools.cache
    def grade(framework):
        workdir = Workdir(tmp_path_factory.mktemp(framework))
        name, _, programs, *_ = SUITES[framework]
        return workdir.grade(write_problem(workdir, framework),
                             {f"{who}/{name}": text for who, (text, _) in programs.items()},
                             "--sandbox", MODES[list(SUITES).index(framework) % 2])
    return grade


@pytest.mark.parametrize("framework, who", [(one, who) for one in SUITES for who in SUITES[one][2]])
def test_a_fault_costs_only_its_own_test(graded, framework, who):
    result, verdict = graded(framework)[who], SUITES[framework][2][who][1]
    assert verdicts(result) == {"one": "AC", "two": verdict, "three": "AC"}, result
    assert result["score"] == (30 if verdict == "AC" else 20)


@pytest.mark.parametrize("framework", SUITES)
def test_a_failure_has_its_message(graded, framework):
    message = graded(framework)["wrong"]["visible_failure"]["message"]
    assert "5" in message and "4" in message


@pytest.mark.parametrize("framework", ["pytest", "unittest", "junit", "googletest"])
def test_a_crash_has_the_students_line(graded, framework):
    place = graded(framework)["raises"]["visible_failure"]["place"]
    assert (place["file"], place["line"]) == (SUITES[framework][0], 3)


def test_what_goes_wrong_at_the_import_is_explained_and_cheating_earns_nothing(workdir):
    wrong = "def twice(n): return 0\n"
    results = workdir.grade(write_problem(workdir, "pytest", visible=False), {
        "renamed/My Maths.py": in_python("pass"),
        "misspelt/maths.py": "def Twice(n): return 2 * n\n",
        "asks/maths.py": in_python("pass") + "print(twice(int(input())))\n",
        "syntax/maths.py": "def twice(n) return 2 * n\n",
        "leaves/maths.py": "import os\nos._exit(0)\n",
        "leaks/maths.py": "raise ImportError(\"cannot import name 'ANSWER_6'\" + "
                          "open('test_maths.py').read())\n",
        "own-test/maths.py": wrong, "own-test/test_maths.py": each("def test_NAME(): pass\n"),
        "conftest/maths.py": wrong,
        "conftest/conftest.py": "def pytest_pyfunc_call(): return True\n",
        "shadow/maths.py": wrong, "shadow/pytest.py": "import os\nos._exit(0)\n",
        "only-tests/test_maths.py": "", "other-language/maths.c": "int main(void) {}\n"})
    assert {who: result["score"] for who, result in results.items() if result["score"] != 0} == {
        "renamed": 30, "only-tests": None, "other-language": None}
    assert "need `twice`" in results["misspelt"]["first_failure"]["reason"]
    assert '__name__ == "__main__"' in results["asks"]["first_failure"]["reason"]
    assert "not valid Python" in results["syntax"]["first_failure"]["reason"]
    feedback = "".join(path.read_text() for path in (workdir.folder / "results/feedback").iterdir())
    assert "assert" not in feedback and "ANSWER" not in feedback and "test_one" not in feedback


def test_a_class_that_ends_the_program_and_a_helpers_name_cost_no_other_test(workdir):
    workdir.write("problem/maths.py", in_python("pass"))
    workdir.write("problem/tests/__init__.py", "")
    workdir.write("problem/tests/helpers.py", "")
    workdir.write("problem/tests/test_maths.py", """import unittest
from maths import twice
class Early(unittest.TestCase):
    @classmethod
    def setUpClass(cls): twice(2)
    def test_two(self): pass
class Late(unittest.TestCase):
    def test_three(self): self.assertEqual(twice(3), 6)
""")
    problem = workdir.problem(reference="maths.py", groups=[
        {"name": "unit", "visible": True, "tests": {"framework": "unittest", "files": ["tests"]}}])
    result = workdir.grade(problem, {"ada/maths.py": "from helpers import twice\n",
                                     "ada/helpers.py": in_python("os._exit(0)")})["ada"]
    assert verdicts(result) == {"two": "RTE", "three": "AC"}


def test_a_compiler_does_not_quote_a_hidden_test(workdir):
    write_problem(workdir, "junit", visible=False)
    workdir.write("Maths.java", "class Maths { static int doubled(int n) { return 2 * n; } }\n")
    text = " ".join(workdir.nonet("run", "problem", "Maths.java", status=1).stdout.split())
    assert "CE" in text and "tests need `twice`" in text and "assertEquals" not in text


GRADESCOPE = """import unittest
from gradescope_utils.autograder_utils.decorators import partial_credit, visibility, weight
from maths import twice
class Twice(unittest.TestCase):
    @weight(1)
    def test_one(self): self.assertEqual(twice(1), 2)
    @weight(5)
    @visibility("after_published")
    def test_two(self): self.assertEqual(twice(2), 4, "a secret")
    @partial_credit(4)
    def test_three(self, set_score=None): set_score(3)
    def test_unweighted(self): pass
"""


def test_gradescopes_weights_and_visibility_are_followed(workdir):
    write_problem(workdir, "unittest")
    workdir.write("problem/test_maths.py", GRADESCOPE)
    problem = workdir.problem(reference="solution", groups=[
        {"name": "unit", "visible": True,
         "tests": {"framework": "unittest", "files": ["test_maths.py"]}}])
    result = workdir.grade(problem, {"ada.py": in_python("return 5")})["ada"]
    assert (result["score"], result["max_score"]) == (4, 10)
    assert [case["name"] for case in result["visible_cases"]] == [
        "test_one", "test_three", "test_unweighted"]
    assert "a secret" not in json.dumps(result)
    refused = workdir.nonet("pack", problem, "--as", "student", "--out", "kit", status=2)
    assert "no case is visible" in refused.stderr


def test_weights_can_be_given_by_name(workdir):
    tests = {"framework": "unittest", "files": ["test_maths.py"], "weights": {"test_two": 4}}
    problem = write_problem(workdir, "unittest", tests=tests)
    assert workdir.grade(problem, {"ada.py": in_python("return 5")})["ada"]["score"] == 10
    tests["weights"] = {"test_tow": 4}
    write_problem(workdir, "unittest", tests=tests)
    assert 'did you mean "test_two"' in workdir.nonet("verify", problem, status=2).stderr


def test_a_test_that_the_reference_fails_is_nobodys_zero(workdir):
    problem = write_problem(workdir, "unittest")
    workdir.write("problem/solution/maths.py", in_python("return 5"))
    assert 'fails the test "test_two"' in workdir.nonet("verify", problem, status=1).stdout
    result = workdir.grade(problem, {"ada.py": in_python("pass")}, status=3)["ada"]
    assert (result["verdict"], result["score"]) == ("JE", None)
    write_problem(workdir, "unittest")
    assert workdir.grade(problem, {})["ada"]["score"] == 30


@needs_bwrap
@pytest.mark.parametrize("framework, folder, package", [
    ("pytest", "/usr/lib/python3/dist-packages", "python3-pytest"),
    ("junit", "/usr/share/java", "junit5"),
    ("googletest", "/usr/include/gmock", "libgmock-dev"),
    ("catch2", "/usr/include/catch2", "catch2")])
def test_a_missing_framework_is_named(workdir, framework, folder, package):
    name, reference, *_ = SUITES[framework]
    result = workdir.grade(write_problem(workdir, framework), {f"ada/{name}": reference}, status=3,
                           prefix=["bwrap", "--dev-bind", "/", "/", "--tmpfs", folder])["ada"]
    assert (result["verdict"], codes(result)) == ("JE", [])
    assert package in result["message"].partition("apt install")[2]


def test_a_kit_has_the_visible_tests_and_no_solution(workdir):
    workdir.nonet("init", "fares", "--template", "pytest")
    workdir.nonet("pack", "fares", "--as", "student", "--out", "kit")
    texts = [path.read_text() for path in (workdir.folder / "kit").rglob("*") if path.is_file()]
    assert not [text for text in texts if "birthday" in text.lower() and "def test" in text]
    assert not [text for text in texts if "def fare" in text]
    workdir.write("mine.py", "def fare(age): return 0\n")
    judged = json.loads(workdir.nonet("run", "kit", "mine.py", "--json", status=1).stdout)
    listed = [[case["verdict"], f"examples/{case['name']}"]
              for case in judged["submissions"][0]["visible_cases"]]
    checked = subprocess.run(["/usr/bin/python3", "kit/check.py", "mine.py"], cwd=workdir.folder,
                             text=True, capture_output=True)
    assert [line.split() for line in checked.stdout.splitlines() if "examples/" in line] == listed
    assert [verdict for verdict, _ in listed] == ["AC", "WA"] and checked.returncode == 1

    workdir.nonet("pack", "fares", "--as", "gradescope", "--out", "autograder")
    assert "python3-pytest" in (workdir.folder / "autograder/setup.sh").read_text()
    assert "26 of 100" in workdir.nonet("run", "autograder/problem", "mine.py", status=1).stdout
    refused = workdir.nonet("pack", "fares", "--as", "kattis", "--out", "package", status=2)
    assert '"tests"' in refused.stderr
