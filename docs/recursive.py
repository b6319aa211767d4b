"""Depth-first search by recursion. Python's own call stack does the work of ours.

python recursive.py maze.txt | backtrack check maze.txt --trace -
"""

import sys
from pathlib import Path

Cell = tuple[int, int]

DIRECTIONS = [(0, 1), (1, 0), (0, -1), (-1, 0)]  # East, south, west, north.

maze: dict[Cell, str] = {}  # The symbol in each cell that is not a wall.
marked: set[Cell] = set()


def read_maze(path: Path) -> Cell:
    """Returns the start. Lines such as `title: ...` are not part of the grid."""
    rows = [line for line in path.read_text(encoding="utf-8").splitlines() if line and ":" not in line]
    maze.update({(r, c): sign for r, row in enumerate(rows) for c, sign in enumerate(row) if sign != "#"})
    return next(cell for cell in maze if maze[cell] == "S")


def neighbours(cell: Cell) -> list[Cell]:
    around = [(cell[0] + down, cell[1] + side) for down, side in DIRECTIONS]
    return [each for each in around if each in maze]


def search(cell):
    marked.add(cell)
    print("enter", *cell)
    if maze[cell] == "G":
        return True
    for ahead in neighbours(cell):
        if ahead not in marked:
            if search(ahead):
                return True
    print("leave", *cell)
    return False


if __name__ == "__main__":
    start = read_maze(Path(sys.argv[1]))
    sys.setrecursionlimit(len(maze) + 100)  # The path may pass through every cell.
    print("Found a path." if search(start) else "There is no path.")
