"""Each decorator marks a test. nonet_test_driver.py reads the marks that matter to Nonet."""

import functools
from typing import Any, Callable

Test = Callable[..., Any]
Decorator = Callable[[Test], Test]


def marking(name: str, value: object) -> Decorator:
    def mark(test: Test) -> Test:
        setattr(test, f"__{name}__", value)
        return test
    return mark


def weight(val: float) -> Decorator:
    return marking("weight", val)


def visibility(val: str) -> Decorator:
    return marking("visibility", val)


def hide_errors(val: str = "Test failed") -> Decorator:
    return marking("hide_errors", val)


def number(val: object) -> Decorator:
    return marking("number", val)


def tags(*names: str) -> Decorator:
    return marking("tags", names)


def with_setter(test: Test, parameter: str, name: str) -> Test:
    """The test gets one more argument: a function that marks it with a value."""
    @functools.wraps(test)
    def run(*arguments: Any, **keywords: Any) -> Any:
        keywords[parameter] = lambda value: marking(name, value)(run)
        return test(*arguments, **keywords)
    return run


def partial_credit(weight: float) -> Decorator:
    return lambda test: marking("weight", weight)(with_setter(test, "set_score", "score"))


def leaderboard(column_name: str, sort_order: str = "desc") -> Decorator:
    return lambda test: with_setter(test, "set_leaderboard_value", "leaderboard_value")
