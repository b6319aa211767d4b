"""Depth-first search with a stack, printing each step.

python solver.py maze.txt | backtrack check maze.txt --trace -
"""

import sys
from pathlib import Path

Cell = tuple[int, int]

DIRECTIONS = [(0, 1), (1, 0), (0, -1), (-1, 0)]  # East, south, west, north.

maze: dict[Cell, str] = {}  # The symbol in each cell that is not a wall.
stack: list[Cell] = []
marked: set[Cell] = set()


def read_maze(path: Path) -> Cell:
    """Returns the start. Lines such as `title: ...` are not part of the grid."""
    rows = [line for line in path.read_text(encoding="utf-8").splitlines() if line and ":" not in line]
    maze.update({(r, c): sign for r, row in enumerate(rows) for c, sign in enumerate(row) if sign != "#"})
    return next(cell for cell in maze if maze[cell] == "S")


def neighbours(cell: Cell) -> list[Cell]:
    around = [(cell[0] + down, cell[1] + side) for down, side in DIRECTIONS]
    return [each for each in around if each in maze]


def push(cell: Cell) -> None:
    marked.add(cell)
    stack.append(cell)
    print("push", *cell)


def pop() -> None:
    print("pop", *stack.pop())


def solve(start: Cell) -> bool:
    """Whether there is a path. If so, the stack holds it."""
    push(start)
    while stack:
        top = stack[-1]
        if maze[top] == "G":
            return True
        for ahead in neighbours(top):
            if ahead not in marked:
                push(ahead)
                break
        else:
            pop()
    return False


if __name__ == "__main__":
    is_found = solve(read_maze(Path(sys.argv[1])))
    print(f"Found a path of {len(stack) - 1} moves." if is_found else "There is no path.")
