"""An installed Nonet. `.ci/run` runs this again with the build and its checkout gone: it sets
NONET_INSTALLED to a folder that holds prefix/, from `cmake --install`, and the .deb."""

import os
import re
import subprocess
import tempfile
from pathlib import Path

import pytest

from harness import BIN, ROOT
from public_workdir import PublicWorkdir

STAGE = os.environ.get("NONET_INSTALLED")
PROGRAMS = ["nonet", "nonet-sudoku"]


def output(*command, **options):
    done = subprocess.run(command, capture_output=True, text=True, timeout=120, **options)
    assert (done.returncode, done.stderr) == (0, ""), done.stdout
    return done.stdout


def the_deb():
    [deb] = Path(STAGE).glob("nonet_*.deb")
    return deb


@pytest.fixture(scope="module", params=["prefix", "deb"] if STAGE else ["build"])
def prefix(request):
    with tempfile.TemporaryDirectory(prefix="nonet-test-", dir="/var/tmp") as name:
        os.chmod(name, 0o755)
        if request.param == "deb":
            output("dpkg-deb", "--extract", the_deb(), name)
            yield Path(name, "usr")
        elif request.param == "prefix":
            yield Path(STAGE, "prefix")
        else:
            output("cmake", "--install", BIN.parent, "--prefix", f"{name}/first", umask=0o077)
            yield Path(name, "first").rename(f"{name}/moved, with spaces")


@pytest.fixture
def public_dir(prefix):
    with tempfile.TemporaryDirectory(prefix="nonet-test-", dir="/var/tmp") as name:
        yield PublicWorkdir(Path(name), "ordinary", prefix / "bin/nonet")


def commands_of(program):
    listed = output(program, "--help").partition("Subcommands:\n")[2].partition("\n\n")[0]
    return re.findall(r"^  (\S+)", listed, re.MULTILINE)


def flags_of(program, command):
    names = re.findall(r"^  (-\S+)", output(program, command, "--help"), re.MULTILINE)
    return {flag for name in names for flag in name.split(",")}


def test_an_ordinary_user_grades_a_bundled_problem_from_any_folder(public_dir):
    files = {name: (ROOT / "examples/class" / name).read_text() for name in ("alder.c", "cedar.c")}
    results = public_dir.grade("sudoku-checker", files)
    assert results["alder"]["score"] == 100
    assert results["cedar"]["findings"][0]["code"] == "weak-sum"
    public_dir.nonet("init", "week3")
    public_dir.nonet("verify", "week3")


def test_everything_is_installed_as_files_that_anyone_can_read(prefix):
    for path in prefix.rglob("*"):
        assert not path.is_symlink() and path.stat().st_mode & 0o006 == 0o004, path
    for source, installed in [("testcases", "share/nonet/problems"),
                              ("schemas", "share/nonet/schemas"), ("docs", "share/doc/nonet/docs")]:
        assert sorted(os.listdir(prefix / installed)) == sorted(os.listdir(ROOT / source))
    lists = "".join((ROOT / part / "CMakeLists.txt").read_text() for part in ("judge", "reference"))
    assert set(os.listdir(prefix / "bin")) == set(re.findall(r"nonet_program\((\S+)", lists))


@pytest.mark.parametrize("name", PROGRAMS)
def test_each_command_has_a_man_page_with_its_flags_and_an_example(prefix, name):
    def man(page):
        return output("man", "--warnings", "-M", prefix / "share/man", page,
                      env={"PATH": "/usr/bin:/bin", "MANWIDTH": "200", "LANG": "C.UTF-8"})

    program, overview = prefix / "bin" / name, man(name)
    assert len(commands_of(program)) >= 5
    for command in commands_of(program):
        assert f"{name}-{command}(1)" in overview
        page = man(f"{name}-{command}")
        assert flags_of(program, command) <= set(re.split(r"[\s,]+", page))
        assert f"{name} {command}" in page.partition("\nEXAMPLE")[2], command


