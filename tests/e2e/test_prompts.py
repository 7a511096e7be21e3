"""`prompts: ignore`, the diff of a wrong output, and the check.py that agrees with them."""

import subprocess

import pytest

from public_workdir import MODES

# Each reads two numbers, and prints each one doubled as soon as it has it.
CASES = [{"name": "small", "input": "1\n2\n", "expected": "Twice: 2\nTwice: 4\n"}]
ASKING = {
    "silent.py": 'for _ in "12": print("Twice:", 2 * int(input()))\n',
    "plain-words.py": 'for _ in "12": print("Twice:", 2 * int(input("number 1 or 2 ")))\n',
    "own-line.py": 'for _ in "12":\n    print("Give a number")\n'
                   '    print("Twice:", 2 * int(input()))\n',
    "until-the-end.c": """#include <stdio.h>
int main(void) {
  for (int n; printf("> "), scanf("%d", &n) == 1;) printf("Twice: %d\\n", 2 * n);
}
""",
}
OTHER_LANGUAGES = {
    "stream.cpp": """#include <iostream>
int main() {
  for (int i = 0, n; i < 2; ++i) std::cout << "N", std::cin >> n, printf("Twice: %d\\n", 2 * n);
}
""",
    "scanner.java": """class Main { public static void main(String[] words) {
  java.util.Scanner in = new java.util.Scanner(System.in);
  for (int i = 0; i < 2; ++i) {
    System.out.println("Enter number " + i);
    System.out.println("Twice: " + 2 * in.nextInt());
  } } }
""",
    "lines.js": """const io = require("readline").createInterface(process.stdin, process.stdout);
const ask = then => io.question("Number? ", n => { console.log("Twice:", 2 * n); then(); });
ask(() => ask(() => io.close()));
""",
}
WRONG = {
    "triples.py": 'for _ in "12": print("Twice:", 3 * int(input("Number: ")))\n',
    "indents.py": 'for _ in "12": print(" Twice:", 2 * int(input("Number: ")))\n',
    "hedges.py": 'for _ in "12":\n    print("Twice: 7")\n    print("Twice:", 2 * int(input()))\n',
    "says-goodbye.py": ASKING["silent.py"] + 'print("Goodbye: ")\n',
}


def verdicts(results):
    return {who: result["verdict"] for who, result in results.items()}


def wanted(right, wrong):
    return ({name.split(".")[0]: "AC" for name in right} |
            {name.split(".")[0]: "WA" for name in wrong})


@pytest.mark.parametrize("mode", MODES)
def test_a_prompt_is_known_by_the_read_that_follows_it(workdir, mode):
    right = ASKING | OTHER_LANGUAGES
    results = workdir.grade(workdir.problem(CASES, prompts="ignore"), right | WRONG,
                            "--sandbox", mode)
    assert verdicts(results) == wanted(right, WRONG)
    assert results["triples"]["visible_failure"]["output"] == "Twice: 3\nTwice: 6\n"


@pytest.mark.parametrize("keys", [
    {"cases": [{"transcript": "A: [[1]]\nTwice: 2\nB: [[2]]\nTwice: 4\n"}]},
    {"cases": [{"input": "1\n2\n"}], "reference": "plain-words.py"}])
def test_the_teachers_own_prompts_are_not_asked_for(workdir, keys):
    workdir.write("problem/plain-words.py", ASKING["plain-words.py"])
    results = workdir.grade(workdir.problem(prompts="ignore", **keys), ASKING | WRONG)
    assert verdicts(results) == wanted(ASKING, WRONG)


def test_a_program_built_by_make_may_prompt_too(workdir):
    problem = workdir.problem(CASES, prompts="ignore",
                              build={"command": ["make", "ada"], "program": "ada"})
    assert verdicts(workdir.grade(problem, {"ada.c": ASKING["until-the-end.c"]})) == {"ada": "AC"}


