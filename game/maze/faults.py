"""The one exception for what a user got wrong."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from typing import NamedTuple, TypeVar

from game.maze.words import tr

Made = TypeVar("Made")


@dataclass(frozen=True)
class Fault:
    """What is wrong and what to do about it. Lines and columns count from 1, as in a text editor."""

    message: str
    line: int = 1
    column: int = 1
    excerpt: str = ""
    cause: str = ""  # The message without its remedy, if that names a command's options. A screen has none.

    def with_remedy(self, remedy: str, **slots: object) -> "Fault":
        """`remedy` is not yet translated, and has a slot named `fault`."""
        return replace(self, message=tr(remedy, fault=self.message, **slots), cause=self.message)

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


class Line(NamedTuple):
    """A line of a file, in which a fault can be placed."""

    number: int
    text: str

    @staticmethod
    def around(text: str, offset: int) -> tuple["Line", int]:
        """The line that an offset in a whole text falls in, and the offset within that line."""
        first, last = text.rfind("\n", 0, offset) + 1, text.find("\n", offset)
        return Line(text.count("\n", 0, first) + 1, text[first : last if last >= 0 else None]), offset - first

    def fault(self, message: str, offset: int = 0) -> Fault:
        return Fault(message, self.number, offset + 1, self.text)

    def error(self, message: str, offset: int = 0) -> InputError:
        return InputError(self.fault(message, offset))


def error_at(text: str, offset: int, message: str) -> InputError:
    """For an offset in a whole text."""
    line, offset = Line.around(text, offset)
    return line.error(message, offset)