def bash_offers(prefix, line, folder):
    script = """source "$1"; shift; COMP_WORDS=("$@"); COMP_CWORD=$(($# - 1))
                [[ $(complete -p "$1") =~ -F\\ ([^ ]+) ]]
                "${BASH_REMATCH[1]}" "$1" "${COMP_WORDS[-1]}" "${COMP_WORDS[-2]}"
                printf '%s\\n' "${COMPREPLY[@]}" """
    words = line.split(" ")
    file = prefix / "share/bash-completion/completions" / words[0]
    return set(output("bash", "-c", script, "-", file, *words, cwd=folder).splitlines()) - {""}


def zsh_offers(prefix, line, folder):
    """Types the line and a Tab into an interactive zsh, and notes each match that is added."""
    script = r"""zmodload zsh/zpty
        zpty shell zsh -f -i
        zpty -w shell 'fpath=($FUNCTIONS $fpath); autoload compinit; compinit -uD
          compadd() { local -a found; [[ ${@[1,(i)(-|--)]} == *\ -[OAD]\ * || $1 == -[OAD] ]] ||
            builtin compadd -O found "$@"; print -lr -- $found >> $NOTES; builtin compadd "$@" }
          finish() { _main_complete; kill -KILL $$ }
          zle -C finish complete-word finish; bindkey "^I" finish'
        zpty -w shell "$1"$'\t'
        zpty -r shell >/dev/null; true"""
    [functions] = (prefix / "share/zsh").iterdir()
    with tempfile.NamedTemporaryFile("r") as notes:
        output("zsh", "-f", "-c", script, "-", line, cwd=folder,
               env={"PATH": "/usr/bin:/bin", "FUNCTIONS": functions, "NOTES": notes.name})
        return set(notes.read().replace("\\ ", " ").splitlines()) - {""}


@pytest.mark.parametrize("offers", [bash_offers, zsh_offers])
def test_the_shell_completes_commands_flags_and_their_values(prefix, offers, tmp_path):
    (tmp_path / "week 3").mkdir()
    (tmp_path / "work.c").touch()
    for line, wanted in {
            "nonet gra": {word for word in commands_of(prefix / "bin/nonet") if word[:3] == "gra"},
            "nonet run --sandbox n": {"namespaces", "none"},
            "nonet run --jobs 2 sudoku-c": {"sudoku-checker"},
            "nonet run sudoku-checker a.c w": {"week 3", "work.c"},
            "nonet grade --out w": {"week 3"},
            "nonet stress --s": {"--sandbox", "--save", "--seed"},
            "nonet-sudoku cases b": {"boxes"}}.items():
        assert offers(prefix, line, tmp_path) == wanted, line


@pytest.mark.parametrize("name", PROGRAMS)
def test_bash_knows_every_flag_of_every_command(prefix, name, tmp_path):
    program = prefix / "bin" / name
    for command in commands_of(program):
        assert bash_offers(prefix, f"{name} {command} -", tmp_path) == flags_of(program, command)


if STAGE:
    def test_the_deb_depends_on_every_library_that_its_programs_link(tmp_path):
        output("dpkg-deb", "--extract", the_deb(), tmp_path)
        depends = output("dpkg-deb", "--field", the_deb(), "Depends")
        named = {choice.split()[0] for choice in re.split("[,|]", depends)}
        assert {"gcc", "libc6-dev", "python3", "tzdata"} <= named
        needed = {library for program in (tmp_path / "usr/bin").iterdir() for library
                  in re.findall(r"NEEDED +(\S+)", output("objdump", "-p", program))}
        assert any(library.startswith("libyaml-cpp") for library in needed)
        for library in needed:
            owners = re.findall(r"^[^:]+", output("dpkg", "--search", f"*/{library}"), re.MULTILINE)
            provided = output("dpkg-query", "--show", "--showformat=${Provides} ", *owners)
            assert named & {*owners, *re.split("[, ]", provided)}, library
        output("apt-get", "install", "--simulate", the_deb())
        listing = output("dpkg-deb", "--contents", the_deb()).splitlines()
        assert all(" root/root " in line and " ./usr/" in line for line in listing)
