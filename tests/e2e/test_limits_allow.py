"""The sandbox leaves ordinary programs alone."""

import pytest

from harness import codes
from public_workdir import MODES, USERS, make_public_dir, reason

HEADERS = "".join(f"#include <{name}.h>\n" for name in [
    "fcntl", "pthread", "signal", "stdio", "stdlib", "sys/mman", "sys/resource", "sys/wait",
    "unistd"])
FUNCTIONS = """
void* ask(void* into) { scanf("%d", (int*)into); return NULL; }
int dive(int depth) {
  volatile char frame[100] = {0};
  return depth == 0 ? getchar() - '0' : dive(depth - 1) + frame[0];
}
"""

# Each reads a number from standard input, by its own route, into n.
ROUTES = {
    "threads": """
        pthread_t thread;
        if (pthread_create(&thread, NULL, ask, &n) != 0) return 1;
        pthread_join(thread, NULL);""",
    "fork-and-wait": """
        if (fork() == 0) { scanf("%d", &n); _exit(n); }
        wait(&n);
        n = WEXITSTATUS(n);""",
    "signal-a-child": """
        pid_t child = fork();
        if (child == 0) pause();
        if (kill(child, SIGTERM) == 0 && wait(&n) == child && WTERMSIG(n) == SIGTERM)
          scanf("%d", &n);""",
    "pipes": 'fscanf(popen("cat | cat", "r"), "%d", &n);',
    "shared-memory": """
        int* shared = mmap(NULL, 4096, PROT_READ | PROT_WRITE, MAP_SHARED | MAP_ANONYMOUS, -1, 0);
        if (fork() == 0) _exit(scanf("%d", shared));
        wait(NULL);
        n = *shared;""",
    "dev-stdin": """
        fscanf(fopen("/dev/stdin", "r"), "%d", &n);
        if (!freopen("/dev/stdout", "w", stdout)) return 1;""",
    "mapped-input": "n = atoi(mmap(NULL, 2, PROT_READ, MAP_PRIVATE, 0, 0));",
    "rewound-input": 'getchar(); rewind(stdin); scanf("%d", &n);',
    "tmpfile": """
        FILE* file = tmpfile();
        fputc(getchar(), file);
        rewind(file);
        fscanf(file, "%d", &n);""",
    "scratch-file": """
        FILE* file = fopen("notes.txt", "w");
        fputc(getchar(), file);
        fclose(file);
        fscanf(fopen("notes.txt", "r"), "%d", &n);""",
    "deep-recursion": "n = dive(300000);",
    "larger-stack": """
        struct rlimit stack;
        getrlimit(RLIMIT_STACK, &stack);
        stack.rlim_cur *= 2;
        if (setrlimit(RLIMIT_STACK, &stack) == 0) scanf("%d", &n);""",
}
PASSING = {f"{name}.c": HEADERS + FUNCTIONS + f'int main() {{ int n=0; {body} printf("%d", n); }}\n'
           for name, body in ROUTES.items()}
PASSING["python.py"] = """
import subprocess, tempfile, threading
with tempfile.TemporaryFile() as file:
    subprocess.run(["cat"], stdout=file, check=True)
    file.seek(0)
    threading.Thread(target=print, args=[int(file.read())]).start()
"""
PASSING["java.java"] = """
public class Main { public static void main(String[] words) {
    new Thread(() -> System.out.println(new java.util.Scanner(System.in).nextInt())).start(); } }
"""
FAILING = {
    "aborts.c": "#include <stdlib.h>\nint main(void) { abort(); }\n",
    "overruns.c": """#include <stdio.h>
#include <stdlib.h>
int main(void) {
  char* volatile block = malloc(4);
  printf("wrong %d\\n", block[5]);
}
""",
}


@pytest.fixture(scope="module", params=MODES)
def mode(request):
    return request.param


@pytest.fixture(scope="module", params=USERS)
def results(request, mode):
    with make_public_dir(request.param) as public_dir:
        return public_dir.grade(public_dir.problem(limits={"time": "10s"}), PASSING | FAILING,
                                "--sandbox", mode)


@pytest.mark.parametrize("name", [name.split(".")[0] for name in PASSING])
def test_an_ordinary_program_passes(results, name):
    assert results[name]["verdict"] == "AC", reason(results[name])


def test_abort_is_reported_as_an_abort(results):
    assert results["aborts"]["verdict"] == "RTE"
    assert reason(results["aborts"]).startswith("aborted")


def test_the_sanitizers_work_in_the_box(results):
    assert "undefined-behaviour" in codes(results["overruns"])
    assert "overruns.c:5" in results["overruns"]["findings"][0]["message"]