def test_every_visible_case_is_listed_and_a_late_difference_is_marked(workdir):
    lines = "".join(f"line {n}\n" for n in range(1000))
    problem = workdir.problem([{"name": "long", "input": "1000", "expected": lines},
                               {"name": "short", "input": "1", "expected": "line 0"},
                               {"name": "markup", "input": "0", "expected": "<b>"}])
    source = 'for n in range(int(input())): print("line", n + (n == 900))\n'
    result = workdir.grade(problem, {"ada.py": source})["ada"]
    diff = ["@ line 901", "  line 898↵", "  line 899↵", "- line 900↵", "+ line 901↵", "?        ^"]
    assert result["visible_failure"]["diff"].splitlines()[:6] == diff
    text = (workdir.folder / "results/feedback/ada.txt").read_text()
    for line in ["WA   all/long", "AC   all/short", "WA   all/markup", *diff]:
        assert line in text
    page = (workdir.folder / "results/feedback/ada.html").read_text()
    assert '<span class="actual">+ line 901↵</span>' in page and "all/short" in page.replace(
        "&#x2F;", "/")


def check(workdir, kit, file):
    """Without the installed packages, and with nothing of Nonet's on PATH."""
    done = subprocess.run(["/usr/bin/python3", "-I", "-S", f"{kit}/check.py", file],
                          cwd=workdir.folder, env=workdir.environment, text=True,
                          capture_output=True)
    assert done.stderr == ""
    return done.returncode, [line.split() for line in done.stdout.splitlines()
                             if "all/" in line and line[0] != " "]


def agrees_with_nonet(workdir, problem, files):
    workdir.nonet("pack", problem, "--as", "student", "--out", "kit")
    results = workdir.grade("kit", files)
    for file in files:
        result = results[file.split(".")[0]]
        listed = [[case["verdict"], "all/" + case["name"]] for case in result["visible_cases"]]
        assert check(workdir, "kit", "class/" + file) == (int(result["verdict"] != "AC"), listed)
    return results


def test_check_py_tells_a_prompt_as_nonet_does(workdir):
    files = {name: (ASKING | WRONG)[name]
             for name in ["own-line.py", "until-the-end.c", "hedges.py"]}
    agrees_with_nonet(workdir, workdir.problem(CASES, prompts="ignore"), files)


PRINTED = ["a b\n1.0\n", "a b\n1.0", "a b \n1.0\n\n", "a  b\n1.0\n", "ab\n1.0\n", " a b\n1.0\n",
           "a\nb 1.0\n", "A b\n1.0\n", "a b\n1.001\n", "a b\n1.1\n", "a b\n\n1.0\n", "",
           "a b\r\n1.0\r\n"]


@pytest.mark.parametrize("keys", [
    {"compare": "exact"}, {"compare": "lines", "tolerance": 0.01},
    {"compare": "tokens", "ignore_case": True}, {"compare": "ignore-spaces"}], ids=str)
def test_check_py_compares_as_nonet_does(workdir, keys):
    cases = [{"input": text, "expected": PRINTED[0], "verbatim": True} for text in PRINTED]
    cases += [{"input": "total: 15", "expected_regex": r"^total:\s+15$"},
              {"input": "total: 14", "expected_contains": "15"},
              {"transcript": "Say: [[Say:]]\n"},
              {"arguments": ["out"], "input": "x", "expected_files": {"out": "x"}},
              {"arguments": ["out"], "input": "x", "expected_files": {"out": "y"}},
              {"exit_status": 1}]
    copier = """#include <stdio.h>
int main(int count, char** words) {
  FILE* out = count > 1 ? fopen(words[1], "w") : stdout;
  for (int c; (c = getchar()) != EOF;) fputc(c, out);
}
"""
    result = agrees_with_nonet(workdir, workdir.problem(cases, **keys), {"ada.c": copier})["ada"]
    assert 2 < result["cases_passed"] < len(cases) - 2
