"""Backtrack's Python API: read a maze, search it, look at every step, and draw it. It opens no window."""

from importlib import import_module
from typing import TYPE_CHECKING

from game.version import __version__

if TYPE_CHECKING:
    from game.api import Cell, InputError, Level, Result, Step, generate, load, parse, render, solve

__all__ = [
    "Cell",
    "InputError",
    "Level",
    "Result",
    "Step",
    "__version__",
    "generate",
    "load",
    "parse",
    "render",
    "solve",
]


def __getattr__(name: str) -> object:
    """Imported on first use, so that the command is ready for Ctrl+C before numpy starts to load."""
    if name not in __all__:
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
    return getattr(import_module("game.api"), name)


def __dir__() -> list[str]:
    return __all__
