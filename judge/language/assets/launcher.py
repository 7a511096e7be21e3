"""Prepares a Python script once. Each case is then a copy of this process, which runs the script.

The arguments are the words of the program's import lines, the names of its own files and folders,
the script, and the script's arguments. None of the student's code runs before the copy is made.
"""

import gc
import os
import sys
from sys import getrecursionlimit, setrecursionlimit

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from types import CodeType, FunctionType, ModuleType
else:
    FunctionType, ModuleType = type(lambda: None), type(sys)

# Importing these starts no thread, opens nothing for later, and leaves nothing to do at the end.
PRELOADED = """
    __future__ abc array bisect cmath collections contextlib copy csv dataclasses datetime decimal
    enum fileinput fractions functools heapq io itertools json math numbers operator pathlib pprint
    random re statistics string struct textwrap time traceback types typing unicodedata
""".split()


def preload(imported: "list[str]", own: "list[str]") -> None:
    """A file of the student's may have the name of a module that one of these needs."""
    if getattr(sys, "stdlib_module_names", frozenset(own)).isdisjoint(own):
        for name in imported:
            if name in PRELOADED:
                __import__(name)


def compile_script(path: str) -> "tuple[CodeType, str]":
    """Gives the code, and the warnings that every run must print."""
    import io
    real, sys.stderr = sys.stderr, io.StringIO()
    try:
        with open(path, "rb") as script:
            return compile(script.read(), path, "exec", dont_inherit=True), sys.stderr.getvalue()
    finally:
        sys.stderr = real


def new_main_module(path: str) -> "ModuleType":
    main = ModuleType("__main__")
    loader = sys.modules["_frozen_importlib_external"].SourceFileLoader("__main__", path)
    vars(main).update(vars(sys.modules["__main__"]))
    for name in [name for name in vars(main) if not name.startswith("__")]:
        delattr(main, name)
    vars(main).update(__doc__=None, __loader__=loader, __file__=path, __cached__=None)
    return main


def hide_own_frame() -> None:
    """This file's frame lies below the script's, and must not count towards its recursion."""
    def set_limit(limit: int, /) -> None:
        is_usual = isinstance(limit, int) and 1 <= limit < 2**31 - 1
        setrecursionlimit(limit + 1 if is_usual else limit)

    set_limit(getrecursionlimit())
    vars(sys).update(setrecursionlimit=set_limit, getrecursionlimit=lambda: getrecursionlimit() - 1)


def start() -> "Callable[[], object]":
    """Returns in each copy, and never in the process that is copied."""
    imported, own = sys.argv[1].split(), sys.argv[2].split()
    if hasattr(sys, "orig_argv"):
        del sys.orig_argv[-len(sys.argv) - 1:3 - len(sys.argv)]
    del sys.argv[:3]
    path = os.path.join(os.getcwd(), sys.argv[0])
    if sys.path[0] == "":
        sys.path[0] = os.path.dirname(os.path.realpath(path))
    preload(imported, own)
    code, warnings = compile_script(path)
    sys.modules["__main__"] = main = new_main_module(path)
    hide_own_frame()
    known_modules.update(sys.modules, own)
    known_modules.difference_update(["atexit", "threading"])
    gc.freeze()  # so that a collection in a copy does not write to every page

    os.sched_yield()  # The supervisor copies the process here.

    if "random" in sys.modules:
        sys.modules["random"].seed()
    if warnings:
        sys.stderr.write(warnings)
    return FunctionType(code, vars(main))


def end_quickly(status: object) -> None:
    """Ends the process if Python's own slow way out would do nothing more. Otherwise it returns."""
    try:
        if (type(status) in (int, type(None)) and known_modules.issuperset(sys.modules)
                and (sys.stdout, sys.stderr) == streams
                and not any(hasattr(kind, "__del__") for kind in set(map(type, gc.get_objects())))):
            sys.stdout.flush()
            sys.stderr.flush()
            os._exit(status if isinstance(status, int) else 0)
    except Exception:
        pass  # The slow way meets the same fault, and reports it as usual.
    gc.unfreeze()


known_modules = set[str]()
streams = sys.stdout, sys.stderr
try:
    start()()
except BaseException as error:
    end_quickly(error.code if isinstance(error, SystemExit) else error)
    if error.__traceback__:
        error.__traceback__ = error.__traceback__.tb_next
    raise
end_quickly(0)
