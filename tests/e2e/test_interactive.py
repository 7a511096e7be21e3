"""The verdict of a dialogue, whichever side ends, blocks or closes its pipe first."""

import json

import pytest

HEADERS = "".join(f"#include <{name}.h>\n" for name in ("stdio", "stdlib", "unistd"))

# Says a number as many times as the input asks, and wants it doubled each time.
DOUBLING = """
  int rounds, got;
  fscanf(fopen(words[1], "r"), "%d", &rounds);
  for (int n = 1; n <= rounds; n++) {
    printf("%d\\n", n); fflush(stdout);
    if (scanf("%d", &got) != 1 || got != 2 * n) return 43;
  }
  return 42;"""
DOUBLES = 'int n; while (scanf("%d", &n) == 1) { printf("%d\\n", 2 * n); fflush(stdout); }'
DOUBLES_PY = "import sys\nfor line in sys.stdin: print(2 * int(line), flush=True)\n"


def in_c(body):
    return HEADERS + f"int main(int count, char **words) {{ {body} return 0; }}\n"


def with_interactor(workdir, body, rounds=2, **keys):
    workdir.write("problem/talk.c", in_c(body))
    limits = {"time": "200ms", "wall": "300ms", "output": "100KiB", "checker_time": "1s"}
    return workdir.problem([{"input": str(rounds)}],
                           **{"interactor": "talk.c", "limits": limits, **keys})


PROGRAMS = {
    "AC-plain": DOUBLES,
    "AC-never-reads": 'close(0); puts("2 4");',
    "AC-talks-on": DOUBLES + 'for (int i = 0; i < 9000; i++) puts("goodbye!");',
    "WA-silent": "",
    "WA-leaves-early": 'puts("2");',
    "WA-then-spins": 'puts("5"); fflush(stdout); for (;;) {}',
    "WA-then-sleeps": 'puts("5"); fflush(stdout); pause();',
    "WA-then-floods": 'for (;;) puts("5");',
    "RTE-at-once": "abort();",
    "RTE-halfway": 'puts("2"); fflush(stdout); abort();',
    "RTE-at-the-end": DOUBLES + "return 1;",
    "TLE-spins": "for (;;) {}",
    "TLE-never-flushes": DOUBLES.replace("fflush(stdout);", ""),
    "TLE-at-the-end": DOUBLES + "for (;;) {}",
    "OLE-blanks": "for (;;) putchar(' ');",
    "MLE-grows": "for (;;) *(volatile char *)malloc(4000) = 1;",
}


@pytest.mark.parametrize("sandbox", ["namespaces", "landlock"])
def test_the_side_that_fails_first_gives_the_verdict(workdir, sandbox):
    problem = with_interactor(workdir, DOUBLING, limits={
        "time": "200ms", "wall": "500ms", "output": "100KiB", "memory": "16MiB"})
    results = workdir.grade(problem, {f"{name}.c": in_c(body) for name, body in PROGRAMS.items()},
                            "--sandbox", sandbox)
    assert {name: result["verdict"] for name, result in results.items()} == {
        name: name.split("-")[0] for name in PROGRAMS}
    assert "flush" in results["TLE-never-flushes"]["first_failure"]["reason"]


@pytest.mark.parametrize("body", ["abort();", "return 0;", "for (;;) {}", "pause();"])
def test_a_broken_interactor_is_not_blamed_on_the_program_that_it_leaves_waiting(workdir, body):
    problem = with_interactor(workdir, body, limits={"wall": "300ms", "checker_time": "100ms"})
    result = workdir.grade(problem, {"ada.py": "print(2 * int(input()))"}, status=3)["ada"]
    assert (result["verdict"], result["score"]) == ("JE", None)


def test_an_interactor_may_fall_over_only_once_the_program_has_failed(workdir):
    problem = with_interactor(workdir, "if (getchar() == EOF) abort(); return 42;")
    results = workdir.grade(problem, {"crashes.c": in_c("abort();"), "leaves.c": in_c("")},
                            status=3)
    assert [results[name]["verdict"] for name in ("crashes", "leaves")] == ["RTE", "JE"]


