"""The languages beyond C, C++, Python and Java, with their real toolchains, in both sandboxes."""

import pytest

from harness import ECHO_C, codes
from public_workdir import MODES, make_public_dir, reason

RUST = """fn main() {
    let mut line = String::new();
    std::io::stdin().read_line(&mut line).unwrap();
    let n: usize = line.trim().parse().unwrap();
    %s
}
"""
GO = 'package main\nimport "fmt"\nfunc main() {\n  var n int\n  fmt.Scan(&n)\n  %s\n}\n'
JS = "const n = Number(require('fs').readFileSync('/dev/stdin', 'utf8'));\n%s\n"
PASCAL = "program Echo;\n%s\nvar n: longint;\nbegin\n  readln(n);\n  %s\nend.\n"
CSHARP = """using System;
using System.Collections;
class Echo { static void Main() { int n = int.Parse(Console.ReadLine()); %s } }
"""

# For each language: a right program, then others with their verdicts and words of the reason.
PROGRAMS = {
    "rust": (".rs", RUST % 'println!("{}", n);', {
        "CE": ("use rand::Rng;\nfn main() { rand::random(); }", "no crates"),
        "RTE": (RUST % 'println!("{}", vec![0][n]);', "index is out of range"),
        "MLE": (RUST % 'println!("{}", vec![n as u8; 200 << 20].iter().max().unwrap());', "")}),
    "go": (".go", GO % "fmt.Println(n)", {
        "CE": (GO % "unused := 1", "never used"),
        "RTE": (GO % "fmt.Println([]int{0}[n])", "index is out of range"),
        "MLE": (GO % "var all []int\n  for { all = append(all, n) }", "")}),
    "javascript": (".js", JS % "console.log(n);", {
        "CE": (JS % "if (n) {", "closing brace"),
        "RTE": ("console.log(prompt());", "this is Node.js"),
        "MLE": (JS % "const all = [];\nfor (;;) all.push(Buffer.alloc(1 << 20, n));", "")}),
    "pascal": (".pas", PASCAL % ("", "writeln(n)"), {
        "CE": (PASCAL % ("", "writeln(n) writeln(n)"), "semicolon"),
        "RTE": (PASCAL % ("", "writeln(1 div (n div 9))"), "division by zero"),
        "MLE": (PASCAL % ("var all: array[1..200000000] of byte;", "fillchar(all, 200000000, n)"),
                "")}),
    "csharp": (".cs", CSHARP % "Console.WriteLine(n);", {
        "CE": ("class Empty {}", "no Main method"),
        "RTE": (CSHARP % "Console.WriteLine((new int[1])[n]);",
                "index is out of range"),
        "MLE": (CSHARP % "for (var all = new ArrayList(); ;) all.Add(new string('x', 1 << 20));",
                "")}),
}


def verdicts(results):
    return {name: result["verdict"] for name, result in results.items()}


@pytest.mark.parametrize("mode", MODES)
@pytest.mark.parametrize("language", PROGRAMS)
def test_each_verdict_is_given_and_explained(language, mode):
    extension, right, failures = PROGRAMS[language]
    files = {name + extension: source for name, (source, _) in failures.items()}
    with make_public_dir("ordinary") as public_dir:
        problem = public_dir.problem(limits={"memory": "64MiB", "time": "5s"})
        results = public_dir.grade(problem, {"AC" + extension: right, **files}, "--sandbox", mode)
    assert verdicts(results) == {name: name for name in ["AC", *failures]}, results
    assert {result["language"] for result in results.values()} == {language}
    assert codes(results["CE"]) == ["compile-hint"]
    assert failures["CE"][1] in results["CE"]["findings"][0]["message"]
    assert failures["RTE"][1] in reason(results["RTE"])


