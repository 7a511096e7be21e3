"""A problem's own build: make and CMake, flags, libraries, starter files, main and memcheck."""

import json
import subprocess

import pytest

from harness import ECHO_C, codes, echo_cases
from public_workdir import MODES

BROKEN_C = "int main(void) { return }\n"


def group(name, **keys):
    return {"name": name, "visible": True, "points": 10, "cases": echo_cases(2), **keys}


def group_verdicts(result):
    return [one["verdict"] for one in result["groups"]]


def folder(name, files):
    return {f"{name}/{file}": text for file, text in files.items()}


def test_one_broken_program_costs_only_its_own_group(workdir):
    problem = workdir.problem(groups=[group("c", main="task1.c"), group("more-c", main="task2"),
                                      group("python", main="task3.py"),
                                      group("java", main="Task4.java")])
    work = {
        "task1.c": '#include "io.h"\nint main(void) { echo(); }\n', "io.h": "void echo(void);\n",
        "io.c": ECHO_C.replace("int main", "int echo"),
        "week2/Task_2.c": "void quiet(void);\n" + ECHO_C.replace("return 0", "quiet(); return 0"),
        "helper.c": "void quiet(void) {}\n",
        "task3.py": "print(input())\n", "other.py": "print(0)\n",
        "Task4.java": "class Task4 { public static void main(String[] words) {\n"
                      "  System.out.println(new java.util.Scanner(System.in).nextInt()); } }\n",
        "Task5.java": "class Task5 { public static void main(String[] words) { broken\n"}
    partial = {name: text for name, text in work.items() if not name.endswith((".java", "3.py"))}
    results = workdir.grade(problem, folder("ada", work) |
                            folder("bo", partial | {"task1.c": BROKEN_C}))
    assert results["ada"]["score"] == 40, results["ada"]
    assert (group_verdicts(results["bo"]), results["bo"]["score"]) == (["CE", "AC", "CE", "CE"], 10)
    assert "task1.c:1" in results["bo"]["compiler_output"]
    assert "task3.py was not handed in" in (workdir.folder / "results/feedback/bo.txt").read_text()


@pytest.mark.parametrize("mode", MODES)
def test_make_builds_each_program_that_it_can(workdir, mode):
    workdir.write("problem/Makefile", "all: first second\n")
    problem = workdir.problem(sources=["Makefile"], build={"command": ["make"]},
                              groups=[group("1", main="first"), group("2", main="second")])
    results = workdir.grade(problem, {
        **folder("ada", {"first.c": BROKEN_C, "second.c": ECHO_C}),
        **folder("bo", {"first.c": BROKEN_C, "first": "#!/bin/sh\ncat\n",
                        "Makefile": "all:\n\tcp /bin/cat second\n"})}, "--sandbox", mode)
    assert group_verdicts(results["ada"]) == ["CE", "AC"]
    assert (results["bo"]["verdict"], results["bo"]["score"]) == ("CE", 0)


def test_the_teachers_makefile_finds_the_sources_where_the_reference_has_them(workdir):
    workdir.write("problem/Makefile", "echo: src/echo.c\n\t$(CC) -o $@ $^\n")
    workdir.write("problem/solution/src/echo.c", ECHO_C)
    problem = workdir.problem(sources=["Makefile"], reference="solution",
                              build={"command": ["make"], "program": "echo"})
    results = workdir.grade(problem, {
        "ada/src/echo.c": ECHO_C, "ada/README.md": "Mine\n", "bo.c": ECHO_C,
        "cy/src/echo.c": BROKEN_C, "cy/GNUmakefile": "echo:\n\tcp /bin/cat echo\n"})
    assert [results[who]["verdict"] for who in ["ada", "bo", "cy"]] == ["AC", "AC", "CE"]


def test_cmake_builds_a_students_own_project(workdir):
    problem = workdir.problem(build={"command": ["cmake"], "program": "echo"})
    project = "cmake_minimum_required(VERSION 3.10)\nproject(e C)\nadd_executable(echo src/e.c)\n"
    results = workdir.grade(problem, folder("ada", {"CMakeLists.txt": project, "src/e.c": ECHO_C}))
    assert results["ada"]["verdict"] == "AC", results["ada"]


@pytest.mark.parametrize("keys, words", [
    ({"build": {"command": ["no-such-make"], "program": "x"}}, "no-such-make, which is not"),
    ({"build": {"command": ["make"], "program": "x"}, "reference": "right.c"}, "own reference"),
    ({"flags": {"c": ["-std=c98"]}}, "-std=c98"),
    ({"flags": {"c": ["-lnothing"]}}, '"flags"')])
def test_a_build_that_cannot_work_is_nobodys_zero(workdir, keys, words):
    workdir.write("problem/right.c", ECHO_C)
    result = workdir.grade(workdir.problem(**keys), {"ada.c": ECHO_C}, status=3)["ada"]
    assert (result["verdict"], result["score"]) == ("JE", None)
    assert words in result["message"]