@pytest.mark.parametrize("thought", ["usleep(900000);", "while (clock() < 500000) {}"])
def test_an_interactors_own_time_is_not_the_programs(workdir, thought):
    problem = with_interactor(workdir, "long clock(void);" + thought + DOUBLING)
    assert workdir.grade(problem, {"ada.c": in_c(DOUBLES)})["ada"]["verdict"] == "AC"


def test_either_side_may_close_its_output_and_go_on(workdir):
    problem = with_interactor(workdir, """puts("1 2"); fclose(stdout); int sum;
        return scanf("%d", &sum) == 1 && sum == 3 && scanf("%d", &sum) == EOF ? 42 : 43;""",
                              limits={"time": "1s"})
    source = "import sys\nprint(sum(map(int, open('/dev/stdin').read().split())))"
    assert workdir.grade(problem, {"ada.py": source})["ada"]["verdict"] == "AC"


def test_a_long_dialogue_arrives_whole(workdir):
    problem = with_interactor(workdir, DOUBLING, rounds=20_000, limits={"time": "5s"})
    assert workdir.grade(problem, {"ada.c": in_c(DOUBLES)})["ada"]["verdict"] == "AC"


def test_a_student_sees_the_dialogue_of_a_visible_case_and_never_the_interactors_input(workdir):
    with_interactor(workdir, DOUBLING, rounds=86753, limits={"time": "1s"})
    program = workdir.write("ada.py", "input(); print(2, flush=True); input(); print(5)")
    shown = workdir.nonet("run", "problem", program, status=1).stdout
    assert "    < 1\n    > 2\n    < 2\n    > 5\n" in shown and "86753" not in shown
    with_interactor(workdir, DOUBLING, limits={"time": "1s"},
                    groups=[{"name": "hidden", "cases": [{"input": "2"}]}])
    assert "> 5" not in workdir.nonet("run", "problem", program, "--json", status=1).stdout


def test_a_testlib_interactor_hands_its_output_to_the_checker(workdir):
    workdir.write("problem/check.py", "import sys\nsys.exit(open(sys.argv[2]).read() != '7')")
    problem = with_interactor(
        workdir,
        'int n; if (scanf("%d", &n) != 1) return 2; fprintf(fopen(words[2], "w"), "%d", n);',
        interactor={"program": "talk.c", "convention": "testlib"}, limits={"time": "1s"},
        checker={"program": "check.py", "convention": "testlib"})
    results = workdir.grade(
        problem, {"ada.py": "print(7)", "bo.py": "print(8)", "cy.py": "print('x')"})
    assert [results[name]["verdict"] for name in ("ada", "bo", "cy")] == ["AC", "WA", "WA"]


def test_gen_verify_and_stress_play_against_the_interactor(workdir):
    workdir.write("problem/generate.py", "import sys\nprint([{'input': sys.argv[-1]}])")
    workdir.write("problem/solution.py", DOUBLES_PY)
    with_interactor(workdir, DOUBLING, reference="solution.py", limits={"time": "1s"}, groups=[
        {"name": "all", "cases": "cases.yaml", "generator": "generate.py"}])
    workdir.nonet("gen", "problem", "--seed", 2)
    assert "1 played by the reference" in workdir.nonet("verify", "problem").stdout
    tires = workdir.write("tires.py", DOUBLES_PY.replace("int(line)", "min(3, int(line))"))
    found = workdir.nonet("stress", "problem", tires, "--seed", 3, "--json", "--save", "all",
                          status=1)
    assert json.loads(found.stdout)["seed"] == 4
    workdir.write("problem/solution.py", tires.read_text())
    assert 'rejects the reference on the case "stress-4"' in workdir.nonet(
        "verify", "problem", status=1).stdout
