"""Old-fashioned C gets the same verdict from every version of GCC.

It tests the gcc of this machine, or the one whose full path is in NONET_TEST_GCC.
"""

import os
from pathlib import Path

import pytest
import yaml

from harness import ROOT

MAIN = '\n#include <stdio.h>\nint main(void) { puts("1"); return 0; }\n'
OLD_C = {
    "void-returns.c": "void show(void) { return 0; }",
    "bare-return.c": "int show(void) { return; }",
    "untyped-prototype.c": "int add(a, b);",
    "implicit-int.c": "static count;",
    "undeclared.c": "int size(void) { return abs(-1); }",
    "int-to-pointer.c": "char *name = 1;",
    "other-pointer.c": "int n; char **names = &n;",
    "before-c23.c": "typedef int bool; int f(); int g() { return f(1); } int f(int n) {return n;}"}


def verdicts(workdir, sources, flags):
    table = yaml.safe_load((ROOT / "configs/languages.yaml").read_text())["languages"]["c"]
    change = {"flags": flags or table["flags"]}
    if gcc := os.environ.get("NONET_TEST_GCC"):
        change |= {"compile": [gcc, *table["compile"][1:]],
                   "host_paths": [str(Path(gcc).parents[1])]}
    workdir.write("c.yaml", yaml.safe_dump({"languages": {"c": change}}))
    files = {name: text + MAIN for name, text in sources.items()}
    results = workdir.grade(workdir.problem([{"expected": "1"}]), files, "--languages", "c.yaml")
    return {result["verdict"] for result in results.values()}


@pytest.mark.parametrize("flags", [None, ["-O1"]])
def test_what_gcc_12_only_warns_of_is_accepted(workdir, flags):
    assert verdicts(workdir, OLD_C, flags) == {"AC"}


@pytest.mark.parametrize("flag", ["-Werror", "-pedantic-errors"])
def test_strict_flags_still_refuse_it(workdir, flag):
    assert verdicts(workdir, {"ada.c": OLD_C["void-returns.c"]}, [flag]) == {"CE"}


def test_a_build_is_tried_again_only_after_one_of_the_listed_errors(workdir):
    workdir.write("c.yaml", "languages: {c: {retry: {when: [too old], flags: [-DOLD]}}}")
    source = "#ifndef OLD\n#error %s\n#endif" + MAIN
    results = workdir.grade(workdir.problem([{"expected": "1"}]), {
        "ada.c": source % "too old", "bo.c": source % "wrong"}, "--languages", "c.yaml")
    assert (results["ada"]["verdict"], results["bo"]["verdict"]) == ("AC", "CE")


def test_a_compiler_that_fails_in_silence_is_described_in_words(workdir):
    workdir.write("c.yaml", "languages: {c: {compile: ['false']}}")
    results = workdir.grade(workdir.problem(), {"ada.c": MAIN}, "--languages", "c.yaml", status=3)
    assert "fails, and nothing is printed" in results["ada"]["message"]
