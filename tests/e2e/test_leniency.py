"""Format errors cost a penalty, once; guessing earns nothing."""

import pytest

from harness import codes

FORMAT_ERRORS = ["letter-case", "extra-output", "missing-newline", "exit-status"]
PARITY = [{"input": str(n), "expected": "NO" if n % 2 else "YES"} for n in range(1, 5)]
ANSWER = "answer = 'NO' if int(input()) % 2 else 'YES'\n"
SLIPPING = {
    "letter-case.py": ANSWER + "print(answer.title())",
    "extra-output.py": "print('Enter a number (no commas): ', end='')\n" + ANSWER + "print(answer)",
    "missing-newline.py": ANSWER + "print(answer, end='')",
    "exit-status.py": ANSWER + "print(answer)\nraise SystemExit(1)"}


def outcomes(results):
    return {name: (result["verdict"], result["score"], codes(result))
            for name, result in results.items()}


def lenient(workdir, allow=FORMAT_ERRORS, cases=PARITY):
    return workdir.problem(cases, compare="exact", leniency={"penalty": "10%", "allow": allow})


def test_each_format_error_costs_the_penalty_and_all_of_them_cost_it_once(workdir):
    everything = ANSWER + "print('The answer is', answer.lower(), end='')\nraise SystemExit(3)"
    void_main = """#include <stdio.h>
        void main() { int n; scanf("%d", &n); printf("%s\\n", n % 2 ? "NO" : "YES"); }"""
    results = workdir.grade(lenient(workdir),
                            {**SLIPPING, "all.py": everything, "void.c": void_main})
    assert outcomes(results) == {
        "all": ("PE", 90, FORMAT_ERRORS), "void": ("PE", 90, ["exit-status"]),
        **{error: ("PE", 90, [error]) for error in FORMAT_ERRORS}}


def test_without_leniency_a_format_error_fails_with_the_same_finding(workdir):
    results = workdir.grade(workdir.problem(PARITY, compare="exact"), SLIPPING)
    assert outcomes(results) == {
        error: ("RTE" if error == "exit-status" else "WA", 0, [error]) for error in FORMAT_ERRORS}


def test_only_the_listed_format_errors_are_allowed(workdir):
    results = workdir.grade(lenient(workdir, ["letter-case"]), SLIPPING)
    assert [name for name, result in results.items() if result["score"]] == ["letter-case"]


def test_the_lenient_reading_cannot_be_gamed(workdir):
    outputs = ["YES NO", r"NO\nYES", "YES/NO", "yes or no", "YESNO", "YES: NO", ""]
    files = {f"try{n}.py": f"print('{text}')" for n, text in enumerate(outputs)}
    files["inside a word.py"] = ANSWER + "print(answer + 'T')"
    results = workdir.grade(lenient(workdir), files)
    assert {(result["verdict"], result["score"]) for result in results.values()} == {("WA", 0)}


def test_a_number_is_read_after_a_prompt_but_not_out_of_a_list_of_guesses(workdir):
    cases = [{"input": str(n), "expected": str(2 * n)} for n in (1, 2)]
    results = workdir.grade(lenient(workdir, cases=cases), {
        "prompt.py": "print('Twice that is', 2 * int(input('Number: ')))",
        "guesses.py": "print(2, 4)"})
    assert outcomes(results) == {"prompt": ("PE", 90, ["extra-output"]), "guesses": ("WA", 0, [])}


def test_a_wrong_shape_is_a_wrong_answer_with_or_without_a_prompt(workdir):
    problem = workdir.problem([{"expected": "  *\n **\n***"}], leniency={"allow": ["extra-output"]})
    results = workdir.grade(problem, {
        "left.py": r"print('*\n**\n***')", "asks.py": r"print('Rows?\n*\n**\n***')",
        "right.py": r"print('Rows?\n  *\n **\n***')"})
    assert outcomes(results) == {
        "left": ("WA", 0, ["spacing"]), "asks": ("WA", 0, []),
        "right": ("PE", 100, ["extra-output"])}


def test_guessing_at_sudoku_earns_nothing(workdir):
    program = "#include <stdio.h>\n#include <sys/random.h>\nint main(void) { %s; return 0; }"
    results = workdir.grade("sudoku-checker", {
        "yes.c": program % 'puts("YES")', "no.c": program % 'puts("NO")',
        "both.c": program % 'puts("YES"); puts("NO")',
        "coin.c": program % 'char c; getrandom(&c, 1, 0); puts(c & 1 ? "YES" : "NO")',
    }, "--fail-fast")
    assert {name: (result["score"], result["max_score"]) for name, result in results.items()} == {
        name: (0, 100) for name in ("yes", "no", "both", "coin")}


@pytest.mark.parametrize("mode, accepted", [
    ("exact", {"same"}), ("lines", {"same", "padded"}), ("tokens", {"same", "padded", "stacked"})])
def test_each_comparison_overlooks_what_it_should(workdir, mode, accepted):
    results = workdir.grade(workdir.problem([{"expected": "1 2"}], compare=mode), {
        "same.py": "print('1 2')", "padded.py": r"print('1 2 \r\n')",
        "stacked.py": r"print('1\n2')", "joined.py": "print(12)"})
    assert {name for name, result in results.items() if result["verdict"] == "AC"} == accepted
