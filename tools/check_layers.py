"""Checks that includes point one way, and that each source file has its own header."""

import re
import sys
from pathlib import Path

# A file may include from its own layer and from those before it. A layer is a folder without its
# subfolders, or else one header with its source file.
LAYERS = {
    "judge": """
        base base/text base/os base/formats base/cache
        archive store page web
        sandbox sandbox/supervisor/isolation sandbox/supervisor/calls
        sandbox/supervisor/fork sandbox/supervisor
        source source/edits input
        problem/model problem/files problem/yaml problem/kattis
        problem/polygon problem/cms problem
        statement
        submission/model submission/repair submission/unpack
        language language/warm
        grading/result grading/context grading/compare grading/scoring grading/launch
        grading/tools grading/execution grading/unit_tests grading/search grading/diagnosis
        grading
        report
        authoring authoring/generate authoring/harden authoring/verify
        authoring/export authoring/import
        lms/download lms/roster lms/gradebook
        course/store course/policy course/grades course/intake course/decisions course/review
        course/report course
        marking
        term/model term/store term/judging term/service term/pages term
        contest/model contest/store contest/judging contest/clics contest/scoreboard
        contest/service contest/pages contest/client contest
        cluster cli""".split(),
    "reference": """
        sudoku techniques/board techniques/rules techniques walkthrough
        suite/model suite/cases suite/explainer game cli cli/game""".split(),
}
# The game is served by the judge's web layer, which knows nothing of grading.
GAME_MAY_INCLUDE = ("judge/base/", "judge/store/", "judge/page/", "judge/web/")
INCLUDE = re.compile(r'\s*#\s*include\s*(?:"([^"]+)"|<((?:judge|reference|\.\.)/[^>]+)>)')


def layer_of(file: str) -> int | None:
    part, _, rest = file.partition("/")
    layers = LAYERS.get(part, [])
    names = [str(Path(rest).with_suffix("")), str(Path(rest).parent)] if rest else []
    return next((layers.index(name) for name in names if name in layers), None)


def may_include(file: str, header: str) -> bool:
    if file.split("/")[0] != header.split("/")[0]:
        is_borrowed = file.startswith("reference/game/") and header.startswith(GAME_MAY_INCLUDE)
        return is_borrowed and layer_of(header) is not None
    own, other = layer_of(file), layer_of(header)
    return own is not None and other is not None and other <= own


def find_faults(root: Path) -> list[str]:
    faults = []
    for file in sorted(file for part in LAYERS for file in (root / part).rglob("*.[ch]pp")):
        name = str(file.relative_to(root))
        if "/assets/" in name:
            continue
        if layer_of(name) is None:
            faults.append(f"{name}: give its folder a place in tools/check_layers.py")
            continue
        if file.name != "main.cpp" and not file.with_suffix(".hpp").exists():
            faults.append(f"{name}: declare what it offers in a header of the same name")
        for number, line in enumerate(file.read_text().splitlines(), 1):
            match = INCLUDE.match(line)
            if match and not may_include(name, header := match[1] or match[2]):
                faults.append(f"{name}:{number}: it may not include {header}")
    return faults


if __name__ == "__main__":
    found = find_faults(Path(sys.argv[1]) if len(sys.argv) > 1 else Path(__file__).parents[1])
    sys.exit("\n".join(found) or None)
