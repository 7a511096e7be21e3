"""The layering check must be able to fail."""

import subprocess
import sys

import pytest

from harness import ROOT


@pytest.mark.parametrize("file, include, is_allowed", [
    ("judge/grading/a.hpp", '"judge/base/text/text.hpp"', True),
    ("judge/grading/a.hpp", "<vector>", True),
    ("judge/base/a.hpp", '"judge/grading/result.hpp"', False),
    ("judge/base/a.hpp", '"judge/base/../grading/result.hpp"', False),
    ("judge/base/os/a.hpp", '"judge/base/text/text.hpp"', True),
    ("judge/base/text/a.hpp", '"judge/base/os/files.hpp"', False),
    ("judge/grading/scoring/a.hpp", '"judge/grading/result.hpp"', True),
    ("judge/grading/scoring/a.hpp", '"judge/grading/grade.hpp"', False),
    ("judge/cli/a.hpp", '"reference/sudoku/grid.hpp"', False),
    ("judge/cli/a.hpp", "<reference/sudoku/grid.hpp>", False),
    ("reference/suite/cases/a.hpp", '"judge/base/text/text.hpp"', False),
    ("reference/game/a.hpp", '"judge/web/server.hpp"', True),
    ("reference/game/a.hpp", '"judge/grading/result.hpp"', False),
    ("judge/unlisted/a.hpp", "<vector>", False),
    ("judge/base/unlisted/a.hpp", "<vector>", False),
    ("judge/base/has_no_header.cpp", "<vector>", False)])
def test_includes_point_one_way(workdir, file, include, is_allowed):
    workdir.write(file, f"#include {include}\n")
    check = subprocess.run([sys.executable, ROOT / "tools/check_layers.py", workdir.folder],
                           capture_output=True, text=True)
    assert (check.returncode == 0) == is_allowed
    assert is_allowed or file in check.stderr
