"""Runs the searches and generators as machine code, where numba (the extra `fast`) is installed.

There is no second copy of any of them: numba compiles the very functions that plain Python runs.
They must never use a negative index: `pipeline.py` takes away numba's test for one.
Loading it takes a good part of a second, even on another thread, so the window's own searches never do.
"""

from collections.abc import Callable, Iterator
from functools import cache, update_wrapper
from importlib.util import find_spec
from threading import Lock
from types import CodeType, FunctionType
from typing import Any, TypeVar, cast

Function = TypeVar("Function", bound=Callable[..., Any])

# Work is counted in cells to search. Plain Python gets through WORTH_LOADING of them in about the
# time that numba takes to load. Smaller jobs add up to it, unless they are too brief to notice.
WORTH_LOADING = 2_000_000
TOO_BRIEF = 100_000

# None of the functions makes an array or divides by zero. Not providing for either doubles their speed.
OPTIONS: dict[str, Any] = {"_nrt": False, "error_model": "numpy"}

_work_so_far = 0
_taught: set[str] = set()
_lock = Lock()


def is_worthwhile(work: int) -> bool:
    """Count a job that is about to be done, and say whether to run compiled code for it."""
    global _work_so_far
    _work_so_far += work if work >= TOO_BRIEF else 0
    return _work_so_far >= WORTH_LOADING and is_installed()


@cache
def is_installed() -> bool:
    return find_spec("numba") is not None


def machine_code(function: Function, classes: tuple[type, ...] = ()) -> Function:
    """It may call the methods of those classes, which are named tuples."""
    with _lock:
        return cast(Function, _compile(function, classes))


@cache
def _compile(function: FunctionType, classes: tuple[type, ...]) -> Any:
    try:
        import numba

        from game.maze.pipeline import Pipeline, UnsignedIndexes
    except ImportError:  # It is there, but does not suit this numpy.
        return function
    options = {**OPTIONS, "pipeline_class": Pipeline}
    members = (member for each in classes for name, member in vars(each).items() if name[0] != "_")
    methods = [member for member in members if isinstance(member, FunctionType)]
    for method in methods:
        if method.__name__ not in _taught:
            _teach(method, options)
    # numba's cache watches only the function's own file. With all else that it uses in the name under
    # which it is kept, no change can leave stale code in use.
    renamed = FunctionType(function.__code__, function.__globals__)
    renamed.__qualname__ += f"_{fingerprint([function, *methods, UnsignedIndexes.run_pass], classes)}"
    try:
        return numba.njit(renamed, cache=True, nogil=True, **options)
    except RuntimeError:  # There is no folder in which the cache may be written.
        return numba.njit(renamed, nogil=True, **options)


def _teach(method: FunctionType, options: dict[str, Any]) -> None:
    """Let compiled code call it, and the method of that name of any other named tuple."""
    from numba.core.types import BaseNamedTuple
    from numba.extending import overload_method

    name = method.__name__
    _taught.add(name)

    def choose(owner: Any, *others: object) -> Any:
        return vars(owner.instance_class).get(name)

    update_wrapper(choose, method)  # numba reads the parameters from it.
    keywords: dict[str, Any] = {"jit_options": {"forceinline": True, **options}, "strict": False}
    overload_method(BaseNamedTuple, name, **keywords)(choose)


def fingerprint(functions: list[Any], classes: tuple[type, ...] = ()) -> str:
    """Of their code, and of the values of the constants that it names."""
    import hashlib  # Most commands compile nothing, and start quicker without it.

    parts = [repr(part) for each in functions for part in _parts(each.__code__, each.__globals__)]
    fields = [getattr(each, "_fields", ()) for each in classes]
    return hashlib.sha256(repr((parts, fields)).encode()).hexdigest()[:16]


def _parts(code: CodeType, names: dict[str, Any]) -> Iterator[object]:
    yield code.co_code, code.co_names, code.co_consts
    yield from (names[name] for name in code.co_names if isinstance(names.get(name), int | float | tuple))
