"""Ten submissions with 30 quick unit tests each, under Nonet and under the bare framework."""

import subprocess
from pathlib import Path

from workdir import Workdir, Word, medians, on_every_core

FRAMEWORKS = ["pytest", "unittest", "junit", "googletest", "catch2"]
JUNIT = ":".join(f"/usr/share/java/{name}.jar" for name in [
    "junit-jupiter-api", "junit-jupiter-engine", "junit-platform-console", "apiguardian-api"])
# The student's file and its text; then the file of tests, its start, one test, and its end.
SUITES = {
    "pytest": ("maths.py", "def twice(n): return 2 * n  # WHO\n", "test_maths.py",
               "from maths import twice\n", "def test_N(): assert twice(N) == N + N\n", ""),
    "unittest": ("maths.py", "def twice(n): return 2 * n  # WHO\n", "test_maths.py",
                 "import unittest\nfrom maths import twice\nclass Twice(unittest.TestCase):\n",
                 "    def test_N(self): self.assertEqual(twice(N), N + N)\n", ""),
    "junit": ("Maths.java", "class Maths { static int twice(int n) { return 2 * n; } } // WHO\n",
              "MathsTest.java", "import org.junit.jupiter.api.*;\nclass MathsTest {\n",
              "@Test void testN() { Assertions.assertEquals(N + N, Maths.twice(N)); }\n", "}\n"),
    "googletest": ("maths.cpp", "int twice(int n) { return 2 * n; } // WHO\n", "maths_test.cpp",
                   "#include <gtest/gtest.h>\nint twice(int);\n",
                   "TEST(Twice, OfN) { EXPECT_EQ(twice(N), N + N); }\n", ""),
    "catch2": ("maths.cpp", "int twice(int n) { return 2 * n; } // WHO\n", "maths_test.cpp",
               "#define CATCH_CONFIG_MAIN\n#include <catch2/catch.hpp>\nint twice(int);\n",
               'TEST_CASE("of N") { REQUIRE(twice(N) == N + N); }\n', ""),
}


def bare_commands(framework: str, source: Path, tests: Path) -> list[list[Word]]:
    built = source.parent / "built"
    if framework == "junit":
        return [["/usr/bin/javac", "-cp", JUNIT, "-d", built, source, tests],
                ["/usr/bin/java", "-cp", f"{JUNIT}:{built}",
                 "org.junit.platform.console.ConsoleLauncher", "-c", "MathsTest"]]
    if source.suffix == ".py":
        return [["env", "-C", source.parent, "/usr/bin/python3", "-B", "-m", framework, "-q",
                 tests.name]]
    libraries = ["-lgtest_main", "-lgtest"] if framework == "googletest" else []
    return [["g++", "-std=gnu++20", "-o", built, source, tests, *libraries], [built]]


def time_ten_submissions(workdir: Workdir, framework: str) -> tuple[float, float]:
    """The bare time, and Nonet's. That includes listing the tests, and building its driver."""
    name, text, test_name, start, test, end = SUITES[framework]
    tests = start + "".join(test.replace("N", str(n)) for n in range(30)) + end
    problem, *_ = workdir.write(f"{framework}-problem", {
        "problem.yaml": f"reference: {name}\ngroups:\n- name: unit\n"
                        f"  tests: {{framework: {framework}, files: [{test_name}]}}\n",
        name: text, test_name: tests})
    files = {f"s{n}/{name}": text.replace("WHO", str(n)) for n in range(10)}
    workdir.write(framework, files)
    sources = workdir.write(f"{framework}-bare", files)
    workdir.write(f"{framework}-bare", {f"s{n}/{test_name}": tests for n in range(10)})

    def run_bare(source: Path) -> None:
        for command in bare_commands(framework, source, source.parent / test_name):
            subprocess.run(command, check=True, capture_output=True)

    bare, ours = medians(3, lambda: on_every_core(run_bare, sources),
                         lambda: workdir.grade(problem, framework))
    return bare, ours
