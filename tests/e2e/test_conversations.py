"""Programs that talk to a person: transcripts, searched outputs, and spaces that do not count."""

import json

import pytest

from harness import codes
from packing import contents_of, pack

PYRAMID = "Height: [[-1]]\nHeight: [[3]]\n  #\n ##\n###\n"


def pyramid(prompt="Height: ", row="('#' * n).rjust(height)"):
    return f"""height = 0
while height < 1:
    height = int(input({prompt!r}))
for n in range(1, height + 1):
    print({row})
"""


def verdicts(workdir, problem, programs):
    results = workdir.grade(problem, {f"{name}.py": text for name, text in programs.items()})
    return {name: result["verdict"] for name, result in results.items()}


def printing(**outputs):
    return {name: f"print({text!r}, end='')\n" for name, text in outputs.items()}


def test_a_transcript_accepts_the_prompts_and_keeps_the_layout(workdir):
    programs = {
        "as-told": pyramid(), "no-space": pyramid("Height:"), "no-prompt": pyramid(""),
        "other-prompt": pyramid("Size: "), "left-aligned": pyramid(row="'#' * n"),
        "top-shifted": pyramid(row="('#' * n).rjust(height + 2 * (n == 1))")}
    assert verdicts(workdir, workdir.problem([{"transcript": PYRAMID}]), programs) == {
        name: "AC" if name in ("as-told", "no-space") else "WA" for name in programs}
    assert codes(workdir.results()["left-aligned"]) == ["spacing"]
    exact = workdir.problem([{"transcript": PYRAMID}], compare="exact")
    assert [name for name, verdict in verdicts(workdir, exact, {}).items() if verdict == "AC"] == [
        "as-told"]


def test_a_transcript_may_print_and_type_brackets(workdir):
    problem = workdir.problem([{"transcript": "List?\n[[[1, 2]]]\n[[]]\n\\[[1, 2]]\n"}])
    program = "print('List?')\nrow = eval(input())\ninput()\nprint([row])\n"
    assert verdicts(workdir, problem, {"ada": program}) == {"ada": "AC"}


def test_an_output_is_searched(workdir):
    case = {"expected_contains": ["total", "15"], "expected_regex": r"^items:\s+3$"}
    programs = printing(right="Hi\nitems:  3\ntotal: 15", windows="total 15\r\nitems: 3\r\n",
                        longer="items: 33\ntotal: 15\n", lacking="items: 3\n15\n",
                        capitals="ITEMS: 3\nTotal 15\n")
    programs["fails"] = programs["right"] + "exit(3)\n"
    assert verdicts(workdir, workdir.problem([case]), programs) == {
        "right": "AC", "windows": "AC", "longer": "WA", "lacking": "WA", "capitals": "WA",
        "fails": "RTE"}
    assert workdir.results()["lacking"]["visible_failure"]["requirements"] == (
        'The program must print something that contains "total", print something that contains '
        r'"15" and print something that matches the pattern ^items:\s+3$.')
    assert verdicts(workdir, workdir.problem([case], ignore_case=True), {})["capitals"] == "AC"


def test_what_a_hidden_case_searches_for_stays_hidden(workdir):
    problem = workdir.problem(groups=[{"name": "g", "cases": [{"expected_contains": "SECRET"}]}])
    result = workdir.grade(problem, {"ada.py": "print(1)"})["ada"]
    assert result["verdict"] == "WA" and "SECRET" not in json.dumps(result)


def test_spaces_can_be_ignored_but_lines_still_count(workdir):
    programs = printing(tight="a=1.0\nb=2\n", loose=" a = 1.0 \n\tb =2\n\n", joined="a = 1.0 b = 2",
                        gap="a = 1.0\n\nb = 2\n", near="a   = 1.001\nb = 2")
    cases = [{"expected": "a = 1.0\nb = 2"}]
    wanted = {"tight": "AC", "loose": "AC", "joined": "WA", "gap": "WA", "near": "WA"}
    assert verdicts(workdir, workdir.problem(cases, compare="ignore-spaces"), programs) == wanted
    tolerant = workdir.problem(cases, compare="ignore-spaces", tolerance=0.01)
    assert verdicts(workdir, tolerant, {}) == wanted | {"near": "AC"}


