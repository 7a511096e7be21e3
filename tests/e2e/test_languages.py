"""Programs as students hand them in, and the table of languages."""

import pytest

from harness import ECHO_C, codes

ECHO_PY = "print(input())\n"
HELPER_PY = "def ask():\n    return input()\n"
ECHO_JAVA = """import java.util.Scanner;
%s {
  public static void main(String[] words) { System.out.println(new Scanner(System.in).next()); }
}
"""


def assert_all_accepted(workdir, files):
    results = workdir.grade(workdir.problem(), files)
    assert set(results) == {name.split("/")[0].split(".")[0] for name in files}
    assert {name: result for name, result in results.items() if result["verdict"] != "AC"} == {}
    return results


def test_c_is_built_however_it_is_laid_out(workdir):
    calls_echo = "int main(void) { return echo(); }\n"
    echo = ECHO_C.replace("main", "echo")
    results = assert_all_accepted(workdir, {
        "folders/src/main.c": '#include "echo.h"\n' + calls_echo,
        "folders/src/lib/echo.c": echo, "folders/include/echo.h": "int echo(void);",
        "folders/a.out": b"\x7fELF\0", "folders/data.txt": "1 " * (3 << 20),
        "included/main.c": '#include "echo.c"\n' + calls_echo, "included/echo.c": echo,
        "windows/main.c": '#include "Inc\\Echo.h"\n#include "Lib/ECHO.C"\n' + calls_echo,
        "windows/inc/echo.h": "int echo(void);", "windows/lib/echo.c": echo,
        "global/main.c": '#include "grid.h"\n' + ECHO_C, "global/grid.h": "int grid[9];",
        "global/grid.c": '#include "grid.h"\n',
        "shadow/main.c": ECHO_C, "shadow/stdio.h": "#error not the real one",
        "tested/main.c": ECHO_C, "tested/tests/check.c": "int main(void) { return 1; }",
        "tested/notes.txt": '#include "main.c"', "tested/test.c": '#include "main.c"\nint main();',
        "tester/test.c": calls_echo, "tester/echo.c": echo,
        "maths.c": "#include <math.h>\n" + ECHO_C.replace(", n)", ", (int)sqrt(pow(n, 2)))"),
        "ancient.c": 'main() { int n; scanf("%d", &n); printf("%d\\n", n); }',
        "CAPITALS.C": ECHO_C})
    assert results["tested"]["repairs"] == [
        "left out test.c, which is a test", "left out tests/check.c, which is a test"]


def test_the_python_script_is_found_among_its_helpers(workdir):
    assert_all_accepted(workdir, {
        "helper/solve.py": "import util\nprint(util.ask())", "helper/util.py": HELPER_PY,
        "unused/solve.py": ECHO_PY, "unused/util.py": HELPER_PY,
        "named/main.py": ECHO_PY, "named/draft.py": "print(0)",
        "tested/solve.py": "if __name__ == '__main__':\n    " + ECHO_PY,
        "tested/tests.py": "import unittest\nimport solve\nunittest.main()",
        "tester/test.py": "import util\nprint(util.ask())", "tester/util.py": HELPER_PY,
        "beside/main.py": "from app.util import ask\nprint(ask())",
        "beside/app/__init__.py": "", "beside/app/util.py": HELPER_PY,
        "relative/src/app/__main__.py": "from .util import ask\nprint(ask())",
        "relative/src/app/__init__.py": "", "relative/src/app/util.py": HELPER_PY,
        "absolute/app/cli.py": "from app.util import ask\nprint(ask())",
        "absolute/app/util.py": HELPER_PY,
        "whole/__main__.py": "from .util import ask\nprint(ask())", "whole/util.py": HELPER_PY,
        "rooted/src/solve.py": "from lib.util import ask\nprint(ask())",
        "rooted/lib/util.py": HELPER_PY,
        "quiet/main.py": "import util\nshown = print(util.ask())",
        "quiet/util.py": "import sys\nsys.setrecursionlimit(5000)\n" + HELPER_PY,
        "namesake/app/main.py": "import app\nprint(app.ask())", "namesake/app/app.py": HELPER_PY,
        "environment/solve.py": ECHO_PY, "environment/venv/pyvenv.cfg": "",
        "environment/venv/lib/module.c": "",
        "random.py": "import random\nrandom.seed(1)\n" + ECHO_PY})


def test_java_may_have_any_class_or_package_name(workdir):
    assert_all_accepted(workdir, {
        "misnamed.java": "package edu.week3;\n" + ECHO_JAVA % "public class Lösung",
        "not public.java": "// public class Decoy\n" + ECHO_JAVA % "class Checker",
        "project/src/app/App.java": "package app;\n" + ECHO_JAVA % "public class App extends Base",
        "project/src/app/Base.java": "package app;\nclass Base {}",
        "project/test/AppTest.java": "import org.junit.Test;\npublic class AppTest {}",
        "latin.java": ("// é\n" + ECHO_JAVA % "public class Main").encode("latin-1")})


@pytest.mark.parametrize("extension, source", [
    (".c", "// café\n" + ECHO_C), (".py", "# decoding a café\n" + ECHO_PY)])
def test_a_source_may_be_saved_by_any_editor(workdir, extension, source):
    saved = {name: source.encode(name) for name in ("utf-8-sig", "utf-16", "utf-16-be", "latin-1")}
    saved |= {"crlf": source.replace("\n", "\r\n"), "cr": source.replace("\n", "\r"),
              "dos": source + "\x1a"}
    assert_all_accepted(workdir, {name + extension: text for name, text in saved.items()})


