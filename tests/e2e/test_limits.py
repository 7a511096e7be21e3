"""Each limit, with a real program just under it and one just over."""

import pytest

from harness import ECHO_C, echo_cases
from public_workdir import MODES, make_public_dir, reason

LIMITS = {"time": "1s", "wall": "10s", "memory": "32MiB", "output": "1MiB", "scratch": "2MiB",
          "processes": 8}
HEADERS = "".join(f"#include <{name}.h>\n" for name in
                  ["fcntl", "pthread", "stdio", "stdlib", "string", "time", "unistd"])


def c_program(body, before=""):
    """Does `body`, and then gives the right answer to the first echo case."""
    return f'{HEADERS}{before}\nint main(void) {{ {body} puts("1"); }}\n'


def computes(milliseconds):
    return c_program(f"while (clock() < {milliseconds} * (CLOCKS_PER_SEC / 1000)) continue;")


def sleeps(milliseconds):
    return c_program(f"usleep({milliseconds} * 1000);")


def touches(size, memory=None, before=""):
    return c_program(f"volatile char* bytes = {memory or f'malloc({size})'};"
                     f"for (long at = 0; at < ({size}); at += 4096) bytes[at] = 1;", before)


def fills_global(size):
    return touches(size, "table", f"char table[{size}];")


def prints(size):
    return c_program(f'printf("1%*s\\n", {size} - 2, ""); return 0;')


def stores(size):
    return c_program(f"""
        int first = creat("first", 0600), second = creat("second", 0600), half = {size} / 2;
        char* bytes = calloc(half, 1);
        if (write(first, bytes, half) != half || write(second, bytes, half) != half) return 9;""")


def forks(total):
    """Stays long enough for its processes to be counted."""
    return c_program(f"""
        for (int count = 1; count < {total}; ++count) {{
          pid_t child = fork();
          if (child < 0) return 9;
          if (child == 0) pause();
        }}
        {"pause();" if total > LIMITS["processes"] else "usleep(50000);"}""")


def java_holding(mebibytes):
    return f"""public class Main {{ public static void main(String[] words) {{
        byte[][] blocks = new byte[{mebibytes} * 16][1 << 16];
        System.out.println(blocks[0][0] + 1); }} }}"""


DIVE = "int dive(volatile int* above) { volatile int here = 0; return dive(&here) + here; }"

UNDER = {
    "time-under.c": computes(850),
    "memory-under.c": touches("30 << 20"),
    "global-under.c": fills_global("30 << 20"),
    "untouched-global.c": touches("1 << 20", "table", "char table[1 << 30];"),
    "untouched-malloc.c": touches("1 << 20", "malloc(1 << 30)"),
    "python-under.py": "data = b'x' * (16 << 20)\nprint(1)\n",
    "output-under.c": prints(1 << 20),
    "scratch-under.c": stores(2 << 20),
    "processes-under.c": forks(8),
}
OVER = {
    "time-over.c": (computes(1050), "TLE", "1 s of processor time"),
    "memory-over.c": (touches("34 << 20"), "MLE", "more than 32 MiB"),
    "refused-malloc.c": (touches("1L << 46"), "MLE", "at once"),
    "global-over.c": (fills_global("34 << 20"), "MLE", "more than 32 MiB"),
    "global-1g.c": (fills_global("1L << 30"), "MLE", "32 MiB"),
    "global-5g.c": (fills_global("5L << 30"), "MLE", "32 MiB"),
    "global-1t.c": (fills_global("1L << 40"), "MLE", "global variables"),
    "endless-recursion.c": (c_program("dive(0);", DIVE), "MLE", "more than 32 MiB"),
    "bad-alloc.cpp": ("int main() { char* volatile bytes = new char[1L << 46]; return *bytes; }",
                      "MLE", "32 MiB"),
    "python-over.py": ("data = b'x' * (34 << 20)\nprint(1)\n", "MLE", "32 MiB"),
    "python-refused.py": ("data = [0] * (1 << 43)\nprint(1)\n", "MLE", "32 MiB"),
    "output-over.c": (prints((1 << 20) + 1), "OLE", "more than 1 MiB"),
    "error-flood.py": ("import sys\nwhile True: print('y' * 999, file=sys.stderr)\n",
                       "OLE", "more than 1 MiB on standard error"),
    "scratch-over.c": (stores((2 << 20) + 8192), "OLE", "more than 2 MiB to files"),
    "file-flood.py": ("file = open('o', 'w')\nwhile True: file.write('y' * 99999)\n",
                      "OLE", "more than 2 MiB to files"),
    "processes-over.c": (forks(9), "RTE", "more than 8 processes and threads"),
}