@pytest.mark.parametrize("case, program, code", [
    ({"input": "Mira", "expected": "Your name: Mira\nHello, Mira"},
     "print('Hello,', input('Your name: '))", "typed-input"),
    ({"input": "2\n3", "expected": "Width: Depth: Area is 6"},
     "print('Area is', int(input('Width:')) * int(input('Depth:')))", "spacing")])
def test_a_finding_explains_a_prompt_that_fails(workdir, case, program, code):
    problem = workdir.problem([case], compare="tokens", leniency={"allow": ["extra-output"]})
    result = workdir.grade(problem, {"ada.py": program, "bo.py": "print('Hi: 7')"})
    assert (codes(result["ada"]), codes(result["bo"])) == ([code], [])


@pytest.mark.parametrize("case, keys, words", [
    ({"transcript": "Name: [[Mira]] ok\n"}, {}, "at the end of its line"),
    ({"transcript": "[[1, 2], [3, 4]]\n"}, {}, "if the program prints [[, write \\[["),
    ({"transcript": "[[1]]\n", "input": "1"}, {}, 'remove "input"'),
    ({"expected_regex": "(a"}, {}, "missing )"),
    ({"expected_regex": "(?=a)"}, {}, "not a regular expression of RE2"),
    ({"expected_contains": ""}, {}, "write what to look for"),
    ({"expected_contains": "a"}, {"checker": "ada.py"}, "the checker or interactor decides")])
def test_a_mistake_names_its_line_and_a_remedy(workdir, case, keys, words):
    program = workdir.write("problem/ada.py", "print(1)")
    said = workdir.nonet("run", workdir.problem([case], **keys), program, status=2).stderr
    assert words in said and "problem.yaml:" in said


def test_verify_checks_the_reference_against_each_kind_of_case(workdir):
    workdir.write("problem/solution.py", pyramid("Height:"))
    cases = [{"transcript": PYRAMID}, {"input": "2", "expected_regex": "^##$"}]
    workdir.nonet("verify", workdir.problem(cases, reference="solution.py"))
    cases.append({"name": "bad", "input": "2", "expected_contains": "###"})
    said = workdir.nonet("verify", workdir.problem(cases, reference="solution.py"), status=1).stdout
    assert 'the case "bad" asks a program to print something' in " ".join(said.split())


def test_a_kit_keeps_these_cases_and_a_kattis_package_refuses_them(workdir):
    cases = [{"transcript": PYRAMID}, {"input": "2", "expected_regex": "^##$"},
             {"input": "1", "expected_contains": "#"}]
    problem = workdir.problem(cases)
    pack(workdir, problem, "student", "kit")
    programs = {"right": pyramid("Height:"), "left": pyramid(row="'#' * n + ' '")}
    assert verdicts(workdir, "kit", programs) == {"right": "AC", "left": "WA"}
    assert workdir.results()["left"]["cases_passed"] == 1
    said = workdir.nonet("pack", problem, "--as", "kattis", "--out", "out", status=2).stderr
    assert "has no transcripts" in said


def test_a_kits_names_differ_in_more_than_capitals_and_it_tells_the_arguments(workdir):
    cases = [{"name": name, "arguments": [name, "a b"], "expected": name} for name in ["x", "X"]]
    pack(workdir, workdir.problem(cases), "student", "kit")
    files = contents_of(workdir.folder / "kit")
    assert len({name.lower() for name in files}) == len(files)
    assert files["cases/all/x.args"] == b"x 'a b'\n"


def test_student_file_chooses_among_several_scripts(workdir):
    files = {"ada/task1.py": "print(7)\n", "ada/task2.py": "print(input())\n"}
    assert workdir.grade(workdir.problem(student_file="task2.py"), files)["ada"]["verdict"] == "AC"
