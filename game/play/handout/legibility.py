"""Refusing a picture that nobody could read, and saying what to ask for instead."""

from typing import NamedTuple

from game.maze.faults import InputError
from game.maze.level import MAX_SIDE, Level
from game.maze.words import tr


class Legibility(NamedTuple):
    """The longest side of a maze, in cells, with which a kind of file can show each thing."""

    cells: int
    table: tuple[int, int] = (0, 0)  # Columns and rows, since the table may go under the maze.
    search: int = MAX_SIDE

    def check(self, level: Level, has_cells: bool, has_table: bool, has_search: bool) -> None:
        side = max(level.rows, level.cols)
        if has_table and (level.cols > self.table[0] or level.rows > self.table[1]):
            message = tr(
                "a table of steps goes with a maze of at most {cols} columns and {rows} rows; "
                "use a smaller maze, or list the steps with backtrack solve --format trace",
                cols=self.table[0],
                rows=self.table[1],
            )
        elif has_cells and side > self.cells:
            message = tr(
                "in this kind of picture, numbered cells can be read only up to {most} a side; "
                "use a smaller maze, or --style walls",
                most=self.cells,
            )
        elif has_search and side > self.search:
            message = tr(
                "on a page, a search can be made out only up to {most} cells a side; write a .png instead",
                most=self.search,
            )
        else:
            return
        raise InputError(message)


def too_many_steps(most: int) -> InputError:
    return InputError(
        tr(
            "this search has more steps than the {most} that fit in the table; "
            "give --step {most} or fewer for the first of them, or use a smaller maze",
            most=most,
        )
    )
