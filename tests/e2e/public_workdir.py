"""A workdir for tests of the sandbox, which any user can reach."""

import contextlib
import os
import shutil
import subprocess
import tempfile
from pathlib import Path

import pytest

from harness import BIN, Workdir

MODES = ["namespaces", "landlock"]
UNUSED_UID = 54321
# A supervisor's first and third calls ask for Landlock's version. Before 6, it confines no signal.
AS_LANDLOCK_5 = ["strace", "-f", "-o", "calls.log", "-e", "trace=landlock_create_ruleset", "-e",
                 "inject=landlock_create_ruleset:retval=5:when=1+2"]

needs_root = pytest.mark.skipif(os.geteuid() != 0, reason="the tests are not running as root")
needs_bwrap = pytest.mark.skipif(not shutil.which("bwrap"), reason="bubblewrap is not installed")
USERS = [pytest.param("root", marks=needs_root), "ordinary"]


# Who grades, and on how many cases. With few cases all start cold. With ten, most start warm.
STARTS = {"cold": ("root" if os.geteuid() == 0 else "ordinary", 3), "warm": ("ordinary", 10)}


class PublicWorkdir(Workdir):
    """Nothing in it is closed to other users, so only the sandbox keeps a program out."""

    def __init__(self, folder, user, program=None):
        super().__init__(folder)
        self.program = program or shutil.copy(BIN / "nonet", folder.parent)
        self.identity = {}
        if user == "ordinary" and os.geteuid() == 0:
            self.identity = {"user": UNUSED_UID, "group": UNUSED_UID, "extra_groups": []}

    def start(self, *arguments, prefix=(), **options):
        for path in [self.folder, *self.folder.rglob("*")]:
            if path.lstat().st_uid == os.geteuid() and not path.is_symlink():
                path.chmod(0o777 if path.is_dir() else 0o666)
                if self.identity:
                    os.chown(path, UNUSED_UID, UNUSED_UID)
        return subprocess.Popen(
            [*prefix, self.program, *map(str, arguments)], cwd=self.folder, env=self.environment,
            text=True, stdin=subprocess.DEVNULL, stdout=subprocess.PIPE, stderr=subprocess.PIPE,
            **self.identity, **options)


@contextlib.contextmanager
def make_public_dir(user=None):
    # Not under /tmp, which is the scratch folder in a box with namespaces.
    with tempfile.TemporaryDirectory(prefix="nonet-test-", dir="/var/tmp") as name:
        os.chmod(name, 0o755)
        folder = Path(name) / "public_dir"
        folder.mkdir()
        yield PublicWorkdir(folder, user)


def read_proc(path):
    """An entry of /proc, or "" if its process has gone."""
    try:
        return path.read_text()
    except OSError:
        return ""


def warm_share(results):
    modes = [result["start"]["mode"] for result in results.values() if "start" in result]
    return modes.count("warm") / len(modes)


def distrusted(results):
    """Those that were graded again, because a warm case and a cold one did not agree."""
    return [name for name, result in results.items()
            if "another result" in result.get("start", {}).get("reason", "")]


def grades(results):
    """What must be the same, however the cases were started."""
    return {name: (result["verdict"], result["score"], result["findings"],
                   result.get("first_failure", {}).get("reason"))
            for name, result in results.items()}


def reason(result):
    return result.get("first_failure", {}).get("reason", result["message"])
