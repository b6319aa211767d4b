"""What `solve` prints. A path can be millions of cells long, so text is made by numpy, a batch at a time."""

from collections.abc import Callable, Iterable, Iterator

import numpy as np
from numpy.typing import NDArray

from game.files.loading import Reading
from game.maze.board import Board
from game.maze.grid import Direction
from game.maze.moves import States
from game.maze.result import Result, batches
from game.maze.search.frontiers import AStarSearch
from game.maze.search.walks import AllPaths, StackSearch
from game.maze.tiles import FLOOR, ICE
from game.maze.words import tr, trn

Words = NDArray[np.bytes_]

PATH_MARK, DIGIT_PATH_MARK = "*", "2"


def as_grid(reading: Reading, result: Result) -> Iterator[str]:
    walked = result.search.board.crossed(result.states)
    if not reading.is_level_file and {"0", "1"} & {*reading.walls, *reading.sheet.commonest(1)}:
        symbols = [
            symbol if symbol.isprintable() and symbol.strip() else "." for symbol in reading.sheet.symbols
        ]
        words = _words(symbol + " " * reading.sheet.separated for symbol in [*symbols, DIGIT_PATH_MARK])
        picture = np.where(walked, np.uint8(len(symbols)), reading.sheet.cells)
        yield from (_joined(words[row]).rstrip() + "\n" for row in picture)
    else:
        tiles = reading.level.tiles
        picture = np.where(walked & ((tiles == FLOOR) | (tiles == ICE)), np.uint8(ord(PATH_MARK)), tiles)
        picture[reading.level.start] = ord("S")
        yield from (row.tobytes().decode() + "\n" for row in picture)
    yield f"\n{_outcome(result)}: {counts(result)}\n"


def _outcome(result: Result) -> str:
    """Only `solve` prints it, so it needs no translation."""
    moves = trn("{n} move", "{n} moves", result.moves) if result.solved else ""
    if result.solved and isinstance(result.search, AllPaths):
        paths = "1 path" if result.paths == 1 else f"{result.paths} paths"
        return f"{paths}, the shortest of {moves}"
    return f"Solved in {moves}" if result.solved else "No path"


def counts(result: Result) -> str:
    if isinstance(result.search, StackSearch):
        pushes, pops = trn("{n} push", "{n} pushes", result.pushes), trn("{n} pop", "{n} pops", result.pops)
        return tr("{pushes}, {pops}, max depth {most}", pushes=pushes, pops=pops, most=result.max_depth)
    slots = {"puts": result.pushes, "takes": result.pops, "most": result.max_depth}
    if isinstance(result.search, AStarSearch):
        return tr("{puts} opened, {takes} closed, at most {most} open", **slots)
    return tr("{puts} enqueued, {takes} dequeued, longest queue {most}", **slots)


def as_path(reading: Reading, result: Result) -> Iterator[str]:
    if result.solved and not isinstance(result.search, AllPaths):  # Those were printed as they were found.
        yield from path_writer(result.search.board)(result.states)


def path_writer(board: Board, between: str = "->", end: str = "\n") -> Callable[[States], Iterator[str]]:
    spell = _speller(board, between + "[{}, ", "{}]")

    def write(path: States) -> Iterator[str]:
        for batch in batches(len(path)):
            text = _joined(*spell(path[batch]))
            yield text if batch.start else text.removeprefix(between)
        yield end

    return write


def as_stack(reading: Reading, result: Result) -> Iterator[str]:
    if not result.solved:
        return
    spell = _speller(result.search.board, "{} ", "{} ")
    states, ways = result.states[::-1], _ways(result)[::-1]
    names = _words(f"{way.name}\n" for way in Direction)
    for batch in batches(len(states)):
        yield _joined(*spell(states[batch]), names[ways[batch]])


def as_trace(reading: Reading, result: Result) -> Iterator[str]:
    spell = _speller(result.search.board, " {}", " {}\n")
    verbs = _words(result.search.verbs)
    for takes, states in result.step_batches():
        yield _joined(verbs[takes], *spell(states))


def as_json(reading: Reading, result: Result) -> Iterator[str]:
    import json  # The other formats start sooner without it.

    level = reading.level
    goal = result.search.board.cell(int(result.states[-1])) if result.solved else level.shown_goals[0]
    facts = {
        "solved": result.solved,
        "rows": level.rows,
        "cols": level.cols,
        "start": level.start,
        "goal": goal,
        "moves": result.moves,
        "pushes": result.pushes,
        "pops": result.pops,
        "max_depth": result.max_depth,
        **({"paths": result.paths} if isinstance(result.search, AllPaths) else {}),
    }
    yield json.dumps(facts).removesuffix("}") + ', "path": ['
    yield from path_writer(result.search.board, ", ", "]}\n")(result.states)


FORMATS = {"grid": as_grid, "path": as_path, "stack": as_stack, "trace": as_trace, "json": as_json}


def _ways(result: Result) -> NDArray[np.uint8]:
    """The direction that each frame is trying. The goal's has tried none, so it shows the first."""
    board, order = result.search.board, result.search.order
    ways = np.full(len(result.states), order[0], np.uint8)
    ways[:-1] = board.ways_between(result.states[:-1], result.states[1:], order)[0]
    return ways


def _speller(board: Board, row_form: str, col_form: str) -> Callable[[States], tuple[Words, Words]]:
    row_words = _words(map(row_form.format, range(board.level.rows)))
    col_words = _words(map(col_form.format, range(board.level.cols)))

    def spell(states: States) -> tuple[Words, Words]:
        rows, cols = board.cells(states).T
        return row_words[rows], col_words[cols]

    return spell


def _words(texts: Iterable[str]) -> Words:
    return np.array([text.encode() for text in texts])


def _joined(*columns: Words) -> str:
    """The columns read across, then down. numpy pads short words with zero bytes, which are dropped."""
    table = np.hstack([column.view(np.uint8).reshape(len(column), -1) for column in columns])
    return table.tobytes().translate(None, b"\0").decode()
