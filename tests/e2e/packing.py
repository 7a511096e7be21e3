"""Small problems of each kind, with programs whose verdicts are known, for the tests of `pack`."""

import json
import zipfile
from dataclasses import dataclass

from harness import ECHO_C, echo_cases


def pack(workdir, problem, form, out, *flags, status=0):
    """The JSON that it prints; or its complaint, if it is meant to fail."""
    done = workdir.nonet("pack", problem, "--as", form, "--out", out, "--json", *flags,
                         status=status)
    return done.stderr if status else json.loads(done.stdout)


def contents_of(path):
    if path.is_dir():
        return {str(file.relative_to(path)): file.read_bytes()
                for file in path.rglob("*") if file.is_file()}
    with zipfile.ZipFile(path) as archive:
        return {name: archive.read(name) for name in archive.namelist() if name[-1] != "/"}


def verdicts(results):
    return {name: result["verdict"] for name, result in results.items()}


@dataclass
class Example:
    keys: dict
    files: dict
    programs: dict  # each is named for its verdict: WA-2.py

    def write(self, workdir):
        for name, text in self.files.items():
            workdir.write(f"problem/{name}", text)
        return workdir.problem(**self.keys), self.programs

    def verdicts(self):
        return {name.split(".")[0]: name.split(".")[0].split("-")[0] for name in self.programs}


def printing(**expressions):
    return {name.replace("_", "-") + ".py": f"n = int(input())\nprint({expression}, end='')"
            for name, expression in expressions.items()}


INPUTS = [{"input": "1"}, {"input": "2"}]
# The checkers accept any number that is larger than the input by at least their argument.
LARGER = printing(AC="n + 2", AC_2="n + 9", WA="n + 1")
KATTIS_PY = """import sys
sys.exit(42 if int(input()) >= int(open(sys.argv[1]).read()) + %s else 43)
"""
JUDGES = {
    "exact": Example({"compare": "exact"}, {}, printing(AC=r"f'{n}\n'", WA="n", WA_2=r"f'{n} \n'")),
    "lines": Example(
        {"cases": [{"input": "1", "expected": "a 1\n\nb\n"}]}, {},
        printing(AC=r"'a 1 \r\n \nb'", AC_2=r"'a 1\n\nb\n\n\n'", WA=r"'a 1\nb\n'",
                 WA_2=r"'a  1\n\nb\n'", WA_3=r"'A 1\n\nb\n'", WA_4=r"'a 1\n\nb\nc\n'")),
    "numbers": Example(
        {"compare": "tokens", "ignore_case": True, "tolerance": {"absolute": 0.001},
         "cases": [{"input": "1", "expected": "x 1.0"}]}, {},
        printing(AC=r"'X\n1.0005'", WA="'x 1.002'")),
    "close-lines": Example(
        {"tolerance": {"relative": 0.01}, "cases": [{"input": "1", "expected": "x 100\n-2"}]}, {},
        printing(AC=r"'x 1.005e2 \n-2.01'", WA=r"'x 102\n-2'", WA_2="'x 100 -2'",
                 WA_3=r"'x 0x64\n-2'", WA_4=r"'x  100\n-2'", WA_5=r"'x 100\n'")),
    "scripts": Example(
        {"checker": "judge", "cases": INPUTS},
        {"judge/build": "#!/bin/sh\ncp judge.py run && chmod +x run",
         "judge/judge.py": "#!/usr/bin/python3\n" + KATTIS_PY % 2}, LARGER),
    "checker": Example(
        {"checker": ["judge.c", "2"], "cases": INPUTS},
        {"codes.h": "enum { RIGHT = 42, WRONG = 43 };", "judge.c": """#include <stdio.h>
            #include <stdlib.h>
            #include "codes.h"
            int main(int count, char** words) {
              int n = 0, given = 0;
              fscanf(fopen(words[2], "r"), "%d", &n);
              scanf("%d", &given);
              return given >= n + atoi(words[1]) ? RIGHT : WRONG;
            }"""}, LARGER),
    "command": Example(
        {"checker": ["python3", "judge.py", "it's $HOME"], "cases": INPUTS},
        {"judge.py": "import sys\nassert sys.argv.pop(1) == \"it's $HOME\"\n" + KATTIS_PY % 2},
        LARGER),
    "testlib": Example(
        {"checker": {"program": "judge.c", "convention": "testlib"}, "cases": INPUTS},
        {"judge.c": """#include <stdio.h>
            int main(int count, char** words) {
              int n = 0, given = 0;
              fscanf(fopen(words[1], "r"), "%d", &n);
              fscanf(fopen(words[2], "r"), "%d", &given);
              return given >= n + 2 ? 0 : 1;
            }"""}, LARGER),
    "interactor": Example(
        {"interactor": "judge.py", "cases": [{"input": "1", "interaction": "<1\n>3\n"}, INPUTS[1]]},
        {"judge.py": "import sys\nprint(open(sys.argv[1]).read(), end='', flush=True)\n"
                     + KATTIS_PY % 2}, LARGER),
    "files": Example(
        {"files": {"all.txt": "1"}, "sources": {"c": ["given.h"]}, "languages": ["c"],
         "cases": [{"arguments": ["no", "2 0"], "files": {"own.txt": "3"}, "expected": "1 2 0 3"}]},
        {"given.h": """#include <stdio.h>
            static char first(char* name) { return fgetc(fopen(name, "r")); }"""},
        {"WA.c": ECHO_C, "AC.c": """#include "given.h"
            int main(int count, char** words) {
              printf("%c %s %c", first("all.txt"), words[2], first("own.txt"));
            }"""}),
}

ASSIGNMENT = Example(
    {"sources": {"python": ["given/main.py"]}, "student_file": "work.py", "languages": ["python"],
     "time_factors": {"python": 2.5}, "files": ["table.txt"], "attachments": ["table.txt"],
     "groups": [{"name": "all", "visible": True, "points": 10, "scoring": "per-case", "cases": [
         {**echo_cases(1)[0], "arguments": ["0"], "points": 3},
         {"input": "2", "arguments": ["4"], "exit_status": 4, "hint": "Write it down.", "points": 7,
          "expected_files": {"out.txt": "2"}}]}]},
    {"table.txt": "table", "given/main.py": "import sys, work\nopen('table.txt')\n"
                                            "work.go(input())\nsys.exit(int(sys.argv[1]))"},
    {"AC.py": "def go(n):\n    print(n)\n    print(n, file=open('out.txt', 'w'), flush=True)",
     "WA.py": "def go(n):\n    print(n)"})
