"""Runs a teacher's tests under pytest or unittest: nonet_test_driver.py FRAMEWORK FILE...

judge/grading/unit_tests/test_report.hpp describes what it reads and prints.
"""

from __future__ import annotations

import importlib
import os
import sys
import traceback
import unittest

TYPE_CHECKING = False  # Importing `typing` takes as long as many tests do.
if TYPE_CHECKING:
    from typing import Any, Iterator


class Report:
    """The records for the judge. Make it before any of the student's code runs."""

    def __init__(self) -> None:
        with open(0, encoding="utf-8", errors="surrogateescape", closefd=False) as given:
            self.secret, *self.wanted = given.read().split("\n")[:-1]
        os.dup2(os.open(os.devnull, os.O_RDONLY), 0)
        self.out = open(os.dup(1), "w", encoding="utf-8", errors="backslashreplace")

    def is_wanted(self, test_id: str) -> bool:
        return not self.wanted or test_id in self.wanted

    def send(self, *fields: object) -> None:
        texts = ["" if one is None else str(one).replace("\x1f", " ").replace("\x1e", " ")
                 for one in fields]
        self.out.write("\x1f".join([self.secret, *texts]) + "\x1e")
        self.out.flush()

    def end(self, test_id: str, status: str, error: BaseException | None, function: object) -> None:
        """`function` may have the marks of Gradescope's decorators."""
        message, trace = describe(error) if error else ("", "")
        hiding, weight, visibility, score = (getattr(function, f"__{name}__", None) for name in
                                             ["hide_errors", "weight", "visibility", "score"])
        self.send("end", test_id, status, hiding or message, "" if hiding else trace, weight,
                  visibility, score)


def describe(error: BaseException) -> tuple[str, str]:
    """An exception's message, and its trace."""
    places = [f" {frame.f_code.co_filename}:{line}"
              for frame, line in traceback.walk_tb(error.__traceback__)]
    if isinstance(error, SyntaxError):
        places.append(f" {error.filename}:{error.lineno}")
    message = "".join(traceback.format_exception_only(type(error), error))[:4096]
    if isinstance(error, AssertionError):
        message = message.replace("AssertionError: ", "", 1)
    return message.replace(os.getcwd() + "/", "").strip(), "\n".join(reversed(places[-200:]))


def flush_output() -> None:
    for stream in (sys.stdout, sys.__stdout__):
        if stream and not getattr(stream, "closed", True):
            stream.flush()


def test_files(files: list[str]) -> list[str]:
    """Without the helpers that a folder of tests may have."""
    files = [file for file in files if os.path.basename(file) not in ("conftest.py", "__init__.py")]
    return [file for file in files if "test" in os.path.basename(file).lower()] or files


class UnittestResult(unittest.TestResult):
    def __init__(self, report: Report) -> None:
        super().__init__()
        self.report = report
        self.status = ""
        self.error: BaseException | None = None

    def startTest(self, test: unittest.TestCase) -> None:
        self.status, self.error = "passed", None
        self.report.send("begin", test.id(), test.id().rpartition(".")[2])

    def stopTest(self, test: unittest.TestCase) -> None:
        flush_output()
        method = getattr(test, getattr(test, "_testMethodName", ""), None)
        self.report.end(test.id(), self.status, self.error, method)

    def note(self, status: str, error: BaseException | None = None) -> None:
        if self.status == "passed":
            self.status, self.error = status, error

    def addError(self, test: Any, err: Any) -> None:
        if isinstance(test, unittest.TestCase):
            self.note("error", err[1])
        else:  # Its id is like "setUpClass (test_bank.Deposits)".
            self.report.send("broken", test.id().partition("(")[2][:-1] + ".", *describe(err[1]))

    def addFailure(self, test: unittest.TestCase, err: Any) -> None:
        self.note("failed", err[1])

    def addSubTest(self, test: unittest.TestCase, subtest: unittest.TestCase, err: Any) -> None:
        if err:
            self.note("failed" if issubclass(err[0], test.failureException) else "error", err[1])

    def addSkip(self, test: unittest.TestCase, reason: str) -> None:
        self.note("skipped")

    def addExpectedFailure(self, test: unittest.TestCase, err: Any) -> None:
        self.note("skipped")

    def addUnexpectedSuccess(self, test: unittest.TestCase) -> None:
        self.note("skipped")