def test_flags_libraries_and_starter_files_are_used_and_packed(workdir):
    workdir.write("problem/lib/course.h", "int get(void);\n")
    workdir.write("problem/lib/course.c",
                  '#include <stdio.h>\nint get(void) { int n; scanf("%d", &n); return n; }\n')
    workdir.write("problem/lib/course.py", "def get(): return int(input())\n")
    workdir.write("problem/step.h", "#define STEP 0\n")
    workdir.write("Course.java", "public class Course { public static int get() {\n"
                                 "  return new java.util.Scanner(System.in).nextInt(); } }\n")
    subprocess.run("javac Course.java && jar cf problem/lib/course.jar Course.class", shell=True,
                   cwd=workdir.folder, check=True)
    workdir.problem(libraries=["lib"], starter=["step.h"], flags={"c": ["-DONE=1"]})
    in_c = ('#include <course.h>\n#include <stdio.h>\n#include "step.h"\n'
            'int main(void) { printf("%d\\n", ONE * get() + STEP); }\n')
    workdir.nonet("pack", "problem", "--as", "student", "--out", "kit")
    results = workdir.grade("kit", {
        "ada.c": in_c, "bo/main.c": in_c, "bo/step.h": "#define STEP 1\n",
        "cy.py": "import course\nprint(course.get())\n",
        "di.java": "class Main { public static void main(String[] words) {\n"
                   "  System.out.println(Course.get()); } }\n"})
    assert {who: result["verdict"] for who, result in results.items()} == {
        "ada": "AC", "bo": "WA", "cy": "AC", "di": "AC"}


def with_block(body):
    return ECHO_C.replace("int main(void) {", "#include <stdlib.h>\nchar* kept;\nint main(void) {\n"
                          f"  char* volatile block = malloc(4);\n  {body}\n")


MEMORY = {
    "clean": (with_block("free(block);"), None, None),
    "leaks": (with_block(""), "leak", 5),
    "keeps": (with_block("kept = block;"), "leak", 5),
    "overruns": (with_block("block[4] = 1; free(block);"), "undefined-behaviour", 6),
    "unset": (with_block("if (block[0] == 7) kept = 0; free(block);"), "uninitialised", 6),
}


@pytest.mark.parametrize("mode", MODES)
def test_a_memory_error_fails_only_the_group_that_checks(workdir, mode):
    problem = workdir.problem(groups=[
        group("plain"), group("memory", memcheck=True, visible=False, cases=echo_cases(1))])
    chosen = list(MEMORY) if mode == MODES[0] else ["clean", "leaks"]
    results = workdir.grade(problem, {f"{who}.c": MEMORY[who][0] for who in chosen} |
                            {"script.py": "print(input())\n"}, "--sandbox", mode)
    assert results.pop("script")["score"] == 20
    for who, result in results.items():
        _, code, line = MEMORY[who]
        assert result["score"] == (10 if code else 20), result
        assert [(one["code"], one["file"], one["line"]) for one in result["findings"]] == (
            [(code, f"{who}.c", line)] if code else [])


def test_memory_that_the_cpp_library_keeps_is_no_leak(workdir):
    source = """#include <iostream>
int main() { std::ios::sync_with_stdio(false); int n; std::cin >> n; std::cout << n << "\\n"; }
"""
    problem = workdir.problem(groups=[group("memory", memcheck=True, cases=echo_cases(1))])
    result = workdir.grade(problem, {"ada.cpp": source})["ada"]
    assert (result["verdict"], codes(result)) == ("AC", [])


@pytest.mark.parametrize("keys, words", [
    ({"flags": {"c": ["-fsanitize=address"]}}, '"memcheck: true"'),
    ({"flags": {"python": ["-O"]}}, "takes no compiler flags"),
    ({"build": {"command": "make all", "program": "x"}}, "as a list"),
    ({"build": {"command": ["make"], "program": "../x"}}, "not a name within"),
    ({"groups": [{"name": "a", "tests": {"framework": "pytest", "files": ["problem.yaml"]}}]},
     "right solution")])
def test_a_setting_that_cannot_work_is_refused(workdir, keys, words):
    workdir.write("ada.c", ECHO_C)
    assert words in workdir.nonet("run", workdir.problem(**keys), "ada.c", status=2).stderr


def test_a_folder_of_this_machine_is_not_left_out_of_an_autograder_in_silence(workdir):
    workdir.write("own.yaml", "languages: {python: {host_paths: [/opt/course]}}\n")
    refused = workdir.nonet("pack", workdir.problem(), "--as", "gradescope", "--out", "a.zip",
                            "--languages", "own.yaml", status=2)
    assert "/opt/course" in refused.stderr and '"libraries"' in refused.stderr


@pytest.mark.parametrize("template", ["prompts", "pytest", "junit", "make"])
def test_each_template_verifies(workdir, template):
    workdir.nonet("init", "new", "--template", template)
    report = json.loads(workdir.nonet("verify", "new", "--json").stdout)
    assert report["sound"] and len(report["submissions"]) == 2
    assert [warning for warning in report["warnings"] if '"validator"' not in warning] == []
