"""Runs the commands of each guide, in order, in an empty folder, and compares what they print.

A `console` block has commands after "$ ", each followed by its output. There "..." stands for any
text, and a command that ends in "# exit status N" must end with that status. An `sh` block must
print nothing.
"""

import re
import shutil
import subprocess

import pytest

from harness import BIN, ROOT

BLOCK = re.compile(r"^```(sh|console)\n(.*?)^```", re.MULTILINE | re.DOTALL)
COMMAND = re.compile(r"^\$ ((?:.*\\\n)*.*)\n((?:(?!\$ ).*\n)*)", re.MULTILINE)
PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]
# This depends on the machine, so no guide shows it.
WEAKER_SANDBOX = re.compile(r"^nonet: warning: .* the sandbox is landlock.*\n", re.MULTILINE)


def steps_of(page):
    """Each command with the output that is shown. It leaves out `./dev`, which runs this test."""
    return [step for kind, block in BLOCK.findall(page.read_text()) if "./dev" not in block
            for step in (COMMAND.findall(block) if kind == "console" else [(block, "")])]


def fits(shown, printed):
    pattern = "".join(r"(?:.*\n)*?" if line == "..." else re.escape(line).replace(r"\.\.\.", ".*") +
                      r" *\n" for line in shown.splitlines())
    return re.fullmatch(pattern, printed) is not None


def run_step(workdir, command):
    done = subprocess.run(
        ["bash", "-eo", "pipefail", "-c", command], cwd=workdir.folder, text=True, timeout=600,
        env={**workdir.environment, "PATH": f"{BIN}:/usr/bin:/bin"}, stdin=subprocess.DEVNULL,
        stdout=subprocess.PIPE, stderr=subprocess.STDOUT)
    return done.returncode, WEAKER_SANDBOX.sub("", done.stdout)


def test_only_the_dots_in_shown_output_stand_for_other_text():
    assert fits("a ... s\n...\nz\n", "a 1.5 s\nb\nc\nz\n")
    for printed in "a 1 s\n", "a\n1 s\nz\n", "a 1 s\nz\nmore\n", "b 1 s\nz\n":
        assert not fits("a ... s\n...\nz\n", printed)
    assert not fits("", "a warning\n")


@pytest.mark.parametrize("page", filter(steps_of, PAGES), ids=lambda page: page.name)
def test_the_commands_print_what_the_guide_shows(cached_workdir, page):
    for folder in "examples", "configs", "testcases":
        shutil.copytree(ROOT / folder, cached_workdir.folder / folder)
    for command, shown in steps_of(page):
        status, printed = run_step(cached_workdir, command)
        wanted = re.search(r"# exit status (\d)$", command)
        assert status == (int(wanted[1]) if wanted else 0), f"$ {command}\n{printed}"
        assert fits(shown, printed), f"$ {command}\n{printed}"


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_every_link_leads_somewhere(page):
    prose = re.sub(r"^```.*?^```|`[^`\n]*`", "", page.read_text(), flags=re.MULTILINE | re.DOTALL)
    for target, anchor in re.findall(r"\]\((?!https?:)([^)#]*)#?([^)]*)\)", prose):
        file = page.parent / target if target else page
        assert file.exists(), target
        if anchor:
            headings = re.findall(r"^#+ (.*)", file.read_text().lower(), re.MULTILINE)
            assert anchor in [re.sub(r"[^\w -]", "", text).replace(" ", "-") for text in headings]
