"""Runs the searches and generators as machine code, where numba (the extra `fast`) is installed.

There is no second copy of any of them: numba compiles the very functions that plain Python runs.
Loading it takes a good part of a second, so it happens only inside `loading`, never in a frame.
"""

import zlib
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from functools import cache
from threading import Event, Lock
from types import FunctionType
from typing import Any, ParamSpec, TypeVar

from game.maze.rules import move

Arguments = ParamSpec("Arguments")
Answer = TypeVar("Answer")

# Work is counted in cells to search. Plain Python gets through WORTH_LOADING of them in about the
# time that numba takes to load. Smaller jobs add up to it, unless they are too brief to notice.
WORTH_LOADING = 2_000_000
TOO_BRIEF = 100_000

# None of the functions makes an array or divides by zero. Not providing for either doubles their speed.
OPTIONS = {"_nrt": False, "error_model": "numpy"}

_work_so_far = 0
_may_load = ContextVar("may_load", default=False)
_loaded: dict[Callable[..., Any], Callable[..., Any]] = {}
_warm = Event()
_lock = Lock()


def run(function: Callable[Arguments, Answer], *args: Arguments.args, **kwargs: Arguments.kwargs) -> Answer:
    """Call the function: compiled if it has been loaded or may be now, and otherwise as it is."""
    if function not in _loaded and _may_load.get():
        with _lock:
            candidate = _compile(function)
        answer: Answer = candidate(*args, **kwargs)
        # The first call does the compiling, so only now can other threads use it without a wait.
        _loaded[function] = candidate
    else:
        answer = _loaded.get(function, function)(*args, **kwargs)
    return answer


def repays(work: int) -> bool:
    """Count a job that is about to be done, and say whether to load compiled code for it."""
    global _work_so_far
    if work < TOO_BRIEF:
        return False
    _work_so_far += work
    return _work_so_far >= WORTH_LOADING


@contextmanager
def loading(worthwhile: bool = True) -> Iterator[None]:
    """Let `run` stop to load compiled code, on this thread only."""
    token = _may_load.set(worthwhile or _may_load.get())
    try:
        yield
    finally:
        _may_load.reset(token)


def warm_up() -> None:
    """Load everything, so that even `advance` runs compiled. Any thread may call it, at any time."""
    from game.maze.generators import GENERATORS, generate  # They import this module.
    from game.maze.result import solve
    from game.maze.solver import SEARCHES

    if is_ready() or _numba() is None:
        return
    with loading():
        for search in SEARCHES:
            solve(generate(5, 5, "binary-tree", seed=0), search)
        for algorithm in GENERATORS:
            generate(5, 5, algorithm, seed=0)
    _warm.set()


def is_ready() -> bool:
    """Whether `warm_up` has finished, and made every search and generator many times as fast."""
    return _warm.is_set()


@cache
def _numba() -> Any:
    try:
        import numba.extending
    except ImportError:
        return None
    numba.extending.register_jitable(forceinline=True, **OPTIONS)(move)
    return numba


def _compile(function: Any) -> Any:
    numba = _numba()
    if numba is None:
        return function
    # numba's cache watches only the function's own file. With the rule of a move in the name under
    # which it is kept, a change to that rule cannot leave stale code in use.
    renamed = FunctionType(function.__code__, function.__globals__)
    rule = move.__code__.co_code + repr(move.__code__.co_consts).encode()
    renamed.__qualname__ += f"_{zlib.crc32(rule):08x}"
    try:
        return numba.njit(renamed, cache=True, nogil=True, **OPTIONS)
    except RuntimeError:  # There is no folder in which the cache may be written.
        return numba.njit(renamed, nogil=True, **OPTIONS)
