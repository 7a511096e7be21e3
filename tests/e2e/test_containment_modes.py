"""Which sandbox is chosen, and what is said about it."""

import json
import subprocess
import tempfile
from pathlib import Path

import pytest

from harness import ECHO_C, echo_cases
from public_workdir import MODES, needs_bwrap, make_public_dir

WITHOUT_NAMESPACES = ["bwrap", "--dev-bind", "/", "/", "--unshare-user", "--disable-userns"]

# Runs a command as on a kernel that has no Landlock.
HIDE_LANDLOCK_C = """
#include <errno.h>
#include <linux/filter.h>
#include <linux/seccomp.h>
#include <sys/prctl.h>
#include <sys/syscall.h>
#include <unistd.h>
int main(int count, char** words) {
  struct sock_filter code[] = {
      BPF_STMT(BPF_LD | BPF_W | BPF_ABS, 0),
      BPF_JUMP(BPF_JMP | BPF_JEQ | BPF_K, SYS_landlock_create_ruleset, 0, 1),
      BPF_STMT(BPF_RET | BPF_K, SECCOMP_RET_ERRNO | ENOSYS),
      BPF_STMT(BPF_RET | BPF_K, SECCOMP_RET_ALLOW)};
  struct sock_fprog filter = {4, code};
  prctl(PR_SET_NO_NEW_PRIVS, 1, 0, 0, 0);
  return prctl(PR_SET_SECCOMP, SECCOMP_MODE_FILTER, &filter) || execv(words[1], words + 1);
}
"""


@pytest.fixture
def public_dir():
    with make_public_dir() as opened:
        yield opened


def sheet(public_dir):
    return json.loads((public_dir.folder / "results/results.json").read_text())


def test_auto_chooses_namespaces_where_it_can(public_dir):
    public_dir.grade(public_dir.problem(), {"ada.c": ECHO_C})
    assert (sheet(public_dir)["sandbox"], sheet(public_dir)["not_enforced"]) == ("namespaces", [])


@needs_bwrap
def test_auto_falls_back_to_landlock_and_the_results_say_so(public_dir):
    answers = public_dir.write("answers.txt", "1\n")
    peek = f"print(open('{answers}').read())\n"
    results = public_dir.grade(public_dir.problem(), {"ada.c": ECHO_C, "peek.py": peek},
                               prefix=WITHOUT_NAMESPACES)
    assert results["ada"]["score"] == 100
    assert "PermissionError" in results["peek"]["visible_failure"]["errors"]
    assert sheet(public_dir)["sandbox"] == "landlock"
    assert any("host path exists" in line for line in sheet(public_dir)["not_enforced"])


@needs_bwrap
def test_doctor_explains_the_fallback(public_dir):
    report = public_dir.nonet("doctor", prefix=WITHOUT_NAMESPACES).stdout
    for words in ["Sandbox: landlock", "cannot make namespaces", "not enforced"]:
        assert words in report


@needs_bwrap
def test_a_mode_that_is_asked_for_is_never_swapped_for_another(public_dir):
    source = public_dir.write("ada.c", ECHO_C)
    run = public_dir.nonet("grade", public_dir.problem(), source, "--sandbox", "namespaces",
                           prefix=WITHOUT_NAMESPACES, status=3)
    assert "would not start" in run.stderr


@needs_bwrap
def test_with_no_sandbox_to_be_had_nothing_runs_unless_none_is_asked_for(public_dir, workdir):
    hider = workdir.folder / "hide-landlock"
    subprocess.run(["gcc", "-o", hider, workdir.write("hide.c", HIDE_LANDLOCK_C)], check=True)
    trace = public_dir.folder / "trace"
    source = public_dir.write("ada.py", f"open('{trace}', 'w')\nprint(input())\n")
    command = ["grade", public_dir.problem(), source]
    prefix = [*WITHOUT_NAMESPACES, hider]

    errors = public_dir.nonet(*command, prefix=prefix, status=3).stderr
    for words in ["nothing was run", "namespaces: cannot", "landlock: cannot", "--sandbox none"]:
        assert words in errors
    assert not trace.exists() and not (public_dir.folder / "results").exists()

    assert "no sandbox" in public_dir.nonet(*command, "--sandbox", "none", prefix=prefix).stderr
    assert trace.exists() and sheet(public_dir)["sandbox"] == "none"


def test_process_ids_do_not_count_the_cases(public_dir):
    # Ids that counted up would all be small. Of 40 random ones, about half are not.
    source = """#include <stdio.h>
#include <unistd.h>
int main(void) { puts(getpid() - getppid() < 15000 ? "small" : "large"); }
"""
    cases = [{**case, "expected": "small"} for case in echo_cases(40)]
    results = public_dir.grade(public_dir.problem(cases), {"ada.c": source}, "--sandbox",
                               "namespaces", "-j1")
    assert results["ada"]["cases_run"] == 40
    assert 0 < results["ada"]["cases_passed"] < 40


@pytest.mark.parametrize("mode", MODES)
def test_a_toolchain_may_live_under_tmp(public_dir, mode):
    with tempfile.TemporaryDirectory(dir="/tmp") as tools:
        Path(tools).chmod(0o755)
        Path(tools, "echo.h").write_text(ECHO_C)
        public_dir.write("languages.yaml", f"languages: {{c: {{host_paths: [{tools}]}}}}")
        results = public_dir.grade(public_dir.problem(), {"ada.c": f'#include "{tools}/echo.h"\n'},
                                   "--languages", "languages.yaml", "--sandbox", mode)
    assert results["ada"]["score"] == 100
