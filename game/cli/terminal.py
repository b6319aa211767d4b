"""Exit statuses, and showing people's own text in a terminal without letting it act there."""

import sys
import unicodedata

from game.maze.faults import Fault, InputError

DONE, NO_PATH, BAD_INPUT = 0, 1, 2
EXCERPT_WIDTH = 100


def printable(text: str) -> str:
    """One character for each of the text's, with none that a terminal would obey."""
    return "".join(char if char.isprintable() else " " if char.isspace() else "?" for char in text)


def tell(line: str) -> None:
    """Say something that is not a result."""
    print(printable(line), file=sys.stderr)


def report(error: InputError) -> None:
    for fault in error.faults:
        report_fault(fault, error.source)


def report_fault(fault: Fault, source: str) -> None:
    sys.stdout.flush()  # Keeps the two streams in order when they go to one place.
    tell(fault.located(source) if source else f"backtrack: {fault.message}")
    if fault.excerpt:
        first = max(fault.column - EXCERPT_WIDTH * 3 // 4, 0)
        indent = "... " if first else "    "
        shown = printable(fault.excerpt[first : first + EXCERPT_WIDTH])
        tell(indent + shown + (" ..." if len(fault.excerpt) > first + EXCERPT_WIDTH else ""))
        tell(" " * width_of(indent + shown[: fault.column - 1 - first]) + "^")


def width_of(text: str) -> int:
    return sum(
        0 if unicodedata.category(char) == "Mn" else 2 if unicodedata.east_asian_width(char) in "WF" else 1
        for char in text
    )


def aligned(rows: list[list[str]]) -> list[str]:
    rows = [list(map(printable, row)) for row in rows]
    widths = [max(map(width_of, column)) for column in zip(*rows, strict=True)]
    return [
        "  ".join(
            cell + " " * (width - width_of(cell)) for cell, width in zip(row, widths, strict=True)
        ).rstrip()
        for row in rows
    ]