def test_common_compile_errors_get_a_plain_hint(workdir):
    mistakes = {
        "quotes.c": (ECHO_C.replace('"%d"', "“%d”"), "curly quotes"),
        "space.c": (ECHO_C.replace("int n", "int\u00a0n"), "non-breaking"),
        "semicolon.c": (ECHO_C.replace("&n);", "&n)"), "semicolon"),
        "declaration.c": (ECHO_C.replace("int n;", "int n"), "semicolon"),
        "brace.c": (ECHO_C.replace("}", ""), "closing brace"),
        "conio.c": ("#include <conio.h>\n" + ECHO_C, "only on Windows"),
        "secure.c": (ECHO_C.replace("scanf", "scanf_s"), "Visual Studio"),
        "mian.c": (ECHO_C.replace("main", "mian"), "no main"),
        "plus.c": ("#include <iostream>\n", "extension .cpp"),
        "void.cpp": ("void main() {}", "int main()"),
        "std.cpp": ("#include <iostream>\nint main() { cout << 1; }", "std::"),
        "two.py": ("print 'YES'", "Python 2"),
        "indent.py": ("if 1:\nprint(1)", "indentation"),
        "scanner.java": (ECHO_JAVA.split("\n", 1)[1] % "class A", "import java.util.Scanner"),
        "idle.java": ("class A {}", "no main")}
    results = workdir.grade(workdir.problem(),
                            {name: source
                             for name, (source, _) in mistakes.items()})
    for name, (_, hint) in mistakes.items():
        result = results[name.split(".")[0]]
        assert (result["verdict"], codes(result)) == ("CE", ["compile-hint"]), name
        assert hint in result["findings"][0]["message"], name


def test_a_precompiled_header_changes_no_program(workdir):
    echo = "int main() { int n; std::cin >> n; std::cout << n << '\\n'; }\n"
    files = {f"plain{n}.cpp": f"#include <iostream>\n// {n}\n" + echo for n in range(4)}
    files["unaware.cpp"] = "int main() { std::cout << 1; }"
    files["owns_the_name.cpp"] = "namespace std { int cout; }\n" + ECHO_C
    files["configures.cpp"] = (
        "#define _GLIBCXX_USE_CXX11_ABI 0\n#include <iostream>\n"
        "int main() { int n; std::cin >> n; std::cout << n + (sizeof(std::string) > 8); }")
    results = workdir.grade(workdir.problem(), files, "--jobs", "1")
    assert list((workdir.folder / "cache").rglob("*.gch"))
    expected = {name[:-4]: "CE" if name == "unaware.cpp" else "AC" for name in files}
    assert {name: result["verdict"] for name, result in results.items()} == expected
    # Now the header is there before the first compile.
    results = workdir.grade(workdir.problem(), {name: text + "\n" for name, text in files.items()})
    assert {name: result["verdict"] for name, result in results.items()} == expected


@pytest.mark.parametrize("change", [
    "compile: [absent-cc, '{sources}']", "compile: ['false']", "flags: [--no-such-flag]",
    "run: ['false']", "version: ['false']"])
def test_a_missing_or_broken_compiler_is_never_the_students_zero(workdir, change):
    problem, files = workdir.problem(), {"ada.c": ECHO_C, "bo.py": ECHO_PY}
    workdir.write("broken.yaml", "languages: {c: {%s}}" % change)
    results = workdir.grade(problem, files, "--languages", "broken.yaml", status=3)
    assert (results["ada"]["verdict"], results["ada"]["score"]) == ("JE", None)
    assert "sudo apt install gcc" in results["ada"]["message"]
    assert results["bo"]["score"] == 100
    workdir.nonet("run", problem, "class/ada.c", "--languages", "broken.yaml", status=3)
    workdir.write("broken.yaml", "languages: {}")
    assert workdir.grade(problem, {})["ada"]["score"] == 100


def test_good_results_are_kept_when_a_regrade_has_errors(workdir):
    problem, kept = workdir.problem(), workdir.folder / "results/results.before-errors.json"
    workdir.grade(problem, {"ada.py": ECHO_PY})
    good = (workdir.folder / "results/results.json").read_text()
    workdir.write("broken.yaml", "languages: {python: {run: [absent-python]}}")
    workdir.grade(problem, {}, "--languages", "broken.yaml", status=3)
    assert kept.read_text() == good
    workdir.write("broken.yaml", "languages: {}")
    workdir.grade(problem, {})
    assert not kept.exists()


def test_the_users_file_overrides_the_table_and_the_flag_overrides_that(workdir):
    problem, files = workdir.problem(), {"ada.c": ECHO_C.replace(", n)", ", n + OFFSET)")}
    assert workdir.grade(problem, files)["ada"]["verdict"] == "CE"
    workdir.write("home/.config/nonet/languages.yaml", "languages: {c: {flags: [-DOFFSET=0]}}")
    assert workdir.grade(problem, files)["ada"]["verdict"] == "AC"
    workdir.write("other.yaml", "languages: {c: {flags: [-DOFFSET=1]}}")
    assert workdir.grade(problem, files, "--languages", "other.yaml")["ada"]["verdict"] == "WA"


def test_a_new_language_needs_only_an_extension_and_a_command(workdir):
    workdir.write("shell.yaml",
                  "languages: {shell: {extensions: [.sh], run: [sh, '{program}/{main}']}}")
    files = {"ada.sh": "read n; echo $n", "bo.sh": "echo 1", "cy/a.sh": "cat", "cy/main.sh": "cat",
             "di/a.sh": "cat", "di/b.sh": "cat"}
    results = workdir.grade(workdir.problem(), files, "--languages", "shell.yaml")
    assert {name: (result["language"], result["verdict"]) for name, result in results.items()} == {
        "ada": ("shell", "AC"), "bo": ("shell", "WA"), "cy": ("shell", "AC"),
        "di": ("shell", "HELD")}