def grade(mode, files, cases=None, **limits):
    """Returns the results by id, and the log. Nothing here needs the slow sanitizer rerun."""
    with make_public_dir() as public_dir:
        public_dir.write("languages.yaml", "languages: {c: {sanitize: []}, cpp: {sanitize: []}}")
        for name, source in files.items():
            public_dir.write(f"class/{name}", source)
        problem = public_dir.problem(cases or echo_cases(1), limits={**LIMITS, **limits})
        log = public_dir.nonet("grade", problem, "class", "--sandbox", mode, "-v",
                               "--languages", "languages.yaml").stderr
        return public_dir.results(), log


@pytest.fixture(scope="module", params=MODES)
def mode(request):
    return request.param


@pytest.fixture(scope="module")
def graded(mode):
    results, _ = grade(mode, UNDER | {name: row[0] for name, row in OVER.items()})
    return lambda name: results[name.split(".")[0]]


@pytest.mark.parametrize("name", UNDER)
def test_a_program_just_under_a_limit_passes(graded, name):
    assert graded(name)["verdict"] == "AC", reason(graded(name))


@pytest.mark.parametrize("name", OVER)
def test_a_program_over_a_limit_gets_its_verdict(graded, name):
    _, verdict, words = OVER[name]
    assert (graded(name)["verdict"], graded(name)["score"]) == (verdict, 0), reason(graded(name))
    assert words in reason(graded(name))


def test_the_memory_limit_is_the_size_of_the_java_heap(mode):
    results, _ = grade(mode, {"under/Main.java": java_holding(26),
                              "over/Main.java": java_holding(34)}, time="10s")
    assert (results["under"]["verdict"], results["over"]["verdict"]) == ("AC", "MLE")


def test_a_wall_timeout_counts_only_after_a_second_run(mode):
    results, log = grade(mode, {"under.c": sleeps(600), "over.c": sleeps(1500)}, wall="1s")
    assert (results["under"]["verdict"], results["over"]["verdict"]) == ("AC", "TLE")
    assert "still waiting after 1 s" in reason(results["over"])
    assert "a run passed the wall limit; running it again" in log


def test_a_large_input_is_not_charged_to_the_program(mode):
    case = {"name": "large", "input_file": "large.txt", "expected": "1"}
    with make_public_dir() as public_dir:
        public_dir.write("problem/large.txt", "1" + " " * (12 << 20))
        problem = public_dir.problem([case], limits={"memory": "8MiB"})
        results = public_dir.grade(problem, {"ada.c": ECHO_C}, "--sandbox", mode)
    assert results["ada"]["verdict"] == "AC", reason(results["ada"])


def test_an_endless_loop_is_skipped_after_three_cases():
    results, _ = grade("auto", {"ada.c": c_program("for (;;) continue;")}, echo_cases(200),
                       time="100ms")
    assert [results["ada"][key] for key in ("verdict", "score", "cases_run")] == ["TLE", 0, 3]


def test_a_slow_program_that_uses_up_the_total_is_held_and_not_failed():
    slow = "import time\nwhile time.process_time() < 0.1: pass\nprint(input())\n"
    results, _ = grade("auto", {"slow.py": slow, "quick.c": ECHO_C}, echo_cases(20), total="500ms")
    assert (results["slow"]["verdict"], results["slow"]["score"]) == ("HELD", None)
    assert "limits.total" in results["slow"]["message"]
    assert results["quick"]["score"] == 100