def each_test(suite: unittest.TestSuite | unittest.TestCase) -> Iterator[unittest.TestCase]:
    if isinstance(suite, unittest.TestCase):
        yield suite
    else:
        for part in suite:
            yield from each_test(part)


def module_name(file: str) -> str:
    """Also makes sure that it can be imported."""
    folder, name = os.path.split(os.path.splitext(file)[0])
    while folder and os.path.exists(os.path.join(folder, "__init__.py")):
        folder, package = os.path.split(folder)
        name = f"{package}.{name}"
    sys.path.insert(0, os.path.abspath(folder))
    return name


def run_unittest(report: Report, files: list[str]) -> None:
    sys.path.insert(0, os.getcwd())
    suite = unittest.TestSuite()
    for name in map(module_name, files):
        try:
            tests = unittest.defaultTestLoader.loadTestsFromModule(importlib.import_module(name))
            suite.addTests(test for test in each_test(tests) if report.is_wanted(test.id()))
        except BaseException as error:
            report.send("broken", name + ".", *describe(error))
    flush_output()
    report.send("loaded")
    suite.run(UnittestResult(report))


class PytestPlugin:
    """pytest calls each method by its name."""

    def __init__(self, report: Report, failures: tuple[type[BaseException], ...]) -> None:
        self.report = report
        self.failures = failures
        self.item: Any = None
        self.status = ""
        self.error: BaseException | None = None

    def pytest_collection_modifyitems(self, items: list[Any]) -> None:
        items[:] = [item for item in items if self.report.is_wanted(item.nodeid)]
        self.report.send("loaded")

    def pytest_runtest_protocol(self, item: Any) -> None:
        self.item, self.status, self.error = item, "passed", None
        self.report.send("begin", item.nodeid, item.nodeid.partition("::")[2])

    def pytest_exception_interact(self, node: Any, call: Any) -> None:
        error = call.excinfo.value
        if call.when == "collect":
            cause = error.__cause__ if type(error).__name__ == "CollectError" else None
            self.report.send("broken", node.nodeid, *describe(cause or error))
        elif self.error is None:
            self.status = "failed" if isinstance(error, self.failures) else "error"
            self.error = error

    def pytest_runtest_logreport(self, report: Any) -> None:
        if self.status == "passed" and not report.passed:
            self.status = "skipped" if report.skipped else "failed"
        if report.when == "teardown":
            self.report.out.write(report.capstdout[:4096])

    def pytest_runtest_logfinish(self) -> None:
        self.report.end(self.item.nodeid, self.status, self.error, getattr(self.item, "obj", None))


def run_pytest(report: Report, files: list[str]) -> None:
    try:
        pytest = importlib.import_module("pytest")
    except ImportError:
        return report.send("missing")
    sys.path.insert(0, os.getcwd())
    os.dup2(os.open(os.devnull, os.O_WRONLY), 1)
    pytest.main(["-q", "--tb=no", "--maxfail=0", "--rootdir=.", "--continue-on-collection-errors",
                 "-p", "no:cacheprovider", *("./" + file for file in files)],
                [PytestPlugin(report, (AssertionError, pytest.fail.Exception))])


def main() -> None:
    report = Report()
    (run_pytest if sys.argv[1] == "pytest" else run_unittest)(report, test_files(sys.argv[2:]))
    report.send("done")
    os._exit(0)  # A thread that a test has left behind must not keep the run alive.


if __name__ == "__main__":
    main()
