"""The one exception for what a user got wrong."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import TypeVar

Made = TypeVar("Made")


@dataclass(frozen=True)
class Fault:
    """What is wrong and what to do about it. Lines and columns count from 1, as in a text editor."""

    message: str
    line: int = 1
    column: int = 1
    excerpt: str = ""

    def located(self, source: str) -> str:
        return f"{source}:{self.line}:{self.column}: {self.message}" if source else self.message


class InputError(ValueError):
    """A file, an option or an argument that cannot be used, with every fault that was found in it."""

    def __init__(self, *faults: Fault | str, source: str = "") -> None:
        super().__init__(*faults)
        self.faults = tuple(Fault(fault) if isinstance(fault, str) else fault for fault in faults)
        self.source = source

    def __str__(self) -> str:
        return "\n".join(fault.located(self.source) for fault in self.faults)


def attempt(work: Callable[[], Made]) -> Made | InputError:
    """For when a fault is to be kept or shown, as a result would be."""
    try:
        return work()
    except InputError as error:
        return error
