import pytest

from contest_server import ContestServer
from browser import open_browser
from harness import Workdir
from term_server import TermServer

# These start first, so that no worker is left alone with one of them at the end.
LONGEST_FILES = ["test_warm_differential.py", "test_unit_tests.py", "test_warm_containment.py"]


def pytest_collection_modifyitems(items):
    items.sort(key=lambda item: item.path.name not in LONGEST_FILES)


@pytest.fixture
def workdir(tmp_path):
    return Workdir(tmp_path)


@pytest.fixture
def cached_workdir(workdir, tmp_path_factory, testrun_uid):
    """Shares its cache with the other tests that grade the demo's class, which has Java."""
    shared = tmp_path_factory.getbasetemp().parent / f"cache-{testrun_uid}"
    workdir.environment["XDG_CACHE_HOME"] = str(shared)
    return workdir


@pytest.fixture
def browser():
    with open_browser() as opened:
        yield opened


@pytest.fixture
def contest(workdir):
    made = ContestServer(workdir)
    yield made
    made.kill()


@pytest.fixture
def term(workdir):
    made = TermServer(workdir)
    yield made
    made.kill()
