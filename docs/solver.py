"""Depth-first search with a stack, printing each step.

python solver.py maze.txt | backtrack check maze.txt --trace -
"""

import sys
from pathlib import Path

Cell = tuple[int, int]
Maze = dict[Cell, str]

DIRECTIONS = [(0, 1), (1, 0), (0, -1), (-1, 0)]  # East, south, west, north.


def read_maze(path: Path) -> Maze:
    """The symbol in each cell that is not a wall. Lines such as `title: ...` are not part of the grid."""
    rows = [line for line in path.read_text(encoding="utf-8").splitlines() if line and ":" not in line]
    return {(r, c): symbol for r, row in enumerate(rows) for c, symbol in enumerate(row) if symbol != "#"}


def solve(maze: Maze) -> list[Cell]:
    """A path from S to G, or an empty list if there is none."""
    start = next(cell for cell in maze if maze[cell] == "S")
    stack, marked = [start], {start}
    print("push", *start)
    while stack and maze[stack[-1]] != "G":
        row, col = stack[-1]
        for down, right in DIRECTIONS:
            ahead = (row + down, col + right)
            if ahead in maze and ahead not in marked:
                marked.add(ahead)
                stack.append(ahead)
                print("push", *ahead)
                break
        else:  # No direction leads anywhere new: a dead end.
            print("pop", *stack.pop())
    return stack


if __name__ == "__main__":
    path = solve(read_maze(Path(sys.argv[1])))
    print(f"Found a path of {len(path) - 1} moves." if path else "There is no path.")
