"""Under Nonet, the submission is in the folder where the tests start."""

from __future__ import annotations

import os

SUBMISSION_BASE = os.getcwd()


def check_submitted_files(paths: list[str], base: str = SUBMISSION_BASE) -> list[str]:
    """Those of `paths` that were not handed in."""
    return [path for path in paths if not os.path.isfile(os.path.join(base, path))]