@pytest.mark.parametrize("mode", MODES)
def test_kotlin_runs_and_a_problem_can_ask_for_pypy(mode):
    files = {"ada.kt": "fun main() = println(readLine())",
             "bo.py": "import sys\nprint(input() if sys.implementation.name == 'pypy' else 0)"}
    with make_public_dir("ordinary") as public_dir:
        problem = public_dir.problem(limits={"time": "5s"}, languages=["kotlin", "pypy"])
        results = public_dir.grade(problem, files, "--sandbox", mode)
    assert {name: (one["language"], one["verdict"]) for name, one in results.items()} == {
        "ada": ("kotlin", "AC"), "bo": ("pypy", "AC")}


def test_an_older_file_that_adds_pypy_still_gives_it_every_script(workdir):
    workdir.write("mine.yaml", "languages: {pypy: {extensions: [.py], run: [echo, '1']}}")
    problem = workdir.problem([{"input": 2, "expected": 1}])
    results = workdir.grade(problem, {"a.py": "x y"}, "--languages", "mine.yaml")
    assert results["a"]["verdict"] == "AC"


def test_a_program_is_found_among_its_modules_and_tests(workdir):
    rust, go, pascal = (PROGRAMS[name][1] for name in ("rust", "go", "pascal"))
    unit = ("unit Show;\ninterface\nprocedure say(n: longint);\nimplementation\n"
            "procedure say(n: longint); begin writeln(n) end;\nend.\n")
    files = {
        "cargo/Cargo.toml": "[package]", "cargo/tests/all.rs": "#[test] fn t() {}",
        "cargo/src/main.rs": "mod show;\n" + RUST % "show::say(n);",
        "cargo/src/show/mod.rs": 'pub fn say(n: usize) { println!("{}", n); }',
        "cargo/target/debug/build/out/main.rs": "fn main() {}",
        "week 3 (1).rs": ("// é\n" + rust).encode("latin-1"),
        "gomod/go.mod": "module week3\n", "gomod/cmd/main_test.go": "package main\nbroken",
        "gomod/cmd/main.go": GO % "say(n)",
        "gomod/cmd/say.go": 'package main\nimport "week3/show"\nfunc say(n int) { show.Say(n) }',
        "gomod/show/show.go": 'package show\nimport "fmt"\nfunc Say(n int) { fmt.Println(n) }',
        "_draft.go": go, "my_test.go": go, "bo_windows.go": go,
        "required/solve.js": JS % "require('./lib').say(n);",
        "required/lib/index.js": "exports.say = console.log;",
        "required/solve.test.js": "require('./solve');",
        "required/node_modules/pad/index.js": "", "required/node_modules/pad/native.c": "",
        "tester/test.js": JS % "require('./show').say(n);",
        "tester/show.js": "exports.say = console.log",
        "imported/solve.mjs": "import {lines} from './io.mjs';\n"
                              "for await (const line of lines) console.log(line);",
        "imported/io.mjs": "import readline from 'readline';\n"
                           "export const lines = readline.createInterface(process.stdin);",
        "deep.js": JS % "const down = k => k && 1 + down(k - 1);\nconsole.log(down(5e4) / 5e4 * n)",
        "units/Project 1.lpr": PASCAL % ("uses Show, SysUtils;", "say(n)"), "units/SHOW.PAS": unit,
        "OLD-1.PAS": pascal.replace("\n", "\r\n") + "\x1a",
        "documented/main.c": ECHO_C, "documented/html/index.html": "<p>",
        "documented/html/search.js": "search();"}
    results = workdir.grade(workdir.problem(), files)
    assert len(results) == 13
    assert {name: result for name, result in results.items() if result["verdict"] != "AC"} == {}


def test_two_programs_in_one_submission_are_held(workdir):
    files = {f"{language}/{name}/solve{extension}": right for name in ("first", "second")
             for language, (extension, right, _) in PROGRAMS.items()}
    files |= {"mixed/solve.c": ECHO_C, "mixed/solve.js": PROGRAMS["javascript"][1]}
    results = workdir.grade(workdir.problem(), files)
    assert verdicts(results) == {name: "HELD" for name in [*PROGRAMS, "mixed"]}
