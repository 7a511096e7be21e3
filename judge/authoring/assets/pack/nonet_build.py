"""Builds a student's program with the compilers that are on this computer."""

from __future__ import annotations

import os
import re
import shutil
import subprocess
import sys
from pathlib import Path
from typing import Any

LANGUAGES = {".cpp": "cpp", ".cc": "cpp", ".cxx": "cpp", ".c": "c", ".java": "java",
             ".py": "python", ".js": "javascript", ".rs": "rust", ".go": "go"}
HAS_MAIN = re.compile(r"\bmain\s*\(|__main__")
# With this, a prompt leaves a C program at once, as it does on a terminal.
UNBUFFERED = """#include <stdio.h>
__attribute__((constructor)) static void nonet_unbuffer(void) { setbuf(stdout, NULL); }
"""
Settings = dict[str, Any]


class NotBuilt(Exception):
    """The program has a mistake."""


class NotChecked(Exception):
    """This computer, or this script, can't tell whether the program is right."""


def copy_file(source: Path, target: Path) -> None:
    target.parent.mkdir(parents=True, exist_ok=True)
    shutil.copyfile(source, target)


def files_in(folder: Path) -> dict[str, Path]:
    """By their paths from the folder, without hidden ones."""
    found = {path.relative_to(folder).as_posix(): path for path in sorted(folder.rglob("*"))}
    return {name: path for name, path in found.items()
            if path.is_file() and "/." not in "/" + name and "__pycache__" not in name}


def language_of(names: list[str]) -> str:
    for extension, language in LANGUAGES.items():
        if any(name.lower().endswith(extension) for name in names):
            return language
    raise NotChecked("there is no source file in a language that check.py knows")


def tool(*names: str) -> str:
    for name in names:
        if path := shutil.which(name):
            return path
    raise NotChecked(f"{names[0]} is not installed on this computer")


def call(command: list[str], folder: Path) -> None:
    done = subprocess.run(command, cwd=folder, stdout=subprocess.PIPE, stderr=subprocess.STDOUT)
    if done.returncode != 0:
        raise NotBuilt(done.stdout.decode(errors="replace"))


def gather(own: dict[str, Path], problem: Settings, group: Settings, kit: Path,
           folder: Path) -> tuple[str, dict[str, Path]]:
    """Copies the student's files and the problem's. Returns the language, and the problem's."""
    files = dict(own)
    for wanted in problem.get("student_file", []):
        alike = [name for name in files if Path(name).suffix.lower() == Path(wanted).suffix]
        if len(alike) == 1:
            files[wanted] = files.pop(alike[0])
    language = language_of([group["main"]] if Path(group.get("main", "")).suffix in LANGUAGES
                           else list(files))
    if "starter" in problem:
        files = {**files_in(kit / problem["starter"]), **files}
    sources = problem.get("sources", {}).get(language)
    given = files_in(kit / sources) if sources else {}
    for name in problem.get("libraries", []) + group.get("tests", {}).get("files", []):
        given[name] = kit / name
    for name, path in {**files, **given}.items():
        copy_file(path, folder / name)
    return language, given


def has_main(path: Path) -> bool:
    return bool(HAS_MAIN.search(path.read_text(errors="replace"))) or path.stem == "main"


def named_like(wanted: list[str], sources: dict[str, Path]) -> list[str]:
    def simple(name: str) -> str:
        return re.sub("[-_ ]", "", "/" + name).lower()

    return [name for name in sources for other in map(simple, wanted)
            if any(simple(one).endswith(other) for one in (name, os.path.splitext(name)[0]))]


def choose_main(sources: dict[str, Path], given: dict[str, Path], problem: Settings,
                group: Settings) -> str:
    if "main" in group:
        names = named_like([group["main"]], sources)
        if not names:
            raise NotBuilt(f"{group['main']} was not handed in.")
    else:
        names = [name for name in sources if name in given and has_main(sources[name])]
    names = names or named_like(problem.get("student_file", []), sources)
    names = names or [name for name in sources if has_main(sources[name])]
    names = names or [name for name in sources if name not in given]
    if len(names) != 1:
        raise NotChecked("it is not clear which file is the program; name only its files")
    return names[0]


def build_native(language: str, sources: list[str], flags: list[str], problem: Settings,
                 folder: Path) -> list[str]:
    if problem.get("prompts") == "ignore":
        sources = [*sources, "nonet_unbuffered." + language]
        (folder / sources[-1]).write_text(UNBUFFERED)
    files = files_in(folder)
    includes = {f"-idirafter{up}" for name in files for up in Path(name).parents}
    compiler = tool("gcc", "clang", "cc") if language == "c" else tool("g++", "clang++", "c++")
    call([compiler, *sorted(includes), *sources, *flags, "-o", "program.exe",
          *(name for name in problem.get("libraries", []) if name.endswith((".a", ".o"))), "-lm"],
         folder)
    return [str(folder / "program.exe")]


def build_java(sources: dict[str, Path], main: str, flags: list[str], folder: Path) -> list[str]:
    for name, path in list(sources.items()):
        # A public class must be in a file of its own name.
        public = re.search(r"^public\s+(?:final\s+)?class\s+(\w+)",
                           path.read_text(errors="replace"), re.MULTILINE)
        if public and public[1] != path.stem:
            sources[name] = path.rename(path.with_name(public[1] + ".java"))
    class_path = os.pathsep.join(map(str, [folder / "classes", *folder.rglob("*.jar")]))
    call([tool("javac"), *flags, "-encoding", "UTF-8", "-cp", class_path, "-d", "classes",
          *map(str, sources.values())], folder)
    text = sources[main].read_text(errors="replace")
    package = re.search(r"^\s*package\s+([\w.]+)", text, re.MULTILINE)
    classes = re.findall(r"^(?:\w+\s+)*class\s+(\w+)", text[:text.find("main(")], re.MULTILINE)
    name = classes[-1] if classes else sources[main].stem
    return [tool("java"), "-Xss64m", "-cp", class_path, f"{package[1]}.{name}" if package else name]


def build(language: str, given: dict[str, Path], problem: Settings, group: Settings,
          folder: Path) -> list[str]:
    """Returns the command that starts the program."""
    if "build" in group:
        for first, *rest in group["build"]["command"]:
            call([tool(first), *rest], folder)
        return [str(folder / group["build"]["program"])]
    sources = {name: path for name, path in files_in(folder).items()
               if LANGUAGES.get(path.suffix.lower()) in
               (("c", "cpp") if language == "cpp" else (language,))}
    main = choose_main(sources, given, problem, group)
    sources = {name: path for name, path in sources.items() if name == main or not has_main(path)}
    flags = problem.get("flags", {}).get(language, [])
    if language in ("c", "cpp"):
        flags = problem["language_flags"][language] + flags
        # Some compilers refuse a switch for a warning that they do not have.
        flags = [flag for flag in flags if not flag.startswith("-Wno-error=")]
        return build_native(language, list(sources), flags, problem, folder)
    if language == "java":
        return build_java(sources, main, flags, folder)
    if language == "rust":
        call([tool("rustc"), "--edition=2021", "-O", *flags, "-o", "program.exe", main], folder)
    elif language == "go":
        call([tool("go"), "build", "-o", "program.exe", *sources], folder)
    else:
        return [sys.executable if language == "python" else tool("node"), str(folder / main)]
    return [str(folder / "program.exe")]
