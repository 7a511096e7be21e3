"""A full disk is the judge's fault, and loses nothing. Each disk is a private tmpfs."""

import pytest

from harness import ECHO_C
from public_workdir import MODES, needs_bwrap, make_public_dir

pytestmark = needs_bwrap

# It checks nothing, so on a full disk it gives a wrong answer and exits with 0.
USES_A_FILE = """#include <stdio.h>
int main(void) {
  static char padding[24 << 20];
  FILE* file = fopen("notes", "w+");
  fwrite(padding, 1, sizeof padding, file);
  fputc(getchar(), file);
  fseek(file, sizeof padding, SEEK_SET);
  printf("%c\\n", fgetc(file));
}
"""


@pytest.fixture
def public_dir():
    with make_public_dir("ordinary") as opened:
        yield opened


def with_small_disks(size, *folders):
    mounts = [word for folder in folders for word in ["--size", str(size), "--tmpfs", str(folder)]]
    return ["bwrap", "--dev-bind", "/", "/", *mounts]


@pytest.mark.parametrize("mode", MODES)
def test_output_that_finds_no_room_is_a_judge_error_until_there_is_room(public_dir, mode):
    problem = public_dir.problem()
    earlier = public_dir.grade(problem, {"ada.c": ECHO_C}, "--sandbox", mode)
    wordy = {"bo.py": "print(input() + ' ' * 1_000_000)\n"}
    full = with_small_disks(4096, public_dir.temporary)

    results = public_dir.grade(problem, wordy, "--sandbox", mode, prefix=full, status=3)
    assert (results["bo"]["verdict"], results["bo"]["score"]) == ("JE", None)
    assert "No space left" in results["bo"]["message"]
    assert results["ada"] == earlier["ada"]
    assert public_dir.grade(problem, {}, "--sandbox", mode)["bo"]["score"] == 100


@pytest.mark.parametrize("mode", MODES)
def test_a_scratch_folder_is_never_put_on_a_nearly_full_disk(public_dir, mode):
    results = public_dir.grade(public_dir.problem(limits={"time": "10s"}), {"ada.c": USES_A_FILE},
                               "--sandbox", mode,
                               prefix=with_small_disks(20 << 20, public_dir.temporary))
    assert results["ada"]["score"] == 100


def test_landlock_runs_nothing_when_every_temporary_folder_is_full(public_dir):
    source = public_dir.write("ada.c", USES_A_FILE)
    prefix = [*with_small_disks(20 << 20, "/tmp", "/var/tmp", "/dev/shm"),
              "--bind", public_dir.folder.parent, public_dir.folder.parent,
              "--size", "4096", "--tmpfs", public_dir.temporary]
    run = public_dir.nonet("grade", public_dir.problem(), source, "--sandbox", "landlock",
                           prefix=prefix, status=3)
    assert "no temporary folder that has room" in run.stderr
    assert not (public_dir.folder / "results").exists()


def test_a_full_cache_changes_no_grade(public_dir):
    cache = public_dir.folder / "cache"
    cache.mkdir()
    results = public_dir.grade(public_dir.problem(), {"ada.c": ECHO_C},
                               prefix=with_small_disks(4096, cache))
    assert results["ada"]["score"] == 100


def test_a_full_output_folder_keeps_the_earlier_results(public_dir):
    problem = public_dir.problem()
    public_dir.grade(problem, {"ada.c": ECHO_C})
    public_dir.write("class/bo.c", ECHO_C)
    (public_dir.folder / "small").mkdir()
    script = """cp -r results/. small; head -c 1M /dev/zero >small/filler
                "$@"; status=$?; rm small/filler; cp -r small after; exit $status"""
    prefix = [*with_small_disks(512 << 10, public_dir.folder / "small"), "sh", "-c", script, "sh"]

    run = public_dir.nonet("grade", problem, "class", "--out", "small", prefix=prefix, status=3)
    assert "course.db" in run.stderr and "disk" in run.stderr
    for name in "results.json", "grades.csv", "course.db":
        assert (public_dir.folder / "after" / name).read_bytes() \
            == (public_dir.folder / "results" / name).read_bytes()
