"""`grade --slurm`, on a real Slurm."""

import re
import signal

import pytest

from harness import echo_cases, saved_results, until
from slurm import open_cluster

SLOW = "import time\ntime.sleep(0.2)\nprint(input())\n"


# A second cluster needs an accounting database. These scripts stand in for that: they take Slurm's
# option for it, and only then pass the command on to the one real cluster.
OTHER_CLUSTER = """#!/bin/sh
for word; do
  shift
  case $word in --clusters=other|-Mother) found=yes ;; *) set -- "$@" "$word" ;; esac
done
[ "$found" ] || exit 0
case $0 in
  */sbatch) echo "$(/usr/bin/sbatch "$@");other" ;;
  *) exec "/usr/bin/${0##*/}" "$@" ;;
esac
"""


@pytest.fixture(scope="module")
def cluster(tmp_path_factory):
    with open_cluster(tmp_path_factory.mktemp("slurm")) as opened:
        yield opened


@pytest.fixture
def command(workdir, cluster):
    workdir.environment.update(cluster.environment)
    for number in range(10):
        workdir.write(f"my $class/s{number}.py", SLOW + "#" * number)
    workdir.write("my $class/wrong.py", "print(1)\n")
    return [
        "grade",
        workdir.problem(echo_cases(2)), "my $class", "--out", "100% 'done'", "--no-cache",
        "--slurm", "2"
    ]


def check_grades(workdir):
    scores = {name: result["score"] for name, result in workdir.results("100% 'done'").items()}
    assert scores == {"wrong": 0, **{f"s{number}": 100 for number in range(10)}}


def midway(workdir):
    until(lambda: saved_results(workdir.folder / "100% 'done'/shards/2/1") >= 1)


def test_a_task_that_is_killed_midway_is_submitted_again(workdir, cluster, command):
    with workdir.start(*command, "--sbatch=-p short --comment='week 3'",
                       prefix=cluster.prefix) as grader:
        job = re.search(r"job (\d+)", grader.stderr.readline())[1]
        midway(workdir)
        assert cluster.ask("squeue", "-h", "-j", f"{job}_1", "-o", "%P %k") == "short week 3"
        cluster.ask("scancel", "--full", "--signal=KILL", f"{job}_1")
        errors = grader.communicate(timeout=120)[1]
    assert grader.returncode == 0, errors
    assert "resubmitted 1 of 2 shards" in errors and "sandbox: none" not in errors
    check_grades(workdir)
    shard = workdir.folder / "100% 'done'/shards/2/1"
    runs = int(re.search(r"(\d+) new run", shard.with_suffix(".log").read_text())[1])
    assert runs < 2 * saved_results(shard)


def test_ctrl_c_cancels_the_job_and_the_same_command_resumes(workdir, cluster, command):
    with workdir.start(*command, prefix=cluster.prefix,
                       preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL)) as grader:
        midway(workdir)
        grader.send_signal(signal.SIGINT)
        job = re.search(r"job (\d+)", grader.communicate(timeout=60)[1])[1]
    assert grader.returncode == -signal.SIGINT
    until(lambda: cluster.ask("squeue", "-h") == "")
    assert cluster.ask("squeue", "-h", "-t", "all", "-j", f"{job}_1", "-o", "%T") == "CANCELLED"
    workdir.nonet(*command, prefix=cluster.prefix)
    check_grades(workdir)


def test_a_job_on_another_cluster_is_followed_and_cancelled_there(workdir, cluster, command):
    for name in "sbatch", "squeue", "scancel":
        workdir.write(f"bin/{name}", OTHER_CLUSTER).chmod(0o755)
    workdir.environment["PATH"] = f"{workdir.folder}/bin:/usr/bin:/bin"
    held = "--sbatch=--clusters=other --hold"
    with workdir.start(*command, held, prefix=cluster.prefix) as first:
        assert "on the cluster other" in first.stderr.readline()
        first.kill()
    with workdir.start(*command, "--sbatch=-Mother", prefix=cluster.prefix,
                       preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL)) as second:
        assert any("still in the queue" in line for line in second.stderr)
        second.send_signal(signal.SIGINT)
        assert "cancelled the job" in second.stderr.read()
    until(lambda: cluster.ask("squeue", "-h") == "")
    done = workdir.nonet(*command, "--sbatch=-Mother", prefix=cluster.prefix)
    assert done.stderr.count("submitted") == 1
    check_grades(workdir)


def test_a_refused_job_gives_slurms_reason(workdir, cluster, command):
    done = workdir.nonet(*command, "--sbatch=-p nowhere", prefix=cluster.prefix, status=2)
    assert "invalid partition" in done.stderr


def test_without_slurm_it_says_so_before_it_writes_anything(workdir):
    workdir.environment["PATH"] = str(workdir.folder)
    done = workdir.nonet("grade", workdir.problem(), workdir.write("a.py", SLOW), "--slurm", "2",
                         status=2)
    assert "sbatch is not on PATH" in done.stderr
    assert not (workdir.folder / "results").exists()
